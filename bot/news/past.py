"""The kinds of earlier event that stories recall.

Each `kind` and each field's name is stored in books, and a field holds only what JSON can.
"""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from engine.model.teams import WinLossRecord

KINDS: dict[str, type["PastEvent"]] = {}


@dataclass(frozen=True, kw_only=True)
class PastEvent:
    """Something that happened, or was reported. Its `kind` is that of its event or its story."""

    kind: ClassVar[str]
    years_kept: ClassVar[int]

    year: int
    team: str = ""  # ids, as everywhere in the news
    rival: str = ""
    subject: str = ""  # a player's id, or the name of a manager
    entry: int = 0  # of the step that it came from, by which undo takes it back

    def __init_subclass__(cls, *, kind: str = "", years_kept: int = 0) -> None:
        cls.kind, cls.years_kept = kind, years_kept
        if kind:
            KINDS[kind] = cls


@dataclass(frozen=True, kw_only=True)
class _WithRecord(PastEvent):
    wins: int
    losses: int

    @property
    def record(self) -> WinLossRecord:
        return WinLossRecord(self.wins, self.losses)


# Teams.


@dataclass(frozen=True, kw_only=True)
class Expectation(PastEvent, kind="season_preview", years_kept=1):
    """What the season's preview predicted for a team. The favorite's comes first."""

    wins: int


@dataclass(frozen=True, kw_only=True)
class Season(_WithRecord, kind="season_closed", years_kept=12):
    """How a team's season ended."""

    playoffs: bool


@dataclass(frozen=True, kw_only=True)
class BestSeason(_WithRecord, kind="best_season", years_kept=100):
    """A season that was the best on record when it ended."""


@dataclass(frozen=True, kw_only=True)
class PlayoffField(PastEvent, kind="playoff_field"):
    """The seeds, as they were announced."""

    seeds: list[str]


@dataclass(frozen=True, kw_only=True)
class Series(PastEvent, kind="series", years_kept=6):
    """A playoff series that `team` won against `rival`."""

    round: str  # as a story calls it
    trailed: str  # the worst that the winner stood, such as "3-1", if it was two games or more


@dataclass(frozen=True, kw_only=True)
class Title(PastEvent, kind="champion", years_kept=50):
    """A championship. `rival` lost the final."""


@dataclass(frozen=True, kw_only=True)
class PowerRankings(PastEvent, kind="games"):
    """The order of the teams in a weekly column."""

    order: list[str]


# Managers.


@dataclass(frozen=True, kw_only=True)
class Hiring(PastEvent, kind="manager_hired", years_kept=2):
    """A manager was hired, after the season of `year`."""


@dataclass(frozen=True, kw_only=True)
class HotSeat(_WithRecord, kind="hot_seat", years_kept=2):
    """A story doubted that a manager would keep his job."""

    step: str
    is_own_story: bool = True  # and not one line of the list at the season's end


@dataclass(frozen=True, kw_only=True)
class Firing(_WithRecord, kind="firing", years_kept=5):
    """A manager lost his job, after a season with this record."""

    gm: str
    seasons: int  # or 0 if it is not known when he came
    was_fired: bool  # and did not leave by agreement, or for his health


# Trades.


@dataclass(frozen=True, kw_only=True)
class Rumor(PastEvent, kind="rumors"):
    """A team was said to be buying or selling. `subject` is a seller's best veteran."""

    is_buying: bool
    need: str = ""  # a buyer's: SP, RP, CL or "bat"


@dataclass(frozen=True, kw_only=True)
class Trade(PastEvent, kind="trade", years_kept=3):
    """A trade between `team` and `rival`. `subject` is the key of its poll."""

    gets: dict[str, str]  # the players' names by id, best first
    gives: dict[str, str]
    at_deadline: bool = False

    def reversed(self) -> "Trade":
        """Return the trade as the other team made it."""
        return replace(self, team=self.rival, rival=self.team, gets=self.gives, gives=self.gets)


# Players.


@dataclass(frozen=True, kw_only=True)
class NewProspect(PastEvent, kind="new_prospect", years_kept=3):
    """A prospect joined a team's farm."""

    billing: float  # on the scale of grades


@dataclass(frozen=True, kw_only=True)
class ProspectReport(PastEvent, kind="prospect_developed", years_kept=1):
    """A story told of a prospect's rise or fall."""

    rose: bool
    potential: int  # after it


@dataclass(frozen=True, kw_only=True)
class CallUp(PastEvent, kind="call_up", years_kept=4):
    """A prospect reached the majors."""

    billing: float


@dataclass(frozen=True, kw_only=True)
class Storyline(PastEvent, kind="storyline", years_kept=2):
    """A Spring Training storyline changed a player's rating, or `all` of them."""

    rating: str
    rose: bool


@dataclass(frozen=True, kw_only=True)
class FollowUp(PastEvent, kind="spring_follow_up"):
    """A story came back to a player's spring."""


@dataclass(frozen=True, kw_only=True)
class Injury(PastEvent, kind="injury", years_kept=2):
    """A major injury."""

    ended_season: bool


@dataclass(frozen=True, kw_only=True)
class Signing(PastEvent, kind="signing", years_kept=1):
    """A team signed a free agent."""


@dataclass(frozen=True, kw_only=True)
class Release(PastEvent, kind="release", years_kept=3):
    """A team released a player."""


@dataclass(frozen=True, kw_only=True)
class ContractEnded(PastEvent, kind="contract_ended", years_kept=2):
    """A player left a team at the end of his contract."""


@dataclass(frozen=True, kw_only=True)
class Award(PastEvent, kind="award", years_kept=20):
    """A player won an award."""

    award: str


@dataclass(frozen=True, kw_only=True)
class LinesUsed(PastEvent, kind="lines", years_kept=2):
    """The wording that an edition used, so that later ones choose other lines."""

    lines: list[int] = field(default_factory=list)
