"""The runs that are recorded. Those of one Sheet follow each other, and each replays alone."""

from dataclasses import dataclass
from datetime import UTC, datetime

MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)
SUNDAY_EVENING = datetime(2027, 3, 7, 18, tzinfo=UTC)


@dataclass(frozen=True)
class Run:
    name: str
    commands: tuple[str, ...]  # as typed, but for the book and {channel}
    now: datetime = MONDAY
    as_bot: bool = False  # else by webhook


# For a Sheet made from tests/workbooks/clean.xlsx.
ADOPT = (
    Run("adopt", ("adopt --seed 1 --games 20",)),
    Run("advance-to-the-quarter-mark", ("advance --until quarter",)),
)
# For an empty Sheet.
NEW = (
    Run("new", ("new --teams 4 --games 8 --seed 1", "set run_at '0 18 * * sun'")),
    Run("tick-as-the-bot", ("set news_channel {channel}", "tick"), SUNDAY_EVENING, as_bot=True),
    Run("undo-as-the-bot", ("undo",), SUNDAY_EVENING, as_bot=True),
)
RUNS = ADOPT + NEW
