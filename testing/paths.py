"""Where the checkout keeps the files that tests and benchmarks read."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
CASSETTES = ROOT / "cassettes"
WORKBOOKS = ROOT / "tests" / "workbooks"

# Reference material that is not ours to ship. A test that needs it is skipped where it is absent.
SHARED = ROOT.parent / "shared"
API_REFERENCE = SHARED / "api-reference"
