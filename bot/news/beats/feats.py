"""Stories from play-by-play games: no-hitters, walk-offs, big days and milestones."""

from collections.abc import Iterator

from bot.news.desk import Desk, cover
from bot.news.grammar import count, listed, number, ordinal
from bot.news.names import name
from bot.news.results import score
from bot.news.stories import Angle
from engine.events import BigGame, Milestone, NoHitter, WalkOff
from engine.games.field.plays import HITS, Kind

_PLAYOFF_GAME = 20  # added to a story's score
_BIG_GAMES = {"cycle": 58, "homers": 52, "strikeouts": 52}
_GRAND_SLAM = 4


def _angle(
    event: NoHitter | WalkOff | BigGame | Milestone, key: str, worth: int, **facts: object
) -> Angle:
    game = event.game
    return Angle(
        key,
        worth + _PLAYOFF_GAME * bool(game.round),
        {"score": score(game), "day": event.day, **facts},
        rival=game.home if event.team == game.away else game.away,
        dice=game.dice,
    )


@cover.register
def no_hitter(event: NoHitter, desk: Desk) -> Iterator[Angle]:
    if event.game.winner != event.team:
        key, worth = "no_hitter.lost", 80
    elif len(event.pitchers) > 1:
        key, worth = "no_hitter.combined", 72
    else:
        key, worth = ("no_hitter.perfect", 98) if event.perfect else ("no_hitter", 85)
    strikeouts, walks = count(event.line.so, "strikeout"), count(event.line.bb, "walk")
    hero = listed([name(pitcher) for pitcher in event.pitchers])
    yield _angle(event, key, worth, hero=hero, strikeouts=strikeouts, walks=walks)


@cover.register
def walk_off(event: WalkOff, desk: Desk) -> Iterator[Angle]:
    """About one game in eleven ends so, and most are small news."""
    if event.play is Kind.HOME_RUN:
        key, worth = ("walk_off.slam", 55) if event.rbi == _GRAND_SLAM else ("walk_off.homer", 30)
    elif event.play in HITS and event.rbi:
        key, worth = "walk_off", 22
    else:  # a walk, a fly ball, an error, a wild pitch: nobody is much of a hero
        key, worth = "walk_off.quiet", 20
    hero, inning = name(event.hero), ordinal(event.inning)
    yield _angle(event, key, worth, hero=hero, hit=event.play.value, inning=inning)


@cover.register
def big_game(event: BigGame, desk: Desk) -> Iterator[Angle]:
    key, worth = f"big_game.{event.feat}", _BIG_GAMES[event.feat]
    yield _angle(event, key, worth, hero=name(event.hero), count=number(event.count))


@cover.register
def milestone(event: Milestone, desk: Desk) -> Iterator[Angle]:
    total, nth = number(event.total), ordinal(event.total)
    yield _angle(event, f"milestone.{event.column}", 18, total=total, nth=nth)
