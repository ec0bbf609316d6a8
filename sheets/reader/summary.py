"""Describe what each tab was taken for, in plain words."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from engine.model.league import Game
from sheets.fields import teams
from sheets.fields.players import Group
from sheets.layout.tab_layout import TabLayout
from sheets.reader.sources import PlayerRow, Sources
from sheets.reader.tab_roles import TabRole
from sheets.tabs import BOT_PREFIX, SCHEDULE

_NOUNS: dict[Group, str] = {
    "Roster": "player",
    "Injured list": "injured player",
    "Bench": "bench player",
    "Prospect": "prospect",
    "Free agent": "free agent",
}


def describe_tabs(
    layouts: Sequence[TabLayout],
    roles: Sequence[TabRole],
    team_list_layouts: Collection[TabLayout],
    sources: Sources,
    own_tabs: Mapping[str, str],
) -> list[str]:
    """Return a sentence for each tab: what was read from it, or why it was ignored."""
    player_rows: dict[str, list[PlayerRow]] = {}
    for player_row in sources.player_rows:
        player_rows.setdefault(player_row.tab, []).append(player_row)
    reasons = {role.layout: role.ignored_because for role in roles}
    charts = [role.layout for role in roles if role.chart_cells]
    scheduling = _games_by_tab(sources)
    lines = []
    for layout in layouts:
        parts = (
            [_describe_players(player_rows[layout.title])] if layout.title in player_rows else []
        )
        if layout in charts:
            parts.append("a depth chart")
        if layout.title in scheduling:
            parts.append(_describe_games(*scheduling[layout.title], sources))
        if any(each.table in layout.ledgers for each in sources.ledgers):
            parts.append("more about the same players")
        if layout in team_list_layouts:
            parts.append("a table of the teams")
        if parts:
            lines.append(f"'{layout.title}': {'; '.join(parts)}.")
        elif not layout.title.startswith(BOT_PREFIX):
            lines.append(f"'{layout.title}': ignored, as {reasons.get(layout) or _reason(layout)}.")
    return lines + [f"'{title}': ignored, as {reason}." for title, reason in own_tabs.items()]


def _count_text(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _describe_players(player_rows: list[PlayerRow]) -> str:
    names = list({each.team.name: None for each in player_rows if each.team})
    groups = Counter(each.group for each in player_rows if each.line.state == "player")
    text = " and ".join(
        _count_text(groups[each], noun) for each, noun in _NOUNS.items() if groups[each]
    )
    text = text or "nobody yet"
    if names:
        owners = f"the {names[0]}" if len(names) == 1 else _count_text(len(names), "team")
        text = f"{owners}, with {text}"
    tables = dict.fromkeys(each.line.table for each in player_rows)
    extra = dict.fromkeys(each.text for table in tables for each in table.header.others)
    tab_owners = dict.fromkeys(
        each.team for each in player_rows if each.team and each.team.tab == each.tab
    )
    unboxed = dict.fromkeys(
        field.heading for team in tab_owners for field in teams.SHOWN[1:] if not team.shows(field)
    )
    for label, headings in (("your own columns", extra), ("no box found for", unboxed)):
        if headings:
            text += f"; {label}: {', '.join(headings)}"
    return text


def _games_by_tab(sources: Sources) -> dict[str, tuple[str, list[Game]]]:
    """Return what each tab's part of the schedule is called, and its games."""
    found: dict[str, tuple[str, list[Game]]] = {}
    for row in sources.schedule_rows:
        games = found.setdefault(row.header.tab.title, ("the schedule", []))[1]
        games += [row.game] if row.game else []
    for each in sources.listed_games:
        for title, form in {one.place.tab.title: one.form for one in each.listings}.items():
            found.setdefault(title, (f"the schedule as {form}", []))[1].append(each.game)
    return found


def _describe_games(name: str, games: Sequence[Game], sources: Sources) -> str:
    elsewhere = set(map(id, games)) & set(map(id, sources.games_without_place))
    scored = sum(game.score is not None for game in games)
    reserved = sum(game.reserved and game.score is None for game in games)
    return (
        f"{name}, with {_count_text(len(games), 'game')}, {scored} played and "
        f"{reserved} reserved for the table"
        + (f" (its scores are kept in {SCHEDULE})" if elsewhere else "")
    )


def _reason(layout: TabLayout) -> str:
    if layout.schedules:
        return "its games are not the schedule in use"
    if layout.team_lists:
        return "its table of teams is not one that Commish keeps up"
    return "it has no table of players, games or teams that Commish needs"
