"""Answering what the league asks: a GM for one team, and the commissioner for anyone."""

from collections.abc import Callable

from discord import app_commands

from bot.chat.live import suggestions
from bot.chat.live.controls import handles
from bot.chat.live.seats import find_decision, may_act, own_decision, require_seat
from bot.chat.live.suggestions import Offers, suggesting
from bot.chat.live.visit import Interaction, Visit
from bot.chat.live.window import Window
from bot.office import actions, answers, gms
from bot.office.choices import Choices
from bot.office.questions import find_team, names_in, question
from bot.office.tokens import decision_token, token
from bot.office.work import Work
from config.errors import CommishError
from engine.league.decisions import Decision, Topic


async def _decision(visit: Visit, key: str) -> Decision:
    if not find_decision(visit.league, key):
        await visit.refresh()
    return own_decision(visit.league, key, visit.user)


async def _open_first(visit: Visit, wanted: Callable[[Decision], bool]) -> None:
    if not any(map(wanted, visit.league.decisions)):
        await visit.refresh()
    decisions = filter(wanted, visit.league.decisions)
    if first := min(decisions, key=lambda each: each.answer is not None, default=None):
        await Window(visit, first).open()
    else:
        await visit.tell("There is nothing to decide just now.")


@app_commands.command(description="See or change your answers to what the league asks you")
@app_commands.describe(team="For the commissioner, to answer for this team's GM")
@app_commands.autocomplete(team=suggestions.teams)
async def choices(interaction: Interaction, team: str | None = None) -> None:
    visit = Visit.of(interaction)
    club = find_team(visit.league, team) if team else visit.own_team
    if not (club or visit.is_commissioner):
        raise CommishError("You do not run a team. The commissioner can give you one with /assign.")
    require_seat(visit.user, club, visit.served.settings)
    seats = {club and club.id} | ({None} if visit.is_commissioner and not team else set())
    await _open_first(visit, lambda decision: decision.team in seats)


@handles("window")
async def _window(visit: Visit, seat: str) -> None:
    team = next((each for each in visit.league.teams.values() if token(each.id) == seat), None)
    require_seat(visit.user, team, visit.served.settings)
    await _open_first(visit, lambda decision: token(decision.team) == seat)


@handles("question")
@handles("wish")
async def _turn_to(visit: Visit, key: str, *wishes: str) -> None:
    await Window(visit, await _decision(visit, key), wishes).open()


@handles("group")
async def _narrow(visit: Visit, key: str, *words: str) -> None:
    *wishes, group = words
    await Window(visit, await _decision(visit, key), wishes, group).open()


@handles("choose")
async def _choose(visit: Visit, key: str, *chosen: str) -> None:
    def record(work: Work, decision: Decision) -> None:
        options = Choices(work.league, work.rules, decision).named(chosen)
        if len(options) < len(chosen):
            raise CommishError("That is no longer on offer. /choices shows what is.")
        actions.answer(work, decision.id, ",".join(options))

    await _save(visit, key, record)


@handles("pat")
async def _stand_pat(visit: Visit, key: str) -> None:
    def record(work: Work, decision: Decision) -> None:
        for each in work.league.decisions:
            if each.team == decision.team and each.answer is None and each.default:
                answers.answer(work, each.id, each.default)
        answers.act_on_answers(work)

    await _save(visit, key, record)


async def _save(visit: Visit, key: str, record: Callable[[Work, Decision], None]) -> None:
    """Whose decision it is gets checked in memory first, and again in the spreadsheet."""
    asked = await _decision(visit, key)

    def checked(work: Work) -> None:
        decision = own_decision(work.league, key, visit.user)
        if decision.topic is Topic.SIGN:
            gms.require_secret(work)
        record(work, decision)

    receipt = await visit.transact(checked)
    stories = receipt.edition.stories if receipt.edition and not receipt.step else []
    note = " ".join(("Saved.", *(f"{story.headline}." for story in stories[:1])))  # a trade's end
    theirs = [each for each in visit.league.decisions if each.team == asked.team]
    try:
        if following := next((each for each in theirs if each.answer is None), None):
            await Window(visit, following).open(f"{note} Here is the next question.")
        elif receipt.waiting and (same := [each for each in theirs if each.id == asked.id]):
            await Window(visit, same[0]).open(f"{note} That is everything.")
        else:
            await visit.finish(f"{note} That is everything.")
    finally:
        visit.wake()


@suggesting
def _questions(visit: Visit) -> Offers:
    league = visit.league
    for each in sorted(league.decisions, key=lambda each: each.answer is not None):
        if may_act(visit.user, league.teams.get(each.team or ""), league.settings):
            yield question(league, each), decision_token(league, each)


async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """In a ranked list, it is the last name that is completed."""
    *earlier, last = names_in(typed)

    def offers(visit: Visit) -> Offers:
        decision = own_decision(visit.league, interaction.namespace.question or "", visit.user)
        found = Choices(visit.league, visit.rules, decision)
        head = "".join(f"{name}, " for name in earlier) if found.ranked else ""
        for option in (*(() if head else found.plain), *(man.id for man in found.men)):
            yield head + found.label(option), head + option

    return await suggesting(offers)(interaction, last)


@app_commands.command(description="Answer a question by typing, which suits a long list of men")
@app_commands.describe(
    question="One that is open", answer="For free agents: names, best first, with commas between"
)
@app_commands.autocomplete(question=_questions, answer=_options)
async def answer(interaction: Interaction, question: str, answer: str) -> None:
    await _save(
        Visit.of(interaction), question, lambda work, asked: actions.answer(work, asked.id, answer)
    )
