"""Pass a workbook through LibreOffice, where it is installed."""

from shutil import which
from subprocess import run

INSTALLED = bool(which("soffice"))


def resave(path):
    """Have LibreOffice save a copy of a workbook, and return the copy's path."""
    return convert(path, "xlsx")


def convert(path, kind):
    """Have LibreOffice save a copy of this kind in a folder beside the file. Return its path."""
    folder = path.parent / "resaved"
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--convert-to", kind, "--outdir", folder, path]
    run(command, check=True, capture_output=True)
    return folder / f"{path.stem}.{kind}"
