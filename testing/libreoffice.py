"""Pass a workbook through LibreOffice, where it is installed."""

from shutil import which
from subprocess import run

INSTALLED = bool(which("soffice"))


def resave(path):
    """Have LibreOffice save a copy in a folder beside the file, and return the copy's path."""
    folder = path.parent / "resaved"
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--convert-to", "xlsx", "--outdir", folder, path]
    run(command, check=True, capture_output=True)
    return folder / path.name
