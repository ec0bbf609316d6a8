"""A replay's pitchers: the starter and relievers who are furthest behind their real work."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import floor, sqrt

from engine.games.core.players import USUAL_REST
from engine.games.core.profiles import PlayerProfile
from engine.games.core.teams import GameRoster
from engine.games.core.workload import Workload, real_workload
from engine.games.usage.pace import Pace
from engine.games.usage.replay_manager import ReplayManager
from engine.games.usage.two_way import as_starter
from engine.model.players import Hitter, Pitcher
from engine.model.teams import Team

_SMALLEST_BULLPEN, _LARGEST_BULLPEN = 4, 7  # and the closer
_LEEWAY = 0.2  # the share of his season by which a reliever may run ahead
_CLOSERS_SHARE = 0.04  # of his team's games, that he saved
_DAYS_PER_GAME = 1.05  # a schedule has more, which leaves room for an extra day after a long start


def with_real_staff(
    roster: GameRoster,
    team: Team,
    pace: Pace,
    day: int,
    may_start: Callable[[PlayerProfile], bool],
) -> GameRoster:
    """Return the roster with today's pitchers, from the whole team, and a manager to use them."""
    healthy = [player for player in team.players_with_bench if player.injury is None]
    pitchers = {player.id: player for player in healthy if isinstance(player, Pitcher)}
    # A hitter may start if someone can take his place. He never relieves, as he may be playing.
    two_way = (as_starter(each) for each in healthy if roster.bench and isinstance(each, Hitter))
    staff = pitchers | {player.id: player for player in two_way if player}
    loads = {key: load for key in staff if (load := real_workload(staff[key].traits.real))}
    if not (starters := _starters(loads, pace)):
        return roster
    roster = replace(
        roster,
        starter=staff[starters[0]],
        other_starters=[staff[key] for key in starters[1:]],
        days_saved={key: _days_saved(loads[key], pace) for key in starters},
    )
    starter = roster.choose_starter(day, may_start).id
    relievers = [key for key in loads if loads[key].reliefs and key != starter and key in pitchers]
    closer = _closer(relievers, loads, pace)
    bullpen = _bullpen([key for key in relievers if key != closer], loads, pace)
    bullpen.sort(key=lambda key: not roster.is_rested(key, day))
    return replace(
        roster,
        starter=staff[starter],
        other_starters=[staff[key] for key in starters if key != starter and key in pitchers],
        relievers=[staff[key] for key in bullpen[:_LARGEST_BULLPEN]],
        closer=staff[closer] if closer else None,
        manager=ReplayManager(loads, pace),
    )


def _starters(loads: Mapping[str, Workload], pace: Pace) -> list[str]:
    """Return who may start today, by their claims. A tired regular goes before a rare starter."""
    everyone = [key for key in loads if loads[key].starts]
    due = [k for k in everyone if not pace.is_far_ahead(pace.pitching(k).gs, loads[k].starts)]
    return sorted(due or everyone, key=lambda key: -_claim_to_start(key, loads[key], pace))


def _claim_to_start(key: str, load: Workload, pace: Pace) -> float:
    """Return the starts that he is owed, weighted to keep the busiest closest to their own.

    Through trades, a team's pitchers may have made more starts than it has games, or fewer.
    """
    return (load.starts * pace.share - pace.pitching(key).gs - 0.5) * sqrt(load.starts)


def _days_saved(load: Workload, pace: Pace) -> int:
    """Return how many days sooner than usual he must be ready, to make all his real starts."""
    days_off = floor(_DAYS_PER_GAME * pace.real_games / load.starts) - 1
    return min(max(USUAL_REST - days_off, 0), USUAL_REST)


def _bullpen(relievers: list[str], loads: Mapping[str, Workload], pace: Pace) -> list[str]:
    """Return who may relieve today, starting with whoever has done least of his real relief."""

    def share_done(key: str) -> float:
        line = pace.pitching(key)
        return (line.g - line.gs + 0.5) / loads[key].reliefs

    def is_wanted(key: str) -> bool:
        """Anyone who mostly started is saved for that, unless he is behind in relief."""
        is_reliever = loads[key].reliefs > loads[key].starts
        return done[key] <= pace.share + _LEEWAY * is_reliever

    done = {key: share_done(key) for key in relievers}
    ranked = sorted(relievers, key=done.__getitem__)
    wanted = list(filter(is_wanted, ranked))
    return wanted if len(wanted) >= _SMALLEST_BULLPEN else ranked[:_SMALLEST_BULLPEN]


def _closer(relievers: list[str], loads: Mapping[str, Workload], pace: Pace) -> str | None:
    """Return whichever of the team's real closers is owed the most saves, if it had any."""
    closers = (key for key in relievers if loads[key].saves >= _CLOSERS_SHARE * pace.real_games)
    return max(
        closers, key=lambda key: loads[key].saves * pace.share - pace.pitching(key).sv, default=None
    )
