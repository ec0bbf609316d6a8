"""Build the pictures of a league's moments: a title, a big trade and a farewell.

Each takes plain facts. Colors are RRGGBB, and any text may be too long: it is cut as it is drawn.
"""

from collections.abc import Sequence

from bot.pictures.figures import ChampionCard, FarewellCard, TradeCard, TradedPlayer, TradeSide

MAX_FAREWELL_LINES = 4

PlayerFacts = tuple[str, str, int]  # his name, his position in short such as SS, and his age
TeamFacts = tuple[str, str, Sequence[PlayerFacts]]  # its name, its color, and whom it gets


def champion_card(
    team: str,
    color: str,
    year: int,
    record: str = "",
    opponent: str = "",
    scores: Sequence[tuple[int, int]] = (),
) -> ChampionCard:
    """Return the picture of a title, for a season whose `record` was such as "98-64".

    `scores` are the final's games in order, each with the champion's runs first.
    """
    return ChampionCard(
        team=team, color=color, year=year, record=record, opponent=opponent, scores=tuple(scores)
    )


def trade_card(first: TeamFacts, second: TeamFacts, when: str = "") -> TradeCard:
    """Return the picture of a trade. `when` is such as "2027 trade deadline"."""
    return TradeCard(teams=(_trade_side(*first), _trade_side(*second)), when=when)


def _trade_side(team: str, color: str, gets: Sequence[PlayerFacts]) -> TradeSide:
    players = (TradedPlayer(name=name, position=position, age=age) for name, position, age in gets)
    return TradeSide(team=team, color=color, gets=tuple(players))


def farewell_card(
    player: str, position: str, age: int, team: str, color: str, lines: Sequence[str] = ()
) -> FarewellCard:
    """Return the picture of a retirement, with `lines` that say what the career amounted to.

    `position` is in short, such as SS. A free agent's `team` and `color` are empty.
    """
    career = tuple(lines[:MAX_FAREWELL_LINES])
    return FarewellCard(
        player=player, position=position, age=age, team=team, color=color, career=career
    )
