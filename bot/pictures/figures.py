"""What a picture shows, as data that can wait in the State tab with its post."""

from pydantic import Field

from bot.pictures.stored import StoredModel


class GraphLine(StoredModel):
    """One line of a graph."""

    name: str
    note: str = ""  # follows the name, at the line's end
    color: str = Field(default="", alias="colour")  # RRGGBB
    values: tuple[float | None, ...]  # one for each x


class Panel(StoredModel):
    """One plot of a graph, such as a division's."""

    title: str = ""
    lines: tuple[GraphLine, ...]  # best first: in a crowd, only the first few are named
    ticks: dict[int, str]  # labels on the y axis, which runs from the lowest to the highest


class Graph(StoredModel):
    """A line graph whose panels share an x axis."""

    title: str
    subtitle: str
    xs: tuple[int, ...]
    x_ticks: dict[int, str]
    panels: tuple[Panel, ...]
    dotted: bool = False  # each point is marked


class Entrant(StoredModel):
    """A team in one series of a bracket."""

    seed: int
    name: str
    color: str = Field(default="", alias="colour")
    wins: int | None = None  # None until the series begins
    out: bool = False  # it has lost the series


Pairing = tuple[Entrant | None, Entrant | None]  # None is still to be decided


class Bracket(StoredModel):
    """A playoff bracket."""

    title: str
    subtitle: str
    # Each round has half the places of the one before. A place is None where its team has a bye.
    rounds: tuple[tuple[Pairing | None, ...], ...]


class CardTable(StoredModel):
    """A table on the card for a game at the table."""

    headings: tuple[str, ...] = ()
    widths: tuple[int, ...]  # each column's share
    rows: tuple[tuple[str, ...], ...]
    marked: str | None = None  # the first cell of a row that stands out


class CardSide(StoredModel):
    """One team's half of that card."""

    name: str
    role: str  # stands in for a name that the font cannot draw
    color: str
    tables: tuple[CardTable, ...]
    note: str = ""


class TableCard(StoredModel):
    """A page to print for a game at the table."""

    title: str
    subtitle: str
    sides: tuple[CardSide, CardSide]  # visitors first
    notes: tuple[str, ...]


class ChampionCard(StoredModel):
    """A team's title, and the final that won it."""

    team: str
    color: str
    year: int
    record: str
    opponent: str
    scores: tuple[tuple[int, int], ...]  # the champion's runs first


class TradedPlayer(StoredModel):
    """A player in the picture of a trade."""

    name: str
    position: str
    age: int


class TradeSide(StoredModel):
    """A team in the picture of a trade, and whom it gets."""

    team: str
    color: str
    gets: tuple[TradedPlayer, ...]


class TradeCard(StoredModel):
    """A trade."""

    teams: tuple[TradeSide, TradeSide]
    when: str


class FarewellCard(StoredModel):
    """The end of a player's career."""

    player: str
    position: str
    age: int
    team: str
    color: str
    career: tuple[str, ...]  # a line for each thing that he did


Picture = Graph | Bracket | TableCard | ChampionCard | TradeCard | FarewellCard
