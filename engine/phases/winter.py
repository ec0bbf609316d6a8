"""Ageing, the manager check and re-signing (1.4, phase 11), and then the Hall of Fame."""

from collections.abc import Iterator

from engine.events import WentUnsigned
from engine.front_office.contracts import ask_offers, count_down_contracts, re_sign
from engine.front_office.managers import evaluate_managers
from engine.honours.hall import induct
from engine.league.decisions import YES, Decision, Topic
from engine.turn import Stage, Turn


def _ask_approval(turn: Turn) -> Iterator[Decision]:
    if turn.settings.approve_winter:
        yield Decision(topic=Topic.WINTER, options=(YES,), default=None)


def _age_everyone(turn: Turn) -> None:
    for _, man in turn.league.everyone():
        man.age += 1


def _thin_pool(turn: Turn) -> None:
    """A man whom nobody signs gives up in the end, or the pool would grow for ever."""
    staying = []
    for player in turn.league.free_agents:
        player.winters_unsigned += 1
        if player.winters_unsigned < turn.rules.market.winters_unsigned:
            staying.append(player)
        else:
            turn.report(WentUnsigned(player=turn.who(player)))
    turn.league.free_agents = staying


STAGES = (
    Stage(_age_everyone, _ask_approval),
    Stage(_thin_pool),
    Stage(evaluate_managers),
    Stage(count_down_contracts),
    Stage(re_sign, ask_offers),
    Stage(induct, bookkeeping=True),
)
