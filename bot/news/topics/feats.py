"""Stories from play-by-play games: no-hitters, walk-offs, big days and milestones."""

from collections.abc import Iterator
from dataclasses import replace

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, join_with_and, ordinal, spell_number
from bot.text.names import hero_name
from bot.text.scores import format_score
from bot.text.wording import sentence
from bot.views.history.wording import format_statistics
from engine.events import BigGame, Milestone, NoHitter, PlayerSnapshot, WalkOff
from engine.games.core.plays import HITS
from engine.model.league import Game
from engine.model.play_kinds import PlayKind
from engine.model.positions import PITCHER_ROLES
from engine.model.statistics import CAREER_PITCHING

_PLAYOFF_BONUS = 20  # added to a story's score
_BIG_GAME_SCORES = {"cycle": 58, "homers": 52, "strikeouts": 52}
_GRAND_SLAM_RBI = 4
_INNINGS = 9


def _game_outline(
    event: NoHitter | WalkOff | BigGame | Milestone,
    key: str,
    points: int,
    ctx: NewsContext,
    **facts: object,
) -> StoryOutline:
    """Return the outline of a story about one game."""
    game = event.game
    return StoryOutline(
        key,
        points + _PLAYOFF_BONUS if game.round else points,
        {"score": format_score(game), "day": event.day, "date": ctx.date_of(game), **facts},
        rival=game.home if event.team == game.away else game.away,
        dice=game.dice,
    )


@outline_event.register
def no_hitter(event: NoHitter, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.game.winner != event.team:
        key, points = "no_hitter.lost", 80
    elif len(event.pitchers) > 1:
        key, points = "no_hitter.combined", 72
    else:
        key, points = ("no_hitter.perfect", 98) if event.perfect else ("no_hitter", 85)
    strikeouts, walks = count_of(event.line.so, "strikeout"), count_of(event.line.bb, "walk")
    hero = join_with_and([hero_name(pitcher) for pitcher in event.pitchers])
    yield _game_outline(event, key, points, ctx, hero=hero, strikeouts=strikeouts, walks=walks)


@outline_event.register
def walk_off(event: WalkOff, ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline the edition's best walk-off, and any that is a grand slam or in the playoffs.

    About one game in eleven ends in one, which would crowd out the other news.
    """
    key, points = _rate_walk_off(event)
    best = max(ctx.events(WalkOff), key=lambda each: _rate_walk_off(each)[1])
    if event == best or event.game.round or key == "walk_off.slam":
        hero, inning = hero_name(event.hero), ordinal(event.inning)
        outline = _game_outline(
            event, key, points, ctx, hero=hero, hit=event.play.value, inning=inning
        )
        has_own_story = bool(event.game.round) and ctx.league.settings.is_game_by_game
        yield replace(outline, is_folded=has_own_story)


def how_it_ended(game: Game, ctx: NewsContext) -> str:
    """Return a sentence on a game's walk-off, if it had one that has no story of its own."""
    for event in ctx.events(WalkOff) if ctx.league.settings.is_game_by_game else ():
        if event.game is game:
            key = "quiet" if _rate_walk_off(event)[0] == "walk_off.quiet" else "hit"
            hero, inning = hero_name(event.hero), ordinal(event.inning)
            return ctx.say(f"walked_off.{key}", hero=hero, hit=event.play.value, inning=inning)
    return ""


def _rate_walk_off(event: WalkOff) -> tuple[str, int]:
    """Return a walk-off's wording key and its score, which is higher for a longer game."""
    if event.play is PlayKind.HOME_RUN:
        key, points = (
            ("walk_off.slam", 55) if event.rbi == _GRAND_SLAM_RBI else ("walk_off.homer", 30)
        )
    elif event.play in HITS and event.rbi:
        key, points = "walk_off", 22
    else:  # a walk, a fly ball, an error, a wild pitch: nobody is much of a hero
        key, points = "walk_off.quiet", 20
    return key, points + max(event.inning - _INNINGS, 0)


@outline_event.register
def big_game(event: BigGame, ctx: NewsContext) -> Iterator[StoryOutline]:
    key, points = f"big_game.{event.feat}", _BIG_GAME_SCORES[event.feat]
    yield _game_outline(
        event, key, points, ctx, hero=hero_name(event.hero), count=spell_number(event.count)
    )


@outline_event.register
def milestone(event: Milestone, ctx: NewsContext) -> Iterator[StoryOutline]:
    total, nth = spell_number(event.total), ordinal(event.total)
    key, points = ("career_mark", 45) if event.career else ("milestone", 18)
    outline = _game_outline(event, f"{key}.{event.column}", points, ctx, total=total, nth=nth)
    is_routine = not (event.career or _leads_the_league(event, ctx))
    yield replace(outline, notes=[season_so_far(event.player, ctx)], is_folded=is_routine)


def _leads_the_league(event: Milestone, ctx: NewsContext) -> bool:
    season = ctx.league.stats
    lines = season.pitching if event.column in CAREER_PITCHING else season.batting
    totals: dict[str, int] = {key: getattr(line, event.column) for key, line in lines.items()}
    return totals.get(event.player.id, 0) == max(totals.values(), default=0)


def season_so_far(player: PlayerSnapshot, ctx: NewsContext) -> str:
    """Return a sentence with a player's statistics this season, or "" if he has none."""
    season = ctx.league.stats
    lines = season.pitching if player.position in PITCHER_ROLES else season.batting
    figures = format_statistics(lines.get(player.id))
    return sentence("games.so_far", figures=figures) if figures else ""
