"""Stories from play-by-play games: no-hitters, walk-offs, big days and milestones."""

from collections.abc import Iterator
from dataclasses import replace

from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import count, listed, number, ordinal
from bot.text.names import hero_name
from bot.text.scores import score
from bot.text.wording import sentence
from bot.views.history.wording import figures
from engine.events import BigGame, Milestone, NoHitter, WalkOff
from engine.games.core.plays import HITS, Kind
from engine.model.statistics import CAREER_PITCHING

_PLAYOFF_GAME = 20  # added to a story's score
_BIG_GAMES = {"cycle": 58, "homers": 52, "strikeouts": 52}
_GRAND_SLAM = 4
_INNINGS = 9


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
    hero = listed([hero_name(pitcher) for pitcher in event.pitchers])
    yield _angle(event, key, worth, hero=hero, strikeouts=strikeouts, walks=walks)


@cover.register
def walk_off(event: WalkOff, desk: Desk) -> Iterator[Angle]:
    """About one game in eleven ends so, which would fill the paper, so only the best is told."""
    key, worth = _ending(event)
    best = max(desk.events(WalkOff), key=lambda each: _ending(each)[1])
    if event == best or event.game.round or key == "walk_off.slam":
        hero, inning = hero_name(event.hero), ordinal(event.inning)
        yield _angle(event, key, worth, hero=hero, hit=event.play.value, inning=inning)


def _ending(event: WalkOff) -> tuple[str, int]:
    """Its wording and its score, which is higher for a longer game."""
    if event.play is Kind.HOME_RUN:
        key, worth = ("walk_off.slam", 55) if event.rbi == _GRAND_SLAM else ("walk_off.homer", 30)
    elif event.play in HITS and event.rbi:
        key, worth = "walk_off", 22
    else:  # a walk, a fly ball, an error, a wild pitch: nobody is much of a hero
        key, worth = "walk_off.quiet", 20
    return key, worth + max(event.inning - _INNINGS, 0)


@cover.register
def big_game(event: BigGame, desk: Desk) -> Iterator[Angle]:
    key, worth = f"big_game.{event.feat}", _BIG_GAMES[event.feat]
    yield _angle(event, key, worth, hero=hero_name(event.hero), count=number(event.count))


@cover.register
def milestone(event: Milestone, desk: Desk) -> Iterator[Angle]:
    total, nth = number(event.total), ordinal(event.total)
    key, worth = ("career_mark", 45) if event.career else ("milestone", 18)
    angle = _angle(event, f"{key}.{event.column}", worth, total=total, nth=nth)
    season = desk.league.stats
    lines = season.pitching if event.column in CAREER_PITCHING else season.batting
    so_far = figures(lines.get(event.player.id))
    yield replace(angle, notes=[sentence("games.so_far", figures=so_far)] if so_far else [])
