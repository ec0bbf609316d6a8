"""Events about trades, and the offers that lead to them."""

from dataclasses import dataclass
from typing import Literal

from engine.events.base import Event, PlayerSnapshot, PrivateEvent
from engine.model.decisions import Trade


@dataclass(slots=True, kw_only=True)
class Traded(Event):
    """Two teams made a trade (8). `gives` and `gets` are the best player on each side."""

    kind = "trade"
    partner: str
    gives: PlayerSnapshot
    gets: PlayerSnapshot
    talks: str  # the dice of the talks, which may have been rolled in an earlier run
    also_gives: tuple[PlayerSnapshot, ...] = ()
    also_gets: tuple[PlayerSnapshot, ...] = ()

    @property
    def sent(self) -> tuple[PlayerSnapshot, ...]:
        return self.gives, *self.also_gives

    @property
    def received(self) -> tuple[PlayerSnapshot, ...]:
        return self.gets, *self.also_gets


TradeObstacle = Literal["gone", "injured", "slot", "cap"]
TradeEnding = Literal[
    TradeObstacle, "refused", "rejected", "lapsed", "deadline", "outdated", "withdrawn"
]
# Why a computer GM says no. The first five are about the players, and the last two are not.
Objection = Literal[
    "grades", "contending", "rebuilding", "best_player", "overpaying", "wary", "talks", "dealt"
]


@dataclass(slots=True, kw_only=True)
class TradeCalledOff(Event):
    """A trade that both GMs had agreed to has been called off."""

    kind = "trade_off"
    trade: Trade
    reason: TradeEnding


@dataclass(slots=True, kw_only=True)
class OfferMade(PrivateEvent):
    """A team offered a trade, which now waits for the other GM or the commissioner."""

    kind = "offer_made"
    trade: Trade
    replaces: Trade | None  # the offer that was open between the two teams


@dataclass(slots=True, kw_only=True)
class OfferEnded(PrivateEvent):
    """An offer closed with no trade. `team` is the one that ended it, if one did."""

    kind = "offer_ended"
    trade: Trade
    reason: TradeEnding


@dataclass(slots=True, kw_only=True)
class OfferRefused(PrivateEvent):
    """A computer GM turned down a team's offer, for one reason or two."""

    kind = "offer_refused"
    trade: Trade
    player: PlayerSnapshot  # the best of those whom he was asked for
    objections: tuple[Objection, ...]


@dataclass(slots=True, kw_only=True)
class OthersWouldTalk(PrivateEvent):
    """A team that one computer GM will not deal with learned which others would."""

    kind = "others_would_talk"
    partners: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class PriceNamed(PrivateEvent):
    """A computer GM told a team what it would take to get some of his players."""

    kind = "price_named"
    partner: str
    wanted: tuple[PlayerSnapshot, ...]
    trade: Trade | None  # None if nothing that the team could give would do
    objection: Objection | None  # why he would not deal just now, even at that price


@dataclass(slots=True, kw_only=True)
class TradeBlockChanged(Event):
    """A GM changed the list of players whom he wants offers for."""

    kind = "trade_block"
    players: tuple[PlayerSnapshot, ...]
    added: tuple[PlayerSnapshot, ...]
