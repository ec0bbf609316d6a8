"""Reading the files that teams are imported from. This package loads pandas, which is slow."""

from sheets.imports.bbref import read_bbref
from sheets.imports.hmb import read_hmb
from sheets.imports.lahman import read_lahman

__all__ = ["read_bbref", "read_hmb", "read_lahman"]
