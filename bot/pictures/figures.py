"""What a picture shows, as data that can wait in the State tab with its post."""

from pydantic import BaseModel, ConfigDict


class _Figure(BaseModel):
    model_config = ConfigDict(frozen=True)


class Line(_Figure):
    name: str
    note: str = ""  # follows the name, at the line's end
    colour: str = ""  # RRGGBB
    values: tuple[float | None, ...]  # one for each x


class Panel(_Figure):
    title: str = ""
    lines: tuple[Line, ...]  # best first: in a crowd, only the first few are named
    ticks: dict[int, str]  # up its side, which spans them


class Graph(_Figure):
    title: str
    subtitle: str
    xs: tuple[int, ...]
    x_ticks: dict[int, str]
    panels: tuple[Panel, ...]
    dotted: bool = False  # each point is marked


class Entrant(_Figure):
    seed: int
    name: str
    colour: str = ""
    wins: int | None = None  # None until the series begins
    out: bool = False


Pairing = tuple[Entrant | None, Entrant | None]  # None is still to be decided


class Bracket(_Figure):
    title: str
    subtitle: str
    # The places of each round, which halve. A place is empty where its team has a bye.
    rounds: tuple[tuple[Pairing | None, ...], ...]


Picture = Graph | Bracket
