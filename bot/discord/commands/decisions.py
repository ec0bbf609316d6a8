"""Answering what the league asks: a GM for one team, and the commissioner for anyone."""

from collections.abc import Callable

from discord import app_commands

from bot.discord import suggestions
from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.discord.permissions import find_decision, may_act, own_decision, require_seat
from bot.discord.suggestions import Offers, suggesting
from bot.discord.window import Window
from bot.lookup import find_team
from bot.messages.button_ids import decision_token, short_token
from bot.service import actions
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.choices import Choices
from bot.views.questions import names_in, question
from config.errors import CommishError
from engine.model.decisions import Decision, Topic


async def _decision(ctx: CommandContext, key: str) -> Decision:
    if not find_decision(ctx.league, key):
        await ctx.refresh()
    return own_decision(ctx.league, key, ctx.user)


async def _open_first(ctx: CommandContext, wanted: Callable[[Decision], bool]) -> None:
    if not any(map(wanted, ctx.league.decisions)):
        await ctx.refresh()
    decisions = filter(wanted, ctx.league.decisions)
    if first := min(decisions, key=lambda each: each.answer is not None, default=None):
        await Window(ctx, first).open()
    else:
        await ctx.tell("There is nothing to decide just now.")


@app_commands.command(description="See or change your answers to what the league asks you")
@app_commands.describe(team="For the commissioner, to answer for this team's GM")
@app_commands.autocomplete(team=suggestions.teams)
async def choices(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    club = find_team(ctx.league, team) if team else ctx.own_team
    if not (club or ctx.is_commissioner):
        raise CommishError("You do not run a team. The commissioner can give you one with /assign.")
    require_seat(ctx.user, club, ctx.served.settings)
    seats = {club and club.id} | ({None} if ctx.is_commissioner and not team else set())
    await _open_first(ctx, lambda decision: decision.team in seats)


@handles("window")
async def _window(ctx: CommandContext, seat: str) -> None:
    team = next((each for each in ctx.league.teams.values() if short_token(each.id) == seat), None)
    require_seat(ctx.user, team, ctx.served.settings)
    await _open_first(ctx, lambda decision: short_token(decision.team) == seat)


@handles("question")
@handles("wish")
async def _turn_to(ctx: CommandContext, key: str, *wishes: str) -> None:
    await Window(ctx, await _decision(ctx, key), wishes).open()


@handles("group")
async def _narrow(ctx: CommandContext, key: str, *words: str) -> None:
    *wishes, group = words
    await Window(ctx, await _decision(ctx, key), wishes, group).open()


@handles("choose")
async def _choose(ctx: CommandContext, key: str, *chosen: str) -> None:
    def record(work: WorkingCopy, decision: Decision) -> ActionResult:
        options = Choices(work.league, work.snapshot.rules, decision).named(chosen)
        if len(options) < len(chosen):
            raise CommishError("That is no longer on offer. /choices shows what is.")
        return actions.answer(work, decision.id, ",".join(options))

    await _save(ctx, key, record)


@handles("pat")
async def _stand_pat(ctx: CommandContext, key: str) -> None:
    await _save(ctx, key, lambda work, decision: actions.stand_pat(work, decision.team))


async def _save(
    ctx: CommandContext, key: str, record: Callable[[WorkingCopy, Decision], ActionResult]
) -> None:
    """Whose decision it is gets checked in memory first, and again in the spreadsheet."""
    asked = await _decision(ctx, key)

    def checked(work: WorkingCopy) -> ActionResult:
        decision = own_decision(work.league, key, ctx.user)
        if decision.topic is Topic.SIGN:
            actions.require_secret(work)
        return record(work, decision)

    result = await ctx.transact(checked)
    stories = result.edition.stories if result.edition and not result.step else []
    note = " ".join(("Saved.", *(f"{story.headline}." for story in stories[:1])))  # a trade's end
    theirs = [each for each in ctx.league.decisions if each.team == asked.team]
    try:
        if following := next((each for each in theirs if each.answer is None), None):
            await Window(ctx, following).open(f"{note} Here is the next question.")
        elif result.waiting and (same := [each for each in theirs if each.id == asked.id]):
            await Window(ctx, same[0]).open(f"{note} That is everything.")
        else:
            await ctx.finish(f"{note} That is everything.")
    finally:
        ctx.wake()


@suggesting
def _questions(ctx: CommandContext) -> Offers:
    league = ctx.league
    for each in sorted(league.decisions, key=lambda each: each.answer is not None):
        if may_act(ctx.user, league.teams.get(each.team or ""), league.settings):
            yield question(league, each), decision_token(league, each)


async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """In a ranked list, it is the last name that is completed."""
    *earlier, last = names_in(typed)

    def offers(ctx: CommandContext) -> Offers:
        decision = own_decision(ctx.league, interaction.namespace.question or "", ctx.user)
        found = Choices(ctx.league, ctx.rules, decision)
        head = "".join(f"{name}, " for name in earlier) if found.ranked else ""
        for option in (*(() if head else found.plain), *(player.id for player in found.men)):
            yield head + found.label(option), head + option

    return await suggesting(offers)(interaction, last)


@app_commands.command(description="Answer a question by typing, which suits a long list of men")
@app_commands.describe(
    question="One that is open", answer="For free agents: names, best first, with commas between"
)
@app_commands.autocomplete(question=_questions, answer=_options)
async def answer(interaction: Interaction, question: str, answer: str) -> None:
    await _save(
        CommandContext.of(interaction),
        question,
        lambda work, asked: actions.answer(work, asked.id, answer),
    )
