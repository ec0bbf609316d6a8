"""Choose colors by which teams can be told apart. A color is RRGGBB."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, zip_longest
from math import dist, inf

from config.data import load_shipped_toml
from engine.model.teams import Team

# Teams of one division share a graph, so they are kept this many times as far apart as others.
_DIVISION_SPACING = 2
_SPARE_COLORS = 2  # so that the last team still has a choice

# The two matrices of Oklab, a space in which equal distances look about equal.
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
_LUMINANCE = (0.2126, 0.7152, 0.0722)


def pick_colors(teams: Iterable[Team], kept: Iterable[Team] = ()) -> dict[str, str]:
    """Return a color for each of `teams`, by id, as unlike the rest and the `kept` as can be.

    A color is used twice only once all are in use.
    """
    waiting, given = _by_turns(teams), [(team.division, team.color.upper()) for team in kept]
    palette = load_shipped_toml("teams.toml")["colors"][: len(waiting) + len(given) + _SPARE_COLORS]
    picked = {}
    for team in waiting:
        picked[team.id] = _most_distinct(palette, team.division, given)
        given.append((team.division, picked[team.id]))
    return picked


def assign_colors(teams: Sequence[Team], kept: Iterable[Team] = ()) -> None:
    """Give each of `teams` the color that `pick_colors` chooses."""
    picked = pick_colors(teams, kept)
    for team in teams:
        team.color = picked[team.id]


def _by_turns(teams: Iterable[Team]) -> list[Team]:
    """Return a team from each division in turn, so that no division gets only what is left."""
    divisions: dict[str, list[Team]] = {}
    for team in sorted(teams, key=lambda team: team.id):
        divisions.setdefault(team.division, []).append(team)
    return [team for team in chain(*zip_longest(*divisions.values())) if team]


def _most_distinct(palette: Sequence[str], division: str, given: Sequence[tuple[str, str]]) -> str:
    uses = Counter(color for _, color in given)
    rivals = {color for each, color in given if each == division}

    def merit(color: str) -> tuple[float, ...]:
        in_division, in_league = _nearest(color, rivals), _nearest(color, uses)
        return -uses[color], min(in_division, _DIVISION_SPACING * in_league), in_division

    return max(palette, key=merit)


def _nearest(color: str, others: Iterable[str]) -> float:
    return min((dist(_oklab(color), _oklab(other)) for other in others), default=inf)


@cache
def _oklab(color: str) -> tuple[float, ...]:
    cones = [_dot(row, _linear_rgb(color)) ** (1 / 3) for row in _TO_CONES]
    return tuple(_dot(row, cones) for row in _TO_OKLAB)


def luminance(color: str) -> float:
    """Return how much light a color gives, from 0 for black to 1 for white."""
    return _dot(_LUMINANCE, _linear_rgb(color))


def _linear_rgb(color: str) -> list[float]:
    parts = (byte / 255 for byte in bytes.fromhex(color))
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


def _dot(weights: Sequence[float], values: Sequence[float]) -> float:
    return sum(weight * value for weight, value in zip(weights, values, strict=True))
