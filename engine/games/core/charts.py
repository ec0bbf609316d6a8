"""Loading a rule set's charts: TOML checked against a model, each marked with its source."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from config.data import load_shipped_toml
from engine.model.grades import Grade
from engine.rules.loading import read_toml, validate_model
from engine.tables import DiceTable

T = TypeVar("T")
ChartsT = TypeVar("ChartsT", bound=BaseModel)

PLAYER_TABLE = "player"  # among an owner's charts, the table that holds single cards


class ChartModel(BaseModel):
    """The frozen, strict base of a set of charts, one chart, or one cell."""

    # Only a whole set of charts is ever checked, so its parts need no validators of their own.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Chart(ChartModel):
    """One chart, which is as printed, derived by this project, or typed in by an owner."""

    source: Literal["printed", "derived", "owner"]


def roll_table(low: int, high: int) -> BeforeValidator:
    """Return a validator that expands rows such as "1-3", "4" and "5+" into one entry a roll.

    Use it as `Annotated[dict[int, Cell], roll_table(1, 20)]`.
    """

    class RollRows(DiceTable[object]):
        """A table that must cover each roll from `low` to `high`."""

        possible = tuple(range(low, high + 1))

    def expand(rows: object) -> dict[int, object]:
        if not isinstance(rows, Mapping):
            raise ValueError(f"this should be a table of the rolls {low} to {high}")
        return dict(zip(RollRows.possible, RollRows(rows).results, strict=True))

    return BeforeValidator(expand)


def _require_every_grade(cells: dict[Grade, T]) -> dict[Grade, T]:
    if gaps := [grade for grade in Grade if grade not in cells]:
        raise ValueError(f"no row covers the grade {gaps[0]}")
    return cells


# Not `Grade` itself, since from Python 3.12 pydantic refuses an enum's signature.
ParsedGrade = Annotated[Grade, BeforeValidator(lambda label: Grade(label))]
ByGrade = Annotated[dict[ParsedGrade, T], AfterValidator(_require_every_grade)]


def load_charts(model: type[ChartsT], *files: str, own_charts: str = "") -> ChartsT:
    """Load these files of config/games, such as "deadball/printed", with an owner's on top."""
    charts: dict[str, Any] = {}
    for file in files:
        charts |= load_shipped_toml("games", *f"{file}.toml".split("/"))
    for name, chart in read_toml(own_charts).items():
        if name != PLAYER_TABLE:
            charts[name] = chart | {"source": "owner"} if isinstance(chart, dict) else chart
    return validate_model(model, charts, "chart or entry")


def with_changes(charts: ChartsT, **changes: Mapping[str, object]) -> ChartsT:
    """Return the charts with these entries changed, by chart. An owner's chart stays as typed."""
    changed = {
        name: chart.model_copy(update=entries)
        for name, entries in changes.items()
        if (chart := getattr(charts, name)).source != "owner"
    }
    return charts.model_copy(update=changed)
