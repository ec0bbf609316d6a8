"""What an import chose, assumed or left out. `config/imports/report.toml` has the wording."""

from typing import Literal, NamedTuple

Kind = Literal[
    "dh",
    "no dh",
    "extra dh",
    "traded",
    "two-way",
    "free agents",
    "budget",
    "few games",
    "invented",
    "no batting",
    "no pitching",
    "small sample",
    "stamina",
    "league hr9",
    "no clutch",
    "no defense",
    "fielding percentage",
    "dead ball",
    "no outfield split",
    "no rbi",
    "no age",
    "blanks",
    "no name",
    "no manager",
    "no year",
    "rolled",
    "unused",
    "no position",
    "empty team",
    "skipped file",
    "skipped line",
    "skipped column",
]


class Note(NamedTuple):
    kind: Kind
    place: str = ""  # a team or a file
    subject: str = ""  # a player, a line or a figure
