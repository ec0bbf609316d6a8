"""A replay's lineup: at each position, whoever is furthest behind his real playing time."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from math import log
from typing import NamedTuple

from engine.games.core.batting_order import named_slots
from engine.games.core.profiles import CACHED_PLAYERS, PlayerProfile
from engine.games.core.teams import GameRoster
from engine.games.usage.pace import Pace
from engine.model.players import Hitter
from engine.model.positions import DH, FREE_MOVES, slots_played
from engine.model.real_stats import RealBatting
from engine.model.teams import Team

_HARDEST_FIRST = ("C", "SS", "2B", "CF", "3B", "RF", "LF", "1B", DH)
_PA_PER_START = 4.2
_GAMES_AHEAD = 2  # how far past his real pace anyone may get on opening day; by the end, none

# A player's claim to start is the games that he is owed, and these are counted in the same unit.
_PLATOON_EDGE = 0.4
_RARE_POSITION = 1.5  # times the log of his games there against those at his main position
_NEW_POSITION = -8
_OUT_OF_GAMES = -20
_NEVER_RESTED = -20
_NO_REAL_SEASON = -60


class _Claim(NamedTuple):
    """One hitter's claim to play today."""

    player: Hitter
    strength: float
    has_spare_game: bool  # he can come off the bench, and still make his starts


def with_real_lineup(
    roster: GameRoster, team: Team, pace: Pace, pitcher: PlayerProfile
) -> GameRoster:
    """Return the roster with today's hitters, chosen from its regulars and its bench alike.

    A hitter who is today's starting pitcher bats for himself, as the DH if there is one.
    """
    everyone = {each.id: each for each in (*roster.hitters.values(), *roster.bench)}
    pitching = everyone.pop(roster.starter.id, None)
    hitters = {DH: pitching} if pitching and DH in roster.hitters else {}
    claims = [_claim(each, pace, pitcher) for each in everyone.values()]
    rivals: dict[str, list[tuple[float, int]]] = defaultdict(list)
    for index, (player, strength, _) in enumerate(claims):
        real = player.traits.real
        for slot, fit in _fits(player.position, real.positions if real else ()):
            rivals[slot].append((strength + fit, index))
    waiting = dict(enumerate(claims))
    for slot in [each for each in _HARDEST_FIRST if each in roster.hitters and each not in hitters]:
        free = [rival for rival in rivals[slot] if rival[1] in waiting]
        _, index = max(free or ((claim.strength, index) for index, claim in waiting.items()))
        hitters[slot] = waiting.pop(index).player
    return replace(
        roster,
        hitters=hitters,
        bench=[claim.player for claim in waiting.values() if claim.has_spare_game],
        resting=[claim.player for claim in waiting.values() if not claim.has_spare_game],
        batting_order=named_slots(team, hitters) or real_order(hitters),
    )


def _real_batting(player: Hitter) -> RealBatting | None:
    return player.traits.real.batting if player.traits.real else None


def _claim(player: Hitter, pace: Pace, pitcher: PlayerProfile) -> _Claim:
    if not (real := _real_batting(player)):
        return _Claim(player, _NO_REAL_SEASON, False)
    line, share = pace.batting(player), pace.share
    strength = starts_owed = (real.pa * share - line.pa) / _PA_PER_START
    games_owed = real.g * pace.games / pace.real_games - line.g
    if games_owed + _GAMES_AHEAD * max(1 - share, 0) <= 0:
        strength += _OUT_OF_GAMES + _NEVER_RESTED * (line.g + 1 >= pace.games)
    if player.traits.bats != pitcher.throws:
        strength += _PLATOON_EDGE
    return _Claim(player, strength, games_owed > max(starts_owed, 0))


@lru_cache(CACHED_PLAYERS)
def _fits(position: str, positions: tuple[tuple[str, int], ...]) -> list[tuple[str, float]]:
    """Return the slots that a player may fill, each with what it takes off his claim."""
    games = slots_played(positions)
    fits: dict[str, float] = dict.fromkeys(FREE_MOVES[position], _NEW_POSITION if games else 0)
    fits |= {slot: _RARE_POSITION * log(games[slot] / max(games.values())) for slot in games}
    return list(fits.items())


def real_order(hitters: dict[str, Hitter]) -> tuple[str, ...]:
    """Return the slots in batting order. Whoever came up most often in a game batted highest."""

    def turns_per_game(slot: str) -> float:
        real = _real_batting(hitters[slot])
        return real.pa / (real.g + 3) if real else 0  # a few games prove little

    return tuple(sorted(hitters, key=turns_per_game, reverse=True))
