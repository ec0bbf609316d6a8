"""A real spreadsheet program, where it is installed."""

from shutil import which
from subprocess import run

INSTALLED = bool(which("soffice"))


def resave(path):
    """The copy that LibreOffice saves, in a folder beside the file."""
    folder = path.parent / "resaved"
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--convert-to", "xlsx", "--outdir", folder, path]
    run(command, check=True, capture_output=True)
    return folder / path.name
