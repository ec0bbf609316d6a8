"""Chains of moves: an arrival, those whom it displaces, and the teams that sign them in turn."""

from collections.abc import Sequence

from engine.events import CallUp, Event, PlayerSnapshot, PositionChange, Release, Signing, Traded

Move = CallUp | Signing | Traded | PositionChange | Release

_MOST_ARRIVALS = 2  # in a chain: a longer one could not be followed
_OWN_STORY_WORTH = 4.5  # from which a released player's next team is a story in itself


def find_chains(events: Sequence[Event]) -> list[list[Move]]:
    """Group the moves among these events into chains, each in the order of its moves."""
    chains: list[list[Move]] = []
    released_in: dict[str, list[Move]] = {}  # by player id
    chain: list[Move] = []
    for move in (event for event in events if isinstance(event, Move)):
        if isinstance(move, Signing):
            chain = released_in.get(move.player.id, [])
            chain = chain if _has_room(chain) else []
        elif not _makes_room_for(move, chain):
            chain = []
        if not chain:
            chains.append(chain)
        chain.append(move)
        if isinstance(move, Release) and move.player.worth < _OWN_STORY_WORTH:
            released_in[move.player.id] = chain
    return chains


def players_in(move: Move) -> Sequence[PlayerSnapshot]:
    return move.sent + move.received if isinstance(move, Traded) else [move.player]


def _arrivals(chain: Sequence[Move]) -> list[Move]:
    return [move for move in chain if isinstance(move, CallUp | Signing | Traded)]


def _has_room(chain: Sequence[Move]) -> bool:
    """Return whether a chain can take one more signing. One that has a trade takes none."""
    arrivals = _arrivals(chain)
    return len(arrivals) < _MOST_ARRIVALS and not any(isinstance(each, Traded) for each in arrivals)


def _makes_room_for(move: Move, chain: Sequence[Move]) -> bool:
    """Return whether a move is a result of a chain's latest arrival."""
    is_forced = isinstance(move, PositionChange) or (
        isinstance(move, Release) and move.reason == "roster"
    )
    return is_forced and any(
        move.team in (arrival.team, getattr(arrival, "partner", None))
        for arrival in _arrivals(chain)[-1:]
    )
