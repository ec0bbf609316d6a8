"""Write the generated charts in config/games, or check that they are up to date."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.charts import environment, statis_pro, strat
from tools.charts.grass import generate as grass
from tools.charts.toml_text import COMMAND

CHARTS_FOLDER = Path(__file__).parents[2] / "config" / "games"
# The others all build on `environment`, so it goes first.
GENERATORS = {
    "environment": environment.derive,
    "grass": grass.derive,
    "statis_pro": statis_pro.derive,
    "strat": strat.derive,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=COMMAND, description=__doc__)
    names = list(GENERATORS)
    parser.add_argument("names", nargs="*", default=names, metavar="NAME", help=", ".join(names))
    parser.add_argument("--check", action="store_true", help="fail if a file would change")
    args = parser.parse_args()
    if unknown := set(args.names) - set(names):
        parser.error(f"there is no generator called {', '.join(sorted(unknown))}")
    return args


def main() -> int:
    """Run the chosen generators, and return the exit status."""
    args = parse_arguments()
    status = 0
    for name in (name for name in GENERATORS if name in args.names):
        for file, text in GENERATORS[name]().items():
            path = CHARTS_FOLDER / file
            if path.exists() and path.read_text(encoding="utf-8") == text:
                print(f"{file} is up to date")
            elif args.check:
                print(f"{file} is out of date")
                status = 1
            else:
                path.write_text(text, encoding="utf-8")
                print(f"{file} was written")
                if name == "environment":  # this process has the old one cached, so start again
                    return subprocess.call([sys.executable, "-m", "tools.charts", *args.names])
    return status


if __name__ == "__main__":
    sys.exit(main())
