"""Charts: TOML checked against a model, each marked with where it came from."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from config.data import shipped
from engine.model.grades import Grade
from engine.rules.loading import checked, read_toml
from engine.tables import Listed

T = TypeVar("T")
Charts = TypeVar("Charts", bound=BaseModel)

PLAYER = "player"  # among an owner's charts, the table that holds single cards


class Part(BaseModel):
    """A game's set of charts, or a cell of one."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Chart(Part):
    source: Literal["printed", "derived", "owner"]


def rolls(low: int, high: int) -> BeforeValidator:
    """For `Annotated[dict[int, Cell], rolls(1, 20)]`: rows such as "1-3", "4" and "5+"."""

    class Rows(Listed[object]):
        possible = tuple(range(low, high + 1))

    def spread(rows: object) -> dict[int, object]:
        if not isinstance(rows, Mapping):
            raise ValueError(f"this should be a table of the rolls {low} to {high}")
        return dict(zip(Rows.possible, Rows(rows).results, strict=True))

    return BeforeValidator(spread)


def _every_grade(cells: dict[Grade, T]) -> dict[Grade, T]:
    if gaps := [grade for grade in Grade if grade not in cells]:
        raise ValueError(f"no row covers the grade {gaps[0]}")
    return cells


ByGrade = Annotated[dict[Annotated[Grade, BeforeValidator(Grade)], T], AfterValidator(_every_grade)]


def load_charts(model: type[Charts], *files: str, own_charts: str = "") -> Charts:
    """The charts in these files of config/games, such as "deadball/printed", and an owner's."""
    charts: dict[str, Any] = {}
    for file in files:
        charts |= shipped("games", *f"{file}.toml".split("/"))
    for name, chart in read_toml(own_charts).items():
        if name != PLAYER:
            charts[name] = chart | {"source": "owner"} if isinstance(chart, dict) else chart
    return checked(model, charts, "chart or entry")
