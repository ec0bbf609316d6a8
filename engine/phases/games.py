"""The regular season, a league day at a time, up to the next mark."""

from math import ceil

from engine.dice import Dice
from engine.events import GamesPlayed
from engine.games.play import awaits_score, pass_game
from engine.injuries import Infirmary, injury_after_game
from engine.league.boxes import Box
from engine.league.league import Game, League, Step
from engine.league.schedule import ensure_schedule, games_to_schedule
from engine.league.teams import Team
from engine.tables import FACES
from engine.turn import Turn

_SHARE_OF_SEASON = {Step.QUARTER: 0.25, Step.HALF: 0.5, Step.THREE_QUARTER: 0.75}


def games_due(league: League) -> int:
    """How many of the league's games are still to be passed before its next phase."""
    if league.phase not in (*_SHARE_OF_SEASON, Step.PLAYOFFS):
        return 0
    carried = sum(team.carried.games for team in league.teams.values()) // 2
    counted = sum([game.counted for game in league.schedule])
    whole = len(league.schedule) or games_to_schedule(league) * len(league.teams) // 2
    if league.phase is Step.PLAYOFFS:
        return whole - counted
    each = ceil(league.season_games * _SHARE_OF_SEASON[league.phase])
    return min(ceil(each * len(league.teams) / 2) - carried, whole) - counted


def next_games(league: League) -> list[Game]:
    """The next league day's games, with any that are overdue."""
    return [game for game in league.schedule if game.day <= league.day + 1 and not game.counted]


def play_days(turn: Turn) -> None:
    """A day is played whole or not at all, so it stops short of one with a game at the table."""
    league = turn.league
    if league.day == 0 or not league.schedule:
        ensure_schedule(league, turn.league_dice)
    due, infirmary = games_due(league), Infirmary(turn)
    by_day: dict[int, list[Game]] = {}
    for game in league.schedule:
        if not game.counted:
            by_day.setdefault(max(game.day, league.day + 1), []).append(game)
    passed: list[Game] = []
    boxes: list[Box] = []
    for _ in range(league.settings.days_per_run):
        games = by_day.get(league.day + 1, [])
        if len(passed) >= due or any(awaits_score(game, league.teams) for game in games):
            break
        boxes += _play_day(turn, games, infirmary)
        passed += games
    if passed:
        turn.report(GamesPlayed(games=tuple(passed), boxes=tuple(boxes)))


def _play_day(turn: Turn, games: list[Game], infirmary: Infirmary) -> list[Box]:
    league, check = turn.league, turn.rules.injuries.check
    league.day += 1
    scares: list[tuple[Team, Dice]] = []
    boxes = []
    meetings: dict[str, int] = {}  # tells apart the games of a doubleheader
    for game in games:
        name = f"{game.day} {game.away} {game.home}"
        meetings[name] = number = meetings.get(name, 0) + 1
        dice = turn.dice.named(name, number)
        # The checks come first, so that they fall the same whether the score is typed or rolled.
        for key in (game.away, game.home):
            if check.hits[roll := dice.below(36)]:
                own = dice.named("injury", key)
                own.note(f"Injury on {check.label}", FACES[roll], True)
                scares.append((league.teams[key], own))
        if box := pass_game(turn, game, dice):
            boxes.append(box)
    infirmary.pass_day([key for game in games for key in (game.away, game.home)])
    for team, dice in sorted(scares, key=lambda scare: scare[0].id):
        injury_after_game(turn, team, dice)
        infirmary.admit(team, team.players)
    return boxes
