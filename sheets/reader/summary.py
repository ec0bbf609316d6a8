"""What each tab was taken for, in plain words."""

from collections import Counter
from collections.abc import Collection, Sequence

from sheets.fields import teams
from sheets.fields.players import Group
from sheets.grid import OURS
from sheets.layout.page import Page
from sheets.reader.sources import Seat, Sources
from sheets.reader.tab_roles import Purpose

_NOUNS: dict[Group, str] = {
    "Roster": "player",
    "Injured list": "injured player",
    "Prospect": "prospect",
    "Free agent": "free agent",
}


def describe(
    pages: Sequence[Page],
    purposes: Sequence[Purpose],
    listing: Collection[Page],
    sources: Sources,
) -> list[str]:
    seats: dict[str, list[Seat]] = {}
    for seat in sources.seats:
        seats.setdefault(seat.tab, []).append(seat)
    reasons = {purpose.page: purpose.why for purpose in purposes}
    scheduling = {each.header.tab.title for each in sources.fixtures}
    lines = []
    for page in pages:
        parts = [_men(seats[page.title])] if page.title in seats else []
        if page.title in scheduling:
            parts.append(_games(page, sources))
        if page in listing:
            parts.append("a table of the teams")
        if parts:
            lines.append(f"'{page.title}': {'; '.join(parts)}.")
        elif not page.title.startswith(OURS):
            lines.append(f"'{page.title}': ignored, as {reasons.get(page) or _reason(page)}.")
    return lines


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _men(seats: list[Seat]) -> str:
    clubs = list({seat.club.name: None for seat in seats if seat.club})
    groups = Counter(seat.group for seat in seats if seat.line.state == "man")
    text = " and ".join(
        _counted(groups[each], noun) for each, noun in _NOUNS.items() if groups[each]
    )
    text = text or "nobody yet"
    if clubs:
        text = (
            f"{f'the {clubs[0]}' if len(clubs) == 1 else _counted(len(clubs), 'team')}, with {text}"
        )
    tables = dict.fromkeys(seat.line.table for seat in seats)
    extra = dict.fromkeys(each.text for table in tables for each in table.header.others)
    unboxed = dict.fromkeys(
        field.heading
        for team in {seat.club: None for seat in seats if seat.club and seat.club.tab == seat.tab}
        for field in teams.SHOWN[1:]
        if field not in team.places and field not in team.implied
    )
    for label, headings in (("your own columns", extra), ("no box found for", unboxed)):
        text += f"; {label}: {', '.join(headings)}" * bool(headings)
    return text


def _games(page: Page, sources: Sources) -> str:
    games = [each.game for each in sources.fixtures if each.header.tab is page.tab and each.game]
    scored = sum(game.score is not None for game in games)
    reserved = sum(game.reserved and game.score is None for game in games)
    return (
        f"the schedule, with {_counted(len(games), 'game')}, {scored} played and "
        f"{reserved} reserved for the table"
    )


def _reason(page: Page) -> str:
    if page.schedules:
        return "its games are not the schedule in use"
    return "it has no table of players, games or teams that Commish needs"
