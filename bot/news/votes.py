"""The polls that stories put to members, and what a later story says of each vote."""

from collections.abc import Iterable

from bot.messages.posts import Poll
from bot.news.context import NewsContext
from bot.text.grammar import count_of
from engine.events import Traded

_A_WEEK = 7 * 24  # hours


def trade_poll_key(trade: Traded, year: int) -> str:
    return f"{year} trade {trade.gets.id} {trade.gives.id}"


def series_poll_key(year: int, teams: Iterable[str]) -> str:
    return f"{year} series {' '.join(sorted(teams))}"


def title_poll_key(year: int) -> str:
    return f"{year} title"


def award_poll_key(year: int) -> str:
    return f"{year} fans' award"


def team_poll(key: str, question: str, teams: Iterable[str], ctx: NewsContext) -> Poll:
    """Return a poll whose answers are teams."""
    return open_poll(key, question, (ctx.short_names[each].name for each in teams))


def open_poll(key: str, question: str, answers: Iterable[str]) -> Poll:
    return Poll(key=key, question=question, answers=tuple(answers), hours=_A_WEEK)


def report_vote(key: str, subject: str, winner: str | None, ctx: NewsContext) -> str:
    """Return a sentence on how members voted and whether they were right, or "" if none did.

    `subject` is a group of phrases, and `winner` the answer that turned out to be the right one.
    """
    votes = ctx.background.votes.get(key, {})
    if not (total := sum(votes.values())):
        return ""
    most = max(votes.values())
    [pick, *tied] = [answer for answer, count in votes.items() if count == most]
    outcome = "split" if tied else "open" if not winner else "right" if pick == winner else "wrong"
    teams = {name.name: key for key, name in ctx.short_names.items()}
    return ctx.say(
        f"{subject}.{outcome}",
        pick=ctx.facts(teams[pick])["the_team"] if pick in teams else pick,
        share=f"{most} of {total} votes" if total > 1 else "the only vote",
        votes=count_of(total, "vote"),
    )
