"""The runs that are recorded. Those of one Sheet follow each other, and each replays alone."""

from dataclasses import dataclass
from datetime import UTC, datetime

MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)
SUNDAY_EVENING = datetime(2027, 3, 7, 18, tzinfo=UTC)


@dataclass(frozen=True)
class RecordedRun:
    """The commands of one cassette, and the time and the Discord route that they run with."""

    name: str
    commands: tuple[str, ...]  # as typed, but for the book and {channel}
    now: datetime = MONDAY
    as_bot: bool = False  # else by webhook


# For a Sheet made from tests/workbooks/clean.xlsx.
ADOPT = (
    RecordedRun("adopt", ("adopt --seed 1 --games 20",)),
    RecordedRun("advance-to-the-quarter-mark", ("advance --until quarter",)),
)
# For an empty Sheet.
NEW = (
    RecordedRun("new", ("new --teams 4 --games 8 --seed 1", "set run_at '0 18 * * sun'")),
    RecordedRun(
        "tick-as-the-bot", ("set news_channel {channel}", "tick"), SUNDAY_EVENING, as_bot=True
    ),
    RecordedRun("undo-as-the-bot", ("undo",), SUNDAY_EVENING, as_bot=True),
)
RUNS = ADOPT + NEW
