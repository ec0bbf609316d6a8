"""What the commands that act for a team share: whose team it is, and lists of players."""

from collections.abc import Callable, Iterable

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.permissions import can_act_for, require_can_act_for
from bot.discord.suggestions import Autocomplete, Suggestions, autocomplete_from
from bot.lookup import find_gm_team, split_names
from bot.messages.button_ids import short_token
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.questions import describe_player
from config.errors import CommishError
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team

FOR_TEAM = "For the commissioner, to act for this team's GM"

_TeamAction = Callable[[WorkingCopy, str, str], ActionResult]  # given a team's id, and typed text


def acting_team(ctx: CommandContext, typed: str | None) -> Team:
    """Return the team that was named or else the user's own, or raise if he may not act for it."""
    if not (team := find_gm_team(ctx.league, typed) if typed else ctx.own_team):
        advice = "Name one with `team`." if ctx.is_commissioner else "Ask the commissioner."
        raise CommishError(f"You do not run a team. {advice}")
    require_can_act_for(ctx.user, team, ctx.served.settings)
    return team


def team_with_token(league: League, token: str) -> Team | None:
    """Return the team that a control's id names, if it is still in the league."""
    return next((team for key, team in league.teams.items() if short_token(key) == token), None)


async def act(
    ctx: CommandContext, team_token: str, action: Callable[[WorkingCopy, Team], ActionResult]
) -> None:
    """Run an action for a team, checking against the spreadsheet that the user may."""

    def checked(work: WorkingCopy) -> ActionResult:
        if not (team := team_with_token(work.league, team_token)):
            raise CommishError("That team is no longer in the league.")
        require_can_act_for(ctx.user, team, work.settings)
        return action(work, team)

    result = await ctx.transact(checked)
    ctx.tick_if_unblocked()
    await ctx.close_page(*result.remarks)


async def act_as_gm(
    interaction: Interaction, typed_team: str | None, action: _TeamAction, text: str
) -> None:
    """Run `action(work, team_id, text)` for the team that was named, or else the user's own."""
    ctx = CommandContext.of(interaction)
    token = short_token(acting_team(ctx, typed_team).id)
    await act(ctx, token, lambda work, team: action(work, team.id, text))


def teams_to_act_for(ctx: CommandContext) -> list[Team]:
    """Return the teams that people run, and for which this user may act."""
    teams = (team for team in ctx.league.teams.values() if team.human_gm)
    return [team for team in teams if can_act_for(ctx.user, team, ctx.served.settings)]


@autocomplete_from
def gm_teams(ctx: CommandContext) -> Suggestions:
    return ((team.name, team.id) for team in teams_to_act_for(ctx))


def complete_list(source: Callable[[CommandContext], Iterable[Player | Prospect]]) -> Autocomplete:
    """Return a callback that completes the last name in a list of these players."""

    async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        *earlier, last = split_names(typed)
        head = "".join(f"{name}, " for name in earlier)

        def names(ctx: CommandContext) -> Suggestions:
            for player in source(ctx):
                if player.name not in earlier:
                    yield head + describe_player(player), head + player.id

        return await autocomplete_from(names)(interaction, last)

    return suggest
