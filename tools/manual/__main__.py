"""Write the manual's reference tables, its pictures and its sample of the news."""

import argparse
import sys
from shutil import which

from testing.paths import ROOT
from tools.manual import reference, samples
from tools.manual.sheet_picture import PROGRAMS


def main() -> None:
    """Write each file, and name those that have changed."""
    parser = argparse.ArgumentParser(prog="python -m tools.manual", description=__doc__)
    parser.add_argument("--reference", action="store_true", help="write only the reference")
    parser.add_argument("--seed", default="7", help="of the demo league")
    args = parser.parse_args()
    files = {path: text.encode() for path, text in reference.pages().items()}
    if not args.reference:
        if not all(map(which, PROGRAMS)):
            sys.exit(f"The pictures need {' and '.join(PROGRAMS)}, from LibreOffice and Poppler.")
        files |= samples.files(args.seed)
    for path, content in files.items():
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
            print(f"{path.relative_to(ROOT)} was written")


if __name__ == "__main__":
    main()
