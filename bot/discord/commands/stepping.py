"""The commissioner moves the league on, or back. Each is shown first, and then confirmed."""

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.messages.button_ids import token
from bot.messages.posts import Button, Embed, Post
from bot.service import actions
from bot.service import undo as undoing
from bot.service.league_service import TransactionResult
from bot.service.status import STEP_NAMES
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import count
from config.errors import CommishError


def _outcome(work: WorkingCopy) -> str:
    """The dice are named, so a step gives this again unless the league has changed."""
    return token(work.state.entries, work.step, work.events)


def _waiting(result: TransactionResult) -> list[str]:
    return [f"{whom}: {'; '.join(on)}" for whom, on in result.status.awaited.items()]


@app_commands.command(description="Commissioner: preview the next step, and then run it")
async def advance(interaction: Interaction) -> None:
    ctx, outcomes = CommandContext.of(interaction).as_commissioner(), []

    def step(work: WorkingCopy) -> None:
        actions.advance(work)
        outcomes.append(_outcome(work))

    preview = await ctx.slowly(lambda: next(ctx.served.office.rehearse(step)))
    if not preview.step:
        await ctx.tell("The league cannot go on yet.", *_waiting(preview))
        return
    changes = f"It changes {count(len(preview.changes), 'cell')}. Nothing is written or posted yet."
    lead = Embed(
        title=f"Preview of {STEP_NAMES[preview.step]}",
        text="\n".join((changes, *_waiting(preview))),
    )
    posts = preview.edition.posts if preview.edition else ()
    cards = (lead, *(card for post in posts for card in post.cards))
    run = Button(label="Run it", id=ctx.control("advance", outcomes[0]), style="success")
    await ctx.present(Post(cards=cards), [(run, ctx.cancel_button)])


@handles("advance")
async def _advance(ctx: CommandContext, previewed: str) -> None:
    def step(work: WorkingCopy) -> None:
        actions.advance(work)
        if _outcome(work) != previewed:
            raise CommishError(
                "The league has changed since that preview, so nothing was run. Use /advance again."
            )

    result = await ctx.as_commissioner().transact(step)
    assert result.step
    done = f"{'Done' if result.finished else 'Begun'}: {STEP_NAMES[result.step]}."
    await ctx.finish(done, *result.remarks, result.status.standing, *_waiting(result))


@app_commands.command(description="Commissioner: take back the last step")
async def undo(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction).as_commissioner()
    slots = (await ctx.slowly(ctx.served.office.read)).state.undo
    if not slots:
        raise CommishError("There is no step to take back.")
    card = Embed(
        title=f"Take back {slots[-1].label}?",
        text="What you have typed since is kept. A correction is posted, and the clock is paused.",
    )
    back = Button(label="Take it back", id=ctx.control("undo", slots[-1].entry), style="danger")
    await ctx.present(Post(cards=(card,)), [(back, ctx.cancel_button)])


@handles("undo")
async def _undo(ctx: CommandContext, entry: str) -> None:
    def take_back(work: WorkingCopy) -> None:
        if [str(slot.entry) for slot in work.state.undo[-1:]] != [entry]:
            raise CommishError("That is no longer the last step, so nothing was taken back.")
        undoing.undo(work)

    result = await ctx.as_commissioner().transact(take_back, undoing.tabs_for_undo)
    await ctx.finish(*result.remarks, result.status.standing)
