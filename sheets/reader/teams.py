"""From a team's boxes, and what Commish Clubs adds to them, to a team."""

from typing import Any, cast

from engine.model.positions import STAFF, STARTERS
from engine.model.teams import GM, Finder, Market, Team
from engine.rules import Rules
from sheets.fields import players, teams
from sheets.fields.field import Field, nested
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import is_blank, key, tidy
from sheets.layout.diagnostics import Diagnostics, Place, quoted
from sheets.layout.page import Page
from sheets.reader.implied import GM_QUALITIES
from sheets.reader.sources import Club, Seat


def take_full_name(club: Club) -> None:
    """A tab may be titled Otters, where a list of teams has the Port Alder Otters."""
    places = club.places.get(teams.NAME, ())
    if not (club.named and club.tab):
        club.name = max([club.name, *(tidy(place.cell.value) for place in places)], key=len)
        club.named = any(key(tidy(place.cell.value)) == key(club.name) for place in places)


def report_unknown_gms(clubs: list[Club], inquiry: Diagnostics) -> None:
    """Once, when the teams are new. It may be the only sign that a table of teams was missed."""
    if not any(
        team.known or team.faulty or each in team.places or each in team.implied
        for team in clubs
        for each in GM_QUALITIES
    ):
        usual = GM()
        inquiry.warn(
            None,
            f"No GM's Risk, Dev or Build was found, so they are taken as {usual.risk}, {usual.dev} "
            f"and {usual.build}. To give them, use boxes with those labels, or columns in a table "
            "of teams.",
        )


def make_team(club: Club, rules: Rules, inquiry: Diagnostics) -> Team:
    facts = {field: club.known[field] for field in teams.FACTS if field in club.known}
    facts |= club.implied
    for field in teams.FACTS:
        if field is not teams.NAME and (fact := _shown(club, field, inquiry)) is not None:
            facts[field] = fact
    facts[teams.NAME] = club.name
    if not club.known:
        facts.setdefault(teams.MARKET, _market(facts.get(teams.BUDGET), rules))
    if teams.FLASHY not in club.places:
        facts[teams.FLASHY] = _is_flashy(club)
    arguments = nested({field.name: fact for field, fact in facts.items()})
    team = Team(id=club.id, gm=GM(**arguments.pop("gm", {})), **arguments)
    _add_finders(team, club)
    return team


def _shown(club: Club, field: Field, inquiry: Diagnostics) -> Any:
    places = [place for place in club.places.get(field, ()) if not is_blank(place.cell.value)]
    if not places:
        return None
    first, *others = places
    value = first.cell.value
    belongs = [each for each in GM_QUALITIES if field in GM_QUALITIES and each.kind.fits(value)]
    fact = inquiry.read(
        first, field, f" It belongs beside {belongs[0].heading}." if belongs else ""
    )
    if fact is UNREADABLE:
        club.faulty = True
        return None
    for other in others:
        if field.kind.fits(other.cell.value) and field.kind.read(other.cell.value) != fact:
            inquiry.warn(
                other,
                f"{field.heading} is {quoted(other.cell.value)} here but {quoted(value)} in "
                f"{first}, which is the one that counts.",
            )
    return fact


def _market(budget: float | None, rules: Rules) -> Market:
    caps = rules.money.caps
    return min(caps, key=lambda each: abs(float(caps[each]) - budget)) if budget else Market.MEDIUM


def flashy_box(club: Club) -> Place | None:
    """The Defense box, which is underlined for Flashy (C.4)."""
    return next(iter(club.places.get(teams.DEFENSE, ())), None)


def looks_flashy(club: Club) -> bool:
    box = flashy_box(club)
    return box is not None and (box.cell.underline or teams.says_flashy(box.cell.value))


def _is_flashy(club: Club) -> bool:
    """Where the box could not be changed, Commish Clubs has the truth, until the box is edited."""
    if looks_flashy(club) != club.known.get(teams.UNDERLINED, False):
        return looks_flashy(club)
    return bool(club.known.get(teams.FLASHY, False))


def finder_cells(seat: Seat) -> list[tuple[Finder, Field]]:
    """The finders that a roster row has cells for. Relievers' rows use that column otherwise."""
    if seat.slot is None or (seat.slot in STAFF and seat.slot not in STARTERS):
        return []
    fields = players.FINDERS[:1] if seat.slot in STARTERS else players.FINDERS[1:]
    return [(cast(Finder, each.name), each) for each in fields if each in seat.line.table.columns]


def _add_finders(team: Team, club: Club) -> None:
    for (finder, slot), rolls in club.known.get(teams.SPARE_FINDERS, {}).items():
        team.finders.setdefault(finder, {})[slot] = rolls
    for seat in club.seats:
        for finder, field in finder_cells(seat):
            if seat.slot and field.kind.fits(value := seat.line.value(field)):
                team.finders.setdefault(finder, {})[seat.slot] = field.kind.read(value)


def check_boxes(clubs: list[Club], inquiry: Diagnostics) -> None:
    """A team that lacks what most have may have it where it was not recognized."""

    def shows(club: Club, field: Field) -> bool:
        return any(not is_blank(p.cell.value) or p.cell.formula for p in club.places.get(field, ()))

    telling = (teams.DIVISION, *GM_QUALITIES, teams.BUDGET)
    usual = [each for each in telling if 2 * sum(shows(team, each) for team in clubs) > len(clubs)]
    for team in clubs:
        lacking = [
            each.heading for each in usual if not (shows(team, each) or each in team.implied)
        ]
        if lacking and not team.known:
            inquiry.warn(
                team.tab or None,
                f"No {', '.join(lacking)} was found for the {team.name}, though most teams "
                "have one. Put each value beside its label.",
            )


def check_crowding(page: Page, inquiry: Diagnostics) -> None:
    for box in page.boxes:
        if box.is_crowded:
            inquiry.error(
                box.place,
                f"{quoted(page.tab[box.label].value)} holds several facts, and they could not be "
                "changed one at a time. Give each its own cell.",
            )
