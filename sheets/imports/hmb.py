"""A table of History Maker Baseball cards, a row for each player."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from config.errors import CommishError
from engine.imports.cards import Card, CardSet
from engine.imports.notes import Note
from engine.imports.tables import card_tables
from engine.imports.teams import Club
from engine.model.players import Traits
from engine.model.positions import DH, ROLES
from sheets.book import Book
from sheets.fields.words import key, slug
from sheets.imports.checks import checked_age
from sheets.imports.positions import BATTERS
from sheets.imports.qualities import read_park, read_qualities
from sheets.imports.rows import Row, RowError
from sheets.imports.tables import Layout, read_tab, read_table

PARK_SIDES = ("Park LHB", "Park RHB")
_CLUB_COLUMNS = ("Division", "Manager", "Ballpark", *PARK_SIDES)
_KINDS = [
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
LAYOUT = Layout(
    "History Maker Baseball",
    ("Team", "Name", "Position", "Qualities"),
    ("Age", "Bats", "Throws", "Stars", *_CLUB_COLUMNS),
    {
        "Team": ("Club",),
        "Name": ("Player", "Player Name"),
        "Position": ("Pos", "Positions"),
        "Qualities": (
            "Quality",
            *(f"Quality {number}" for number in range(1, 13)),
            *(f"{kind} {word}" for kind in _KINDS for word in ("Quality", "Qualities")),
            *(kind for kind in _KINDS if kind not in ("Age", "ERA")),
        ),
        "Stars": ("Usage", "Usage Stars"),
        "Ballpark": ("Park", "Stadium"),
    },
    joined=("Qualities", "Position"),
    captions=False,  # a team's name may stand alone, above its players
)

_POSITIONS = {role: (role,) for role in ROLES} | {"P": ("SP",)} | BATTERS
_FREE_AGENTS = ("fa", "freeagent", "freeagents")
_MOST_ERRORS = 20


def read_hmb(source: Path | Book, year: int | None = None, tab: str | None = None) -> CardSet:
    """Every line that is wrong is named at once, since they were all typed by hand."""
    if isinstance(source, Path):
        table = read_table(source, [LAYOUT], tab)
    else:
        table = read_tab(source, "The Sheet", [LAYOUT], tab)
    teams: dict[str, list[Row]] = {}
    cards: list[Card] = []
    errors, team, seen = [], "", Counter[str]()
    for row in table.rows():
        try:
            team = row.text("Team") or team or row.required("Team")  # typed once for a block
            club = None if key(team) in _FREE_AGENTS else slug(team) or "team"
            if club:
                teams.setdefault(club, []).append(replace(row, cells=row.cells | {"Team": team}))
            if row.text("Name") or row.text("Qualities").strip(", "):
                who = f"{club} {key(row.required('Name'))}"
                seen[who] += 1
                cards.append(_card(row, f"{who} {seen[who]}", club))
        except RowError as error:
            errors.append(str(error))
    _refuse(errors)
    if not cards:
        raise CommishError(f"{table.source} has no players yet. Give each a row of his own.")
    with_dh = {card.club for card in cards if DH in card.positions}
    manned = {card.club for card in cards}
    skipped = [Note("skipped column", table.source, heading) for heading in table.unread]
    skipped += [
        Note("empty team", subject=rows[0].text("Team"))
        for team, rows in teams.items()
        if team not in manned
    ]
    return CardSet(
        name="History Maker League",
        year=year or datetime.now(UTC).year,
        clubs=[
            _club(team, rows, team in with_dh) for team, rows in teams.items() if team in manned
        ],
        cards=cards,
        notes=table.notes + skipped,
    )


def _refuse(errors: Sequence[str]) -> None:
    if errors:
        more = len(errors) - _MOST_ERRORS
        rest = [f"{more} more lines need mending."] if more > 0 else []
        raise CommishError("\n".join([*errors[:_MOST_ERRORS], *rest]))


def _card(row: Row, card_key: str, club: str | None) -> Card:
    stars = row.text("Stars").replace(" ", "")
    card = Card(
        key=card_key,
        name=row.text("Name"),
        club=club,
        positions=_positions(row),
        qualities=read_qualities(row, "Qualities"),
        age=checked_age(row, row.count("Age")),
        stars=len(stars) if stars and not stars.strip("*★☆") else row.count("Stars"),
        traits=Traits(bats=row.bats("Bats"), throws=row.throws("Throws")),
    )
    if not card.pitches and (pitching := card.qualities.keys() & card_tables().pitching):
        raise row.error(
            f"{min(pitching)} is a pitcher's quality, but {card.name} plays "
            f"{row.text('Position')}. A pitcher's position is SP, RP or CL."
        )
    return card


def _positions(row: Row) -> list[str]:
    """A player pitches or bats, as his first position says. SP1 to SP6 are all SP."""
    typed = re.findall(r"[^\s,;/|-]+", re.sub(r"(?<=P)\d", "", row.text("Position").upper()))
    if not typed or not set(typed) <= _POSITIONS.keys():
        raise row.error(
            f"Position is {row.text('Position')[:40]!r}. Use {', '.join(_POSITIONS)}, "
            "or several, as in 2B/SS."
        )
    return [
        position
        for name in typed
        for position in _POSITIONS[name]
        if (position in ROLES) == (_POSITIONS[typed[0]][0] in ROLES)
    ]


def _club(club: str, rows: Sequence[Row], designated_hitter: bool) -> Club:
    stated = {column: _stated(rows, column) for column in _CLUB_COLUMNS}
    return Club(
        id=club,
        name=rows[0].text("Team"),
        division=stated["Division"].text("Division"),
        manager=stated["Manager"].text("Manager"),
        ballpark=stated["Ballpark"].text("Ballpark"),
        ballpark_quality=card_tables().park[sum(read_park(stated[s], s) for s in PARK_SIDES)],
        designated_hitter=designated_hitter,
    )


def _stated(rows: Sequence[Row], column: str) -> Row:
    """The row that gives one of a team's facts. Any of its rows may, but they must agree."""
    first, *others = [row for row in rows if row.text(column)] or rows[:1]
    for row in others:
        if row.text(column).casefold() != first.text(column).casefold():
            raise row.error(f"the team's {column} differs from that on line {first.line}.")
    return first
