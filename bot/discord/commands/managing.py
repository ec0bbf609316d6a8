"""The commissioner's other commands: the clock, the settings, GMs and games at the table."""

from datetime import date
from functools import partial

import discord
from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.discord.suggestions import Offers, suggesting
from bot.lookup import open_games
from bot.messages.button_ids import strip_mention
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.transaction import Action
from bot.service.working_copy import WorkingCopy
from bot.views.questions import describe_game
from config.errors import CommishError
from config.settings import Settings
from engine.games.play import is_awaiting_score
from sheets.bot_tabs.settings import setting_name


async def _do(interaction: Interaction, action: Action, *, clock: bool = False) -> None:
    ctx = CommandContext.of(interaction).as_commissioner()
    result = await ctx.transact(action)
    ctx.wake()
    await ctx.tell(*result.remarks, *[result.status.next_run_note] * clock)


@app_commands.command(description="Commissioner: stop the clock. Games and deadlines wait")
@app_commands.describe(until="The day to resume, such as 2028-07-31")
async def pause(interaction: Interaction, until: str | None = None) -> None:
    await _do(interaction, lambda work: actions.pause(work, _day(until)), clock=True)


def _day(typed: str | None) -> date | None:
    try:
        return date.fromisoformat(typed.strip()) if typed else None
    except ValueError:
        raise CommishError(f"'{typed}' is not a date. Write it as in 2028-07-31.") from None


@app_commands.command(description="Commissioner: start the clock again")
async def resume(interaction: Interaction) -> None:
    await _do(interaction, actions.resume, clock=True)


@suggesting
def _settings(ctx: CommandContext) -> Offers:
    fields = Settings.model_fields if ctx.is_commissioner else {}
    return ((f"{name}: {field.description}", name) for name, field in fields.items())


@app_commands.command(name="set", description="Commissioner: change a setting")
@app_commands.describe(setting="A row of the Settings tab", value="Leave it out for the default")
@app_commands.autocomplete(setting=_settings)
async def set_(interaction: Interaction, setting: str, value: str = "") -> None:
    name = setting_name(setting)

    def change(work: WorkingCopy) -> ActionResult:
        if name == "discord_server" or (name == "commissioner" and not value):
            raise CommishError(f"That could lock you out. Change {name} in the Settings tab.")
        return actions.set_setting(work, name, strip_mention(value), check_discord=True)

    await _do(interaction, change, clock=name in ("run_at", "time_zone"))


@app_commands.command(description="Commissioner: make a member the GM of a team")
@app_commands.describe(team="Its name", member="Leave it out to hand the team back to the computer")
@app_commands.autocomplete(team=suggestions.teams)
async def assign(interaction: Interaction, team: str, member: discord.Member | None = None) -> None:
    def give(work: WorkingCopy) -> ActionResult:
        if member and member.bot:
            raise CommishError("A bot cannot run a team.")
        return actions.assign(work, team, str(member.id) if member else "")

    await _do(interaction, give)


def _games(ctx: CommandContext, *, reserved_first: bool = False) -> Offers:
    league = ctx.league
    games = list(open_games(league).items())
    if reserved_first:
        games.sort(key=lambda each: not is_awaiting_score(each[1], league.teams))
    return ((describe_game(league, game), key) for key, game in games)


@app_commands.command(description="Commissioner: enter a game that was played at the table")
@app_commands.describe(game="Such as: Owls at Foxes", result="Visitors' runs first, as in 3-5")
@app_commands.autocomplete(game=suggesting(partial(_games, reserved_first=True)))
async def score(interaction: Interaction, game: str, result: str) -> None:
    await _do(interaction, partial(actions.score, game=game, result=result))


@app_commands.command(description="Commissioner: keep a game, or all of a team's, for the table")
@app_commands.describe(
    game="Such as: Owls at Foxes", team="All its games", release="Hand it back to Commish"
)
@app_commands.autocomplete(game=suggesting(_games), team=suggestions.teams)
async def reserve(
    interaction: Interaction, game: str = "", team: str = "", release: bool = False
) -> None:
    def keep(work: WorkingCopy) -> ActionResult:
        if bool(game) == bool(team):
            raise CommishError("Name either a game or a team.")
        return actions.reserve(work, game or team, release=release)

    await _do(interaction, keep)
