"""Build a team from its boxes and what Commish Clubs adds to them."""

from typing import Any, cast

from config.settings import Settings
from engine.model.positions import PITCHING_STAFF, STARTERS
from engine.model.teams import GM, Finder, MarketSize, Team
from engine.rules import Rules
from sheets.fields import players, teams
from sheets.fields.field import Field, nest_arguments
from sheets.fields.kinds import UNREADABLE
from sheets.fields.team_kinds import mentions_flashy
from sheets.fields.words import is_blank, match_key, tidy
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.reader.cleared_values import ask_about_cleared_values
from sheets.reader.sources import PlayerRow, SheetTeam
from sheets.saved_progress import SavedProgress


def take_full_name(team: SheetTeam) -> None:
    """Give a team the longest name that any cell has for it.

    A tab may be titled Otters, where a list of teams has the Port Alder Otters.
    """
    places = team.places.get(teams.NAME, ())
    if not (team.named and team.tab):
        team.aliases.append(team.name)
        team.name = max([team.name, *(tidy(place.cell.value) for place in places)], key=len)
        team.named = any(
            match_key(tidy(place.cell.value)) == match_key(team.name) for place in places
        )


def report_unknown_gms(sheet_teams: list[SheetTeam], diagnostics: Diagnostics) -> None:
    """Warn, when the teams are new, if no GM's qualities were found.

    It may be the only sign that a table of teams was missed.
    """
    if not any(
        team.known or team.faulty or team.shows(each)
        for team in sheet_teams
        for each in teams.GM_QUALITIES
    ):
        usual = GM()
        diagnostics.warn(
            None,
            f"No GM's Risk, Dev or Build was found, so they are taken as {usual.risk}, {usual.dev} "
            f"and {usual.build}. To give them, use boxes with those labels, or columns in a table "
            "of teams.",
        )


def make_team(
    sheet_team: SheetTeam,
    rules: Rules,
    settings: Settings,
    saved: SavedProgress | None,
    diagnostics: Diagnostics,
) -> Team:
    """Build a team, with its finders but as yet no players."""
    facts = {field: sheet_team.known[field] for field in teams.FACTS if field in sheet_team.known}
    facts |= sheet_team.implied
    for field in teams.FACTS:
        if field is not teams.NAME and (fact := _shown(sheet_team, field, diagnostics)) is not None:
            facts[field] = fact
    if saved and not sheet_team.faulty:
        last = saved.team_values.get(sheet_team.id, {})
        facts |= ask_about_cleared_values(sheet_team, facts, last, settings, diagnostics)
    facts[teams.NAME] = sheet_team.name
    if not sheet_team.known:
        facts.setdefault(teams.MARKET, _market(facts.get(teams.BUDGET), rules))
    if teams.FLASHY not in sheet_team.places:
        facts[teams.FLASHY] = _is_flashy(sheet_team)
    arguments = nest_arguments({field.name: fact for field, fact in facts.items()})
    team = Team(id=sheet_team.id, gm=GM(**arguments.pop("gm", {})), **arguments)
    _add_finders(team, sheet_team)
    return team


def _shown(team: SheetTeam, field: Field, diagnostics: Diagnostics) -> Any:
    places = [place for place in team.places.get(field, ()) if not is_blank(place.cell.value)]
    if not places:
        return None
    first, *others = places
    value = first.cell.value
    belongs = [
        each for each in teams.GM_QUALITIES if field in teams.GM_QUALITIES and each.kind.fits(value)
    ]
    fact = diagnostics.read(
        first, field, f" It belongs beside {belongs[0].heading}." if belongs else ""
    )
    if fact is UNREADABLE:
        team.faulty = True
        return None
    for other in others:
        if field.kind.fits(other.cell.value) and field.kind.read(other.cell.value) != fact:
            diagnostics.warn(
                other,
                f"{field.heading} is {quote(other.cell.value)} here but {quote(value)} in "
                f"{first}, which is the one that counts.",
            )
    return fact


def _market(budget: float | None, rules: Rules) -> MarketSize:
    caps = rules.money.caps
    return (
        min(caps, key=lambda each: abs(float(caps[each]) - budget)) if budget else MarketSize.MEDIUM
    )


def flashy_box(team: SheetTeam) -> Place | None:
    """Return the Defense box, which is underlined for Flashy (C.4)."""
    return next(iter(team.places.get(teams.DEFENSE, ())), None)


def shows_flashy(team: SheetTeam) -> bool:
    """Return whether the Defense box shows Flashy, by an underline or in words."""
    box = flashy_box(team)
    return box is not None and (box.cell.underline or mentions_flashy(box.cell.value))


def _is_flashy(team: SheetTeam) -> bool:
    """Return whether the team's defense is Flashy.

    Where the box could not be changed, Commish Clubs has the truth, until the box is edited.
    """
    if shows_flashy(team) != team.known.get(teams.UNDERLINED, False):
        return shows_flashy(team)
    return bool(team.known.get(teams.FLASHY, False))


def finder_cells(player_row: PlayerRow) -> list[tuple[Finder, Field]]:
    """Return the finders that a roster row has cells for. Relievers use that column otherwise."""
    if player_row.slot is None or (
        player_row.slot in PITCHING_STAFF and player_row.slot not in STARTERS
    ):
        return []
    fields = players.FINDERS[:1] if player_row.slot in STARTERS else players.FINDERS[1:]
    return [
        (cast(Finder, each.name), each) for each in fields if each in player_row.line.table.columns
    ]


def _add_finders(team: Team, sheet_team: SheetTeam) -> None:
    for (finder, slot), rolls in sheet_team.known.get(teams.SPARE_FINDERS, {}).items():
        team.finders.setdefault(finder, {})[slot] = rolls
    for player_row in sheet_team.player_rows:
        for finder, field in finder_cells(player_row):
            if player_row.slot and field.kind.fits(value := player_row.line.value(field)):
                team.finders.setdefault(finder, {})[player_row.slot] = field.kind.read(value)


def check_boxes(sheet_teams: list[SheetTeam], diagnostics: Diagnostics) -> None:
    """Warn of a new team that lacks a box that most have, since it may have been missed."""

    key_fields = (teams.DIVISION, *teams.GM_QUALITIES, teams.BUDGET)
    usual = [
        each
        for each in key_fields
        if 2 * sum(team.has_value(each) for team in sheet_teams) > len(sheet_teams)
    ]
    for team in sheet_teams:
        lacking = [each.heading for each in usual if not team.has_value(each)]
        if lacking and not team.known:
            diagnostics.warn(
                team.tab or None,
                f"No {', '.join(lacking)} was found for the {team.name}, though most teams "
                "have one. Put each value beside its label.",
            )
