"""Build the picture of the playoff bracket.

Teams may be seeded again each round, so the tree is built backward from the latest round.
"""

from collections.abc import Sequence

from bot.pictures.figures import Bracket, Entrant, Pairing
from bot.text.names import display_name, short_names
from engine.forecast.season_end import is_season_over
from engine.model.bracket import Series, is_reseeded, playoff_bracket, round_count, seed_number
from engine.model.league import League

_MAX_ROUNDS = 4  # as many as fit side by side
_RESEEDED = "In each round, the best seed left plays the worst"
_FIXED = "Teams are seeded within their own league"

Round = tuple[Pairing | None, ...]


def has_bracket(league: League) -> bool:
    """Return whether there is a bracket to draw.

    There is none once the games fail to show how the title was won: the playoffs were played by
    hand, or a team in them has since folded.
    """
    so_far = list(playoff_bracket(league))
    if not (so_far and league.playoffs):
        return False
    complete = set(league.seeds) <= set(league.teams) and all(each.winner for each in so_far[-1])
    return complete or not is_season_over(league)


def bracket_chart(league: League) -> Bracket:
    """Return the bracket of a league for which `has_bracket` is true."""
    so_far = list(playoff_bracket(league))
    seeds = [key for key in league.seeds if key in league.teams]
    byes = 2 ** (round_count(len(seeds)) - len(so_far)) - len(so_far[-1])
    latest: list[Series | str] = [*seeds[:byes], *so_far[-1]]
    tree = [[latest[place] for place in _seeding_order(len(latest))]]
    for earlier in reversed(so_far[:-1]):
        won_by = {series.winner: series for series in earlier}
        pairs = [(each.higher, each.lower) for each in tree[0] if isinstance(each, Series)]
        tree.insert(0, [won_by.get(key, key) for pair in pairs for key in pair])
    played = [tuple(_pairing(league, each) for each in places) for places in tree]
    waiting = [_entrant(league, each) if isinstance(each, str) else None for each in tree[-1]]
    shown = played + _future_rounds(waiting)
    first = min(len(played) - 1, max(len(shown) - _MAX_ROUNDS, 0))  # the latest is always shown
    champion = league.teams.get(league.champion or "")
    method = _RESEEDED if is_reseeded(league) else _FIXED
    return Bracket(
        title=f"The {league.year} playoffs",
        subtitle=f"Champions: {display_name(champion.name)}" if champion else method,
        rounds=tuple(shown[first : first + _MAX_ROUNDS]),
    )


def _seeding_order(count: int) -> list[int]:
    """Return an order of places in which the favorites meet last."""
    order = [0]
    while len(order) < count:
        order = [each for place in order for each in (place, 2 * len(order) - 1 - place)]
    return order


def _future_rounds(teams: Sequence[Entrant | None]) -> list[Round]:
    """Return the rounds still to be played, starting with these teams."""
    if len(teams) < 2:
        return []
    pairings = tuple(zip(teams[::2], teams[1::2], strict=True))
    return [pairings, *_future_rounds([None] * len(pairings))]


def _pairing(league: League, series: Series | str) -> Pairing | None:
    """Return the two sides of a series, or None for a bye, which is given as a team's id."""
    if isinstance(series, str):
        return None
    return _entrant(league, series.higher, series), _entrant(league, series.lower, series)


def _entrant(league: League, key: str, series: Series | None = None) -> Entrant:
    return Entrant(
        seed=seed_number(league, key),
        name=short_names(league)[key],
        color=league.teams[key].color,
        wins=series.wins(key) if series and series.games else None,
        out=series is not None and series.winner not in (None, key),
    )
