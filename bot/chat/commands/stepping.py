"""The commissioner moves the league on, or back. Each is shown first, and then confirmed."""

from discord import app_commands

from bot.chat.live.controls import handles
from bot.chat.live.visit import Interaction, Visit
from bot.news.grammar import count
from bot.news.posts import Button, Card, Post
from bot.office import actions
from bot.office import undo as undoing
from bot.office.office import Receipt
from bot.office.status import STEP_NAMES
from bot.office.tokens import token
from bot.office.work import Work
from config.errors import CommishError


def _outcome(work: Work) -> str:
    """The dice are named, so a step gives this again unless the league has changed."""
    return token(work.state.entries, work.step, work.events)


def _waiting(receipt: Receipt) -> list[str]:
    return [f"{whom}: {'; '.join(on)}" for whom, on in receipt.status.awaited.items()]


@app_commands.command(description="Commissioner: preview the next step, and then run it")
async def advance(interaction: Interaction) -> None:
    visit, outcomes = Visit.of(interaction).as_commissioner(), []

    def step(work: Work) -> None:
        actions.advance(work)
        outcomes.append(_outcome(work))

    preview = await visit.slowly(lambda: next(visit.served.office.rehearse(step)))
    if not preview.step:
        await visit.tell("The league cannot go on yet.", *_waiting(preview))
        return
    changes = f"It changes {count(len(preview.changes), 'cell')}. Nothing is written or posted yet."
    lead = Card(
        title=f"Preview of {STEP_NAMES[preview.step]}",
        text="\n".join((changes, *_waiting(preview))),
    )
    posts = preview.edition.posts if preview.edition else ()
    cards = (lead, *(card for post in posts for card in post.cards))
    run = Button(label="Run it", id=visit.control("advance", outcomes[0]), style="success")
    await visit.present(Post(cards=cards), [(run, visit.cancel_button)])


@handles("advance")
async def _advance(visit: Visit, previewed: str) -> None:
    def step(work: Work) -> None:
        actions.advance(work)
        if _outcome(work) != previewed:
            raise CommishError(
                "The league has changed since that preview, so nothing was run. Use /advance again."
            )

    receipt = await visit.as_commissioner().transact(step)
    assert receipt.step
    done = f"{'Done' if receipt.finished else 'Begun'}: {STEP_NAMES[receipt.step]}."
    await visit.finish(done, *receipt.remarks, receipt.status.standing, *_waiting(receipt))


@app_commands.command(description="Commissioner: take back the last step")
async def undo(interaction: Interaction) -> None:
    visit = Visit.of(interaction).as_commissioner()
    slots = (await visit.slowly(visit.served.office.read)).state.undo
    if not slots:
        raise CommishError("There is no step to take back.")
    card = Card(
        title=f"Take back {slots[-1].label}?",
        text="What you have typed since is kept. A correction is posted, and the clock is paused.",
    )
    back = Button(label="Take it back", id=visit.control("undo", slots[-1].entry), style="danger")
    await visit.present(Post(cards=(card,)), [(back, visit.cancel_button)])


@handles("undo")
async def _undo(visit: Visit, entry: str) -> None:
    def take_back(work: Work) -> None:
        if [str(slot.entry) for slot in work.state.undo[-1:]] != [entry]:
            raise CommishError("That is no longer the last step, so nothing was taken back.")
        undoing.undo(work)

    receipt = await visit.as_commissioner().transact(take_back, undoing.tabs_for_undo)
    await visit.finish(*receipt.remarks, receipt.status.standing)
