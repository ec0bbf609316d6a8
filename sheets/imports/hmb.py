"""Read a table of History Maker Baseball cards, with a row for each player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from config.errors import CommishError
from engine.imports.cards import CardSet, HmbCard
from engine.imports.notes import ImportNote
from engine.imports.tables import card_tables
from engine.imports.teams import SourceTeam
from engine.model.players import Traits
from engine.model.positions import DH, PITCHER_ROLES
from sheets.book import Book
from sheets.fields.words import match_key, slug
from sheets.imports.positions import BATTERS, split_positions
from sheets.imports.qualities import read_park, read_qualities
from sheets.imports.rows import SourceRow, SourceRowError, raise_errors
from sheets.imports.tables import TableSpec, read_tab, read_table
from sheets.imports.validation import validate_age

PARK_SIDES = ("Park LHB", "Park RHB")
_TEAM_COLUMNS = ("Division", "Manager", "Ballpark", *PARK_SIDES)
_QUALITY_CATEGORIES = [
    "ERA",
    "Pitching",
    "Batting",
    "Hitting",
    "Power",
    "Fielding",
    "Running",
    "Experience",
    "Age",
    "Freshness",
]
CARD_TABLE = TableSpec(
    "History Maker Baseball",
    ("Team", "Name", "Position", "Qualities"),
    ("Age", "Bats", "Throws", "Stars", *_TEAM_COLUMNS),
    {
        "Team": ("Club",),
        "Name": ("Player", "Player Name"),
        "Position": ("Pos", "Positions"),
        "Qualities": (
            "Quality",
            *(f"Quality {number}" for number in range(1, 13)),
            *(
                f"{category} {word}"
                for category in _QUALITY_CATEGORIES
                for word in ("Quality", "Qualities")
            ),
            *(category for category in _QUALITY_CATEGORIES if category not in ("Age", "ERA")),
        ),
        "Stars": ("Usage", "Usage Stars"),
        "Ballpark": ("Park", "Stadium"),
    },
    joined=("Qualities", "Position"),
    captions=False,  # a team's name may stand alone, above its players
)

_POSITIONS = {role: (role,) for role in PITCHER_ROLES} | {"P": ("SP",)} | BATTERS
_FREE_AGENTS = ("fa", "freeagent", "freeagents")


def read_hmb(source: Path | Book, year: int | None = None, tab: str | None = None) -> CardSet:
    """Read the cards in a file or a book.

    The error names every line that is wrong at once, since they were all typed by hand.
    """
    if isinstance(source, Path):
        table = read_table(source, [CARD_TABLE], tab)
    else:
        table = read_tab(source, "The Sheet", [CARD_TABLE], tab)
    rows_by_team: dict[str, list[SourceRow]] = {}
    cards: list[HmbCard] = []
    errors: list[str] = []
    seen: Counter[str] = Counter()
    team = ""
    for row in table.rows():
        try:
            team = row.text("Team") or team or row.required("Team")  # typed once for a block
            team_id = None if match_key(team) in _FREE_AGENTS else (slug(team) or "team")
            if team_id:
                rows_by_team.setdefault(team_id, []).append(
                    replace(row, cells=row.cells | {"Team": team})
                )
            if row.text("Name") or row.text("Qualities").strip(", "):
                name_key = f"{team_id} {match_key(row.required('Name'))}"
                seen[name_key] += 1
                cards.append(_read_card(row, f"{name_key} {seen[name_key]}", team_id))
        except SourceRowError as error:
            errors.append(str(error))
    raise_errors(errors)
    if not cards:
        raise CommishError(f"{table.source} has no players yet. Give each a row of his own.")
    with_dh = {card.team_id for card in cards if DH in card.positions}
    with_players = {card.team_id for card in cards}
    skipped = [ImportNote("skipped column", table.source, heading) for heading in table.unread]
    skipped += [
        ImportNote("empty team", subject=rows[0].text("Team"))
        for team_id, rows in rows_by_team.items()
        if team_id not in with_players
    ]
    return CardSet(
        name="History Maker League",
        year=year or datetime.now(UTC).year,
        teams=[
            _read_team(team_id, rows, team_id in with_dh)
            for team_id, rows in rows_by_team.items()
            if team_id in with_players
        ],
        cards=cards,
        notes=table.notes + skipped,
    )


def _read_card(row: SourceRow, card_key: str, team_id: str | None) -> HmbCard:
    stars = row.text("Stars").replace(" ", "")
    card = HmbCard(
        key=card_key,
        name=row.text("Name"),
        team_id=team_id,
        positions=_read_positions(row),
        qualities=read_qualities(row, "Qualities"),
        age=validate_age(row, row.count("Age")),
        stars=len(stars) if stars and not stars.strip("*★☆") else row.count("Stars"),
        traits=Traits(bats=row.bats("Bats"), throws=row.throws("Throws")),
    )
    if not card.is_pitcher and (pitching := card.qualities.keys() & card_tables().pitching):
        raise row.error(
            f"{min(pitching)} is a pitcher's quality, but {card.name} plays "
            f"{row.text('Position')}. A pitcher's position is SP, RP or CL."
        )
    return card


def _read_positions(row: SourceRow) -> list[str]:
    """Return a player's positions. He pitches or bats, as the first says."""
    typed = split_positions(row.text("Position"))
    if not typed or not set(typed) <= _POSITIONS.keys():
        raise row.error(
            f"Position is {row.text('Position')[:40]!r}. Use {', '.join(_POSITIONS)}, "
            "or several, as in 2B/SS."
        )
    positions = [position for name in typed for position in _POSITIONS[name]]
    is_pitcher = positions[0] in PITCHER_ROLES
    return [position for position in positions if (position in PITCHER_ROLES) == is_pitcher]


def _read_team(team_id: str, rows: Sequence[SourceRow], designated_hitter: bool) -> SourceTeam:
    row_for = {column: _row_stating(rows, column) for column in _TEAM_COLUMNS}
    park_value = sum(read_park(row_for[side], side) for side in PARK_SIDES)
    return SourceTeam(
        id=team_id,
        name=rows[0].text("Team"),
        division=row_for["Division"].text("Division"),
        manager=row_for["Manager"].text("Manager"),
        ballpark=row_for["Ballpark"].text("Ballpark"),
        ballpark_quality=card_tables().park[park_value],
        designated_hitter=designated_hitter,
    )


def _row_stating(rows: Sequence[SourceRow], column: str) -> SourceRow:
    """Return the row that gives one of a team's facts. Any of its rows may, but they must agree."""
    first, *others = [row for row in rows if row.text(column)] or rows[:1]
    for row in others:
        if row.text(column).casefold() != first.text(column).casefold():
            raise row.error(f"the team's {column} differs from that on line {first.line}.")
    return first
