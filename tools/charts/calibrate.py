"""Work out the derived charts again.

    python -m tools.charts.calibrate [NAME...] [--check]

Each module of tools/charts has a `derive()`, which returns TOML text by its path under
config/games. The others all build on `environment`, so it goes first.
"""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent
CHARTS = HERE.parents[1] / "config" / "games"


def main() -> int:
    known = ["environment", "grass", "statis_pro", "strat"]
    parser = argparse.ArgumentParser(description="Work out the derived charts again.")
    parser.add_argument("names", nargs="*", default=known, help=", ".join(known))
    parser.add_argument("--check", action="store_true", help="fail if a file would change")
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"nothing derives {', '.join(unknown)}")
    stale = False
    for name in sorted(args.names, key=lambda name: name != "environment"):
        for file, text in import_module(f"tools.charts.{name}").derive().items():
            path = CHARTS / file
            changed = not path.exists() or path.read_text(encoding="utf-8") != text
            stale |= changed
            print(file, "differs" if changed else "stands")
            if changed and not args.check:
                path.write_text(text, encoding="utf-8")
                if name == "environment":  # this process has the old one cached
                    return subprocess.call([sys.executable, "-m", __spec__.name, *args.names])
    return int(stale and args.check)


if __name__ == "__main__":
    sys.exit(main())
