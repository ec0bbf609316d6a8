"""Run a `commish` command, and then report what it used.

python -m benchmarks.harness.run_command COMMAND...
"""

from benchmarks.harness.usage import report_usage
from bot.cli.app import main

if __name__ == "__main__":
    try:
        main()
    finally:
        report_usage()
