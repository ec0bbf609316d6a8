"""The playoffs as a picture. Teams are seeded again each round, so it is built from the latest."""

from collections.abc import Sequence

from bot.pictures.figures import Bracket, Entrant, Pairing
from bot.text.names import name, short_names
from engine.forecast.over import is_over
from engine.model.bracket import Series, bracket, rounds
from engine.model.league import League

_MOST_ROUNDS = 4  # as many as fit side by side
_RESEEDED = "In each round, the best seed left plays the worst"

Round = tuple[Pairing | None, ...]


def has_bracket(league: League) -> bool:
    """Not once the games fail to show how the title was won: by hand, or before a team folded."""
    so_far = list(bracket(league))
    if not (so_far and league.playoffs):
        return False
    whole = set(league.seeds) <= set(league.teams) and all(each.winner for each in so_far[-1])
    return whole or not is_over(league)


def bracket_chart(league: League) -> Bracket:
    """For a league that `has_bracket`."""
    so_far = list(bracket(league))
    seeds = [key for key in league.seeds if key in league.teams]
    byes = 2 ** (rounds(len(seeds)) - len(so_far)) - len(so_far[-1])
    latest: list[Series | str] = [*seeds[:byes], *so_far[-1]]
    tree = [[latest[place] for place in _apart(len(latest))]]
    for earlier in reversed(so_far[:-1]):
        won_by = {series.winner: series for series in earlier}
        pairs = [(each.higher, each.lower) for each in tree[0] if isinstance(each, Series)]
        tree.insert(0, [won_by.get(key, key) for pair in pairs for key in pair])
    played = [tuple(_pairing(league, each) for each in places) for places in tree]
    waiting = [_entrant(league, each) if isinstance(each, str) else None for each in tree[-1]]
    shown = played + _to_come(waiting)
    first = min(len(played) - 1, max(len(shown) - _MOST_ROUNDS, 0))  # the latest is always shown
    champion = league.teams.get(league.champion or "")
    return Bracket(
        title=f"The {league.year} playoffs",
        subtitle=f"Champions: {name(champion.name)}" if champion else _RESEEDED,
        rounds=tuple(shown[first : first + _MOST_ROUNDS]),
    )


def _apart(count: int) -> list[int]:
    """An order of places in which the favourites meet last."""
    order = [0]
    while len(order) < count:
        order = [each for place in order for each in (place, 2 * len(order) - 1 - place)]
    return order


def _to_come(teams: Sequence[Entrant | None]) -> list[Round]:
    if len(teams) < 2:
        return []
    pairings = tuple(zip(teams[::2], teams[1::2], strict=True))
    return [pairings, *_to_come([None] * len(pairings))]


def _pairing(league: League, series: Series | str) -> Pairing | None:
    """A team's id in place of a series is a bye."""
    if isinstance(series, str):
        return None
    return _entrant(league, series.higher, series), _entrant(league, series.lower, series)


def _entrant(league: League, key: str, series: Series | None = None) -> Entrant:
    return Entrant(
        seed=league.seeds.index(key) + 1,
        name=short_names(league)[key],
        colour=league.teams[key].colour,
        wins=series.wins(key) if series and series.games else None,
        out=series is not None and series.winner not in (None, key),
    )
