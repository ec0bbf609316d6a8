"""The summary of deadline day."""

from collections.abc import Iterator
from typing import Any

from bot.news import past
from bot.news.context import NewsContext
from bot.news.stories import Section, Sentence, StoryOutline
from bot.news.topics.registry import feature
from bot.news.topics.rumors import is_in_the_race
from bot.text.grammar import count_of
from bot.text.names import display_name
from bot.text.wording import phrase
from config.steps import Step
from engine.events import Traded

_MOST_LISTED = 8


@feature
def deadline_day(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the summary of the deadline: the deals, and the contenders that made none."""
    if not ctx.has_finished(Step.HALF) or ctx.league.replay:
        return
    told = ctx.earlier.all(past.Trade, year=ctx.year)
    earlier = [
        ctx.recall(each, "deadline.earlier", each.team, each.rival, **_best_names(each))
        for each in told
        if not each.at_deadline  # which may have taken several runs, if it waited for a person
    ]
    made = [
        *((each.team, each.partner) for each in ctx.events(Traded)),
        *((each.team, each.rival) for each in told),
    ]
    dealers = {team for pair in made for team in pair}
    idle = [key for key in ctx.games_out if key not in dealers and is_in_the_race(key, ctx)]
    leader = next(iter(ctx.games_out))
    today = len(made) - len(earlier)
    facts = {"trades": count_of(today, "trade"), "record": ctx.record_text(leader)}
    yield StoryOutline(
        "deadline.busy" if today > 1 else "deadline.one" if today else "deadline.quiet",
        54,
        facts,
        sections=[
            Section(
                phrase("deadline.stood_pat"), [_stood_pat(key, ctx) for key in idle[:_MOST_LISTED]]
            ),
            Section(phrase("deadline.before"), earlier[-_MOST_LISTED:]),
        ],
        kind="deadline",
        team=leader,
    )


def _best_names(trade: past.Trade) -> dict[str, Any]:
    gets, gives = (display_name(next(iter(side.values()))) for side in (trade.gets, trade.gives))
    return {"gets": gets, "gives": gives}


def _stood_pat(team: str, ctx: NewsContext) -> Sentence:
    record = ctx.record_text(team)
    rumor = ctx.earlier.last(past.Rumor, team=team, year=ctx.year)
    if rumor and rumor.is_buying:
        return ctx.recall(
            rumor, "deadline.no_deal", team, record=record, need=phrase(f"need.{rumor.need}")
        )
    return ctx.say("deadline.idle", team, record=record)
