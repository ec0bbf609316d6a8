"""What an import chose, assumed or left out. `config/imports/report.toml` has the wording."""

from typing import Literal, NamedTuple

NoteKind = Literal[
    "replay",
    "replay rules",
    "replay grades",
    "instant replay",
    "playoff teams",
    "rounds",
    "no playoffs",
    "bench",
    "dh by park",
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
    "deadball",
    "new role",
    "unplayed trait",
    "skipped tab",
    "skipped row",
]


class ImportNote(NamedTuple):
    """One thing that the commissioner should know about an import."""

    kind: NoteKind
    origin: str = ""  # the team or file that it concerns
    subject: str = ""  # a player, a line or a figure
