"""The polls that stories put to members, and what a later story says of each vote."""

from collections.abc import Iterable, Mapping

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


def _award_poll_key(year: int) -> str:
    return f"{year} fans' award"


def team_poll(key: str, question: str, teams: Iterable[str], ctx: NewsContext) -> Poll:
    """Return a poll whose answers are teams."""
    ids = {ctx.short_names[team].name: team for team in teams}
    return Poll(key=key, question=question, answers=tuple(ids), ids=ids, hours=_A_WEEK)


def award_poll(names: Iterable[str], ctx: NewsContext) -> Poll:
    """Return the poll for the fans' award."""
    key, question = _award_poll_key(ctx.year), ctx.say("poll.award")
    return Poll(key=key, question=question, answers=tuple(names), hours=_A_WEEK)


def report_team_vote(key: str, group: str, winner: str | None, ctx: NewsContext) -> str:
    """Return a sentence on which team members picked and whether they were right, if any voted.

    `group` is that of the phrases, and `winner` the id of the team that was the right answer.
    """
    return _report(ctx.background.votes.get(key, {}), ctx.the_names, group, winner, ctx)


def report_award_vote(winner: str, ctx: NewsContext) -> str:
    """Return a sentence on the fans' award, given the name of the MVP, if any members voted."""
    votes = ctx.background.votes.get(_award_poll_key(ctx.year), {})
    return _report(votes, {name: name for name in votes}, "award_vote", winner, ctx)


def _report(
    votes: Mapping[str, int],
    names: Mapping[str, object],
    group: str,
    winner: str | None,
    ctx: NewsContext,
) -> str:
    if not (total := sum(votes.values())):
        return ""
    most = max(votes.values())
    [pick, *tied] = [answer for answer, count in votes.items() if count == most]
    if pick not in names:  # the team has folded
        return ""
    outcome = "split" if tied else "open" if not winner else "right" if pick == winner else "wrong"
    return ctx.say(
        f"{group}.{outcome}",
        pick=names[pick],
        share=f"{most} of {total} votes" if total > 1 else "the only vote",
        votes=count_of(total, "vote"),
    )
