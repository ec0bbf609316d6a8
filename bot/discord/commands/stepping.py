"""The commissioner moves the league on, or back. Each is shown first, and then confirmed."""

from functools import partial

from discord import app_commands

from bot.discord.context import CommandContext, Interaction
from bot.discord.controls import handles
from bot.messages.posts import Button, Embed, Post
from bot.service import actions
from bot.service.results import TransactionResult
from bot.text.grammar import count_of
from bot.text.wording import step_name
from config.errors import CommishError


def _waiting(result: TransactionResult) -> list[str]:
    return [f"{whom}: {'; '.join(on)}" for whom, on in result.status.awaited.items()]


@app_commands.command(description="Commissioner: preview the next step, and then run it")
async def advance(interaction: Interaction) -> None:
    ctx = CommandContext.of(interaction).as_commissioner()
    preview = await ctx.slowly(
        lambda: next(ctx.served.office.preview(actions.advance_as_previewed))
    )
    if not preview.step:
        await ctx.tell("The league cannot go on yet.", *_waiting(preview))
        return
    changes = (
        f"It changes {count_of(len(preview.changes), 'cell')}. Nothing is written or posted yet."
    )
    lead = Embed(
        title=f"Preview of {step_name(preview.step)}",
        text="\n".join((changes, *_waiting(preview))),
    )
    posts = preview.edition.posts if preview.edition else ()
    cards = (lead, *(card for post in posts for card in post.cards))
    run = Button(label="Run it", id=ctx.control("advance", preview.value), style="success")
    await ctx.present(Post(cards=cards), [(run, ctx.cancel_button)])


@handles("advance")
async def _advance(ctx: CommandContext, previewed: str) -> None:
    step = partial(actions.advance_as_previewed, previewed=previewed)
    result = await ctx.as_commissioner().transact(step)
    assert result.step
    done = f"{'Done' if result.finished else 'Begun'}: {step_name(result.step)}."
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
    take_back = partial(actions.undo, entry=int(entry))
    result = await ctx.as_commissioner().transact(take_back, actions.tabs_for_undo)
    await ctx.finish(*result.remarks, result.status.standing)
