"""Ask about a whole tab or list that has gone, which is more often an accident than a decision."""

from collections.abc import Sequence

from sheets.fields.words import slug
from sheets.layout.diagnostics import Diagnostics
from sheets.reader.identity import MissingPlayer
from sheets.reader.sources import Sources

_A_WHOLE_LIST = 5  # players


def ask_about_lost_tabs(sources: Sources, diagnostics: Diagnostics) -> None:
    """Ask about Commish Players and Commish Clubs, if an adopted league lacks either."""
    for list_tab in (sources.players, sources.teams_tab):
        if not list_tab.exists:
            diagnostics.insist(
                f"missing-{slug(list_tab.tab.title)}",
                list_tab.tab.title,
                "This tab is gone, and with it what the team tabs have no box for. Restore "
                "it from an earlier version of the spreadsheet, or answer rebuild to go on "
                "without what it held.",
                ["rebuild"],
            )


def ask_about_lost_players(
    gone: Sequence[MissingPlayer], sources: Sources, diagnostics: Diagnostics
) -> None:
    """Ask if all the free agents are gone, or all of a team's players."""
    lost = sum(player.place == "Free agent" for player in gone)
    pool = (each for each in sources.player_rows if each.group == "Free agent")
    if lost >= _A_WHOLE_LIST and all(each.is_reserve for each in pool):
        diagnostics.choose(
            "free-agents-gone",
            None,
            f"The list of {lost} free agents is gone. Put it back, under a title such as Free "
            "Agents, or answer yes to go on without them.",
            ["yes"],
        )
    for team in sources.teams:
        lost = sum(player.team == team.id for player in gone)
        roster = (each for each in team.player_rows if each.group == "Roster")
        if lost >= _A_WHOLE_LIST and all(each.line.state != "player" for each in roster):
            diagnostics.choose(
                f"players-gone-{team.id}",
                team.tab or None,
                f"The {team.name} have lost all their players. Put them back, or answer yes "
                "to go on without them.",
                ["yes"],
            )
