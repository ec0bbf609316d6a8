"""Answering what the league asks: a GM for one team, and the commissioner for anyone."""

from collections.abc import Callable

from discord import app_commands

from bot.discord import suggestions
from bot.discord.acting import team_with_token
from bot.discord.commands.groups import gm_group
from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.discord.decision_page import DecisionPage
from bot.discord.permissions import (
    answerable_decision,
    can_act_for,
    find_decision,
    require_can_act_for,
)
from bot.discord.suggestions import Suggestions, autocomplete_from
from bot.lookup import APPROVE_ALL, find_optional_team, split_names
from bot.messages.button_ids import decision_token, is_discord_id, short_token
from bot.messages.posts import Post
from bot.service import actions, encryption
from bot.service.receipts import kept_receipts
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.views.choices import Choices
from bot.views.front_office import front_office_embed
from bot.views.questions import full_question
from bot.views.roster_moves import describe_bid
from config.errors import CommishError
from engine.front_office.own_moves import find_bid
from engine.model.decisions import Decision
from engine.model.teams import Team
from engine.phases.year import open_to_change


async def _fresh_decision(ctx: CommandContext, key: str) -> Decision:
    """Return a decision that the user may answer, reading the book if memory lacks it."""
    if not find_decision(ctx.league, key):
        await ctx.refresh()
    return answerable_decision(ctx.league, key, ctx.user)


async def _open_first(
    ctx: CommandContext, team: Team | None, wanted: Callable[[Decision], bool]
) -> None:
    """Open the first wanted decision, unanswered if possible, or else the team's own page."""
    if not any(map(wanted, ctx.league.decisions)):
        await ctx.refresh()
    decisions = filter(wanted, open_to_change(ctx.league, ctx.rules))
    if first := min(decisions, key=lambda each: each.answer is not None, default=None):
        await DecisionPage(ctx, first).open()
    elif team and team.human_gm:
        await _show_front_office(ctx, team.id)
    else:
        await ctx.send_private("There is nothing to decide just now.")


async def _show_front_office(ctx: CommandContext, team_id: str) -> None:
    """Show a team's page. Its claim and receipts are for its GM, or whoever must pass them on."""
    league, state = ctx.league, ctx.latest.state
    team, receipts, bid = league.teams[team_id], [], []
    if team.human_gm == ctx.user or (ctx.is_commissioner and not is_discord_id(team.human_gm)):
        receipts = kept_receipts(state, team, encryption.find_secret(ctx.served.service.env, state))
        bid = describe_bid(league, ctx.rules, team) if find_bid(league, team) else []
    embed = front_office_embed(league, ctx.rules, team, "/gm ", receipts, bid)
    await ctx.show_page(Post(embeds=(embed,)))


@app_commands.command(
    description="See what the league asks you, and what your team needs", extras={"for": "gm"}
)
@app_commands.describe(team="For the commissioner, to answer for this team's GM")
@app_commands.autocomplete(team=suggestions.teams)
async def choices(interaction: Interaction, team: str | None = None) -> None:
    ctx = CommandContext.of(interaction)
    chosen = find_optional_team(ctx.league, team) or ctx.own_team
    if not (chosen or ctx.is_commissioner):
        raise CommishError("You do not run a team. The commissioner can give you one.")
    require_can_act_for(ctx.user, chosen, ctx.served.settings)
    team_ids = {chosen.id if chosen else None}
    if ctx.is_commissioner and not team:
        team_ids.add(None)  # the commissioner's own decisions
    await _open_first(ctx, chosen, lambda decision: decision.team in team_ids)


@handles("window")
async def _open_team(ctx: CommandContext, team_token: str) -> None:
    team = team_with_token(ctx.league, team_token)
    require_can_act_for(ctx.user, team, ctx.served.settings)
    await _open_first(ctx, team, lambda decision: short_token(decision.team) == team_token)


@handles("question")
@handles("wish")
async def _open_decision(ctx: CommandContext, key: str, *listed: str) -> None:
    await DecisionPage(ctx, await _fresh_decision(ctx, key), listed).open()


@handles("group")
async def _show_position(ctx: CommandContext, key: str, *words: str) -> None:
    *listed, group = words
    await DecisionPage(ctx, await _fresh_decision(ctx, key), listed, group).open()


@handles("choose")
async def _choose(ctx: CommandContext, key: str, *chosen: str) -> None:
    def record(work: WorkingCopy, decision: Decision) -> ActionResult:
        options = Choices(work.league, work.snapshot.rules, decision).options_for_tokens(chosen)
        if len(options) < len(chosen):
            raise CommishError("That is no longer on offer. /choices shows what is.")
        return actions.answer(work, decision.id, ",".join(options))

    await _save(ctx, key, record)


@handles("pat")
async def _stand_pat(ctx: CommandContext, key: str) -> None:
    await _save(ctx, key, lambda work, decision: actions.stand_pat(work, decision.team))


@handles("all")
async def _approve_all(ctx: CommandContext, key: str) -> None:
    await _save(ctx, key, lambda work, decision: actions.answer(work, decision.id, APPROVE_ALL))


async def _save(
    ctx: CommandContext, key: str, record: Callable[[WorkingCopy, Decision], ActionResult]
) -> None:
    """Record an answer, and show the team's next question.

    Whose decision it is gets checked in memory first, and again in the spreadsheet.
    """
    decision = await _fresh_decision(ctx, key)

    def checked(work: WorkingCopy) -> ActionResult:
        return record(work, answerable_decision(work.league, key, ctx.user))

    result = await ctx.transact(checked)
    stories = result.edition.stories if result.edition and not result.step else []
    note = f"Saved. {stories[0].headline}." if stories else "Saved."  # how a trade ended
    team_decisions = [each for each in ctx.league.decisions if each.team == decision.team]
    same = next((each for each in team_decisions if each.id == decision.id), None)
    try:
        if following := next((each for each in team_decisions if each.answer is None), None):
            await DecisionPage(ctx, following).open(f"{note} Here is the next question.")
        elif result.waiting and same:
            await DecisionPage(ctx, same).open(f"{note} That is everything.")
        else:
            await ctx.close_page(f"{note} That is everything.")
    finally:
        ctx.tick_if_unblocked()


@autocomplete_from
def _questions(ctx: CommandContext) -> Suggestions:
    league = ctx.league
    for each in sorted(league.decisions, key=lambda each: each.answer is not None):
        if can_act_for(ctx.user, league.teams.get(each.team or ""), league.settings):
            yield full_question(league, each), decision_token(league, each)


async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Suggest the options of the chosen question. In a ranked list, complete the last name."""
    *earlier, last = split_names(typed)

    def source(ctx: CommandContext) -> Suggestions:
        decision = answerable_decision(ctx.league, interaction.namespace.question or "", ctx.user)
        found = Choices(ctx.league, ctx.rules, decision)
        head = "".join(f"{name}, " for name in earlier) if found.is_ranked else ""
        fixed = [] if head else found.fixed_options
        for option in (*fixed, *(player.id for player in found.players)):
            yield head + found.label(option), head + option

    return await autocomplete_from(source)(interaction, last)


@gm_group.command(description="Answer a question by typing, which suits a long list of players")
@app_commands.describe(
    question="One that is open", answer="For free agents: names, best first, with commas between"
)
@app_commands.autocomplete(question=_questions, answer=_options)
async def answer(interaction: Interaction, question: str, answer: str) -> None:
    await _save(
        CommandContext.of(interaction),
        question,
        lambda work, decision: actions.answer(work, decision.id, answer),
    )
