"""The verdict on each of last year's trades, given at this year's deadline."""

from collections.abc import Iterator

from bot.news import past
from bot.news.chains import players_in
from bot.news.context import NewsContext
from bot.news.descriptions import describe_billing
from bot.news.stories import Sentence, StoryOutline
from bot.news.topics.registry import feature
from bot.news.votes import report_team_vote
from bot.text.grammar import join_with_and
from bot.text.names import display_name
from config.steps import Step
from engine.events import Traded
from engine.model.grades import Grade

# A side's return is counted in grades above a C, the level of a replacement.
_PROSPECT_SHARE = 0.5
_FOR_PLAYOFFS, _FOR_TITLE = 1.2, 2  # multiply it
_CLEAR_WIN = 1
_VOTED_ON = 40  # added to its score, so that those who voted get the whole story
_PLAYERS_TOLD = 3  # of each side


@feature
def verdicts(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline who won each trade, by what its players are now and what the teams then did."""
    if not ctx.has_finished(Step.HALF):
        return
    for made in ctx.earlier.all(past.Trade, year=ctx.year - 1):
        trade = max(made, made.reversed(), key=lambda side: _return(side, ctx))
        best, other = _return(trade, ctx), _return(trade.reversed(), ctx)
        is_won = best - other >= (_CLEAR_WIN if other else _CLEAR_WIN / 2)
        key = "won" if is_won else "even" if other >= _CLEAR_WIN else _undecided(trade, ctx)
        gets, gives = ([*map(display_name, side.values())] for side in (trade.gets, trade.gives))
        names = {"gets": join_with_and(gets), "gives": join_with_and(gives)}
        vote = report_team_vote(trade.subject, "trade_vote", trade.team if is_won else None, ctx)
        notes: list[Sentence] = [
            ctx.recall(trade, "verdict.deal", trade.team, trade.rival, None, **names),
            *_fates(trade, ctx),
            *_fates(trade.reversed(), ctx),
            ctx.say(f"verdict.{key}", trade.team, trade.rival),
            vote,
        ]
        yield StoryOutline(
            f"verdict.{key}",
            34 + 4 * (best - other) + _VOTED_ON * bool(vote),
            {"gets_best": gets[0], "gives_best": gives[0]},
            notes=notes,
            channel="transactions",
            kind="trade_verdict",
            team=trade.team,
            rival=trade.rival,
        )


def _undecided(trade: past.Trade, ctx: NewsContext) -> str:
    """Return "early" if a good prospect has yet to be heard from, and otherwise "little"."""
    players = (player for _, player in map(ctx.find_player, trade.gets | trade.gives) if player)
    is_early = any(each.potential is not None and each.worth >= Grade.B for each in players)
    return "early" if is_early else "little"


def _return(side: past.Trade, ctx: NewsContext) -> float:
    """Return what a team has to show for a trade. A player whom it traded on still counts."""
    total = 0.0
    for team, player in map(ctx.find_player, side.gets):
        if team and player and (team.id == side.team or player.id in _traded_on(side, ctx)):
            share = 1 if player.potential is None else _PROSPECT_SHARE
            total += share * max(player.worth - Grade.C, 0)
    return total * {"title": _FOR_TITLE, "playoffs": _FOR_PLAYOFFS}.get(_finish(side, ctx), 1)


def _traded_on(side: past.Trade, ctx: NewsContext) -> set[str]:
    """Return the ids of the players who have been in another trade since."""
    later = [
        each
        for each in ctx.earlier.all(past.Trade)
        if each.entry >= side.entry and each.subject != side.subject
    ]
    today = (player.id for each in ctx.events(Traded) for player in players_in(each))
    return {*today, *(key for each in later for key in each.gets | each.gives)}


def _finish(side: past.Trade, ctx: NewsContext) -> str:
    """Return "title" or "playoffs" if a team went on to that in the season of its trade."""
    season = ctx.earlier.last(past.Season, team=side.team, year=side.year)
    if not (season and season.playoffs and season.entry > side.entry):
        return ""
    return "title" if ctx.earlier.last(past.Title, team=side.team, year=side.year) else "playoffs"


def _fates(side: past.Trade, ctx: NewsContext) -> Iterator[str]:
    """Yield what has become of the best players whom a team got, and of its season."""
    found = {key: ctx.find_player(key) for key in side.gets}

    def worth(key: str) -> float:
        _, player = found[key]
        return player.worth if player else 0

    named, *others = found  # the headline may have the first
    for key in (named, *sorted(others, key=worth, reverse=True))[:_PLAYERS_TOLD]:
        team, player = found[key]
        if not player:
            yield ctx.say("fate.gone", name=display_name(side.gets[key]))
        elif not team:
            yield ctx.say("fate.unsigned", player=player)
        elif team.id == side.rival:
            yield ctx.say("fate.back", team.id, player=player)
        elif team.id != side.team:
            yield ctx.say(
                "fate.elsewhere" if key in _traded_on(side, ctx) else "fate.lost",
                team.id,
                side.team,
                player,
            )
        else:
            fate = "fate.playing" if player.potential is None else "fate.prospect"
            yield ctx.say(fate, team.id, player=player, billing=describe_billing(player.worth))
    if finish := _finish(side, ctx):
        yield ctx.say(f"fate.{finish}", side.team)
