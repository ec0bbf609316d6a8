"""Events: the facts that a step reports, from which the news and the Log are written.

Each `kind` and each field name (or its `json_key`) is part of the `--json` output.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from engine.dice import Roll
from engine.model.box_scores import BoxScore
from engine.model.decisions import Topic, Trade
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.league import Game
from engine.model.play_kinds import PlayKind
from engine.model.players import Attribute, Pitcher, Player, Prospect, Severity
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.statistics import Statistics
from engine.model.teams import GM, ReleasedContract, SeasonFinish, WinLossRecord
from engine.model.totals import Award, AwardBasis, CareerTotals, HallOfFameCandidate
from engine.rules import Rules
from engine.rules.player_value import WORTH_PER_GRADE, player_worth

ReleaseReason = Literal["roster", "cap", "choice"]


class PlayerSnapshot(NamedTuple):
    """A player or prospect as he was at the time of an event."""

    id: str
    name: str
    age: int
    position: str
    worth: float  # on the scale of grades, 1 to 7; a prospect's goes by his potential
    grades: tuple[tuple[Attribute, Grade], ...] = ()
    archetype: Archetype | None = None
    hr_control: HrControl | None = None
    stamina: int | None = None
    potential: int | None = None  # prospects only
    former_team: str | None = None


def snapshot_player(player: Player | Prospect, rules: Rules) -> PlayerSnapshot:
    identity = player.id, player.name, player.age, player.position
    if isinstance(player, Prospect):
        ceiling = float(rules.rookies.ceiling[player.potential])
        return PlayerSnapshot(
            *identity, ceiling, archetype=player.archetype, potential=player.potential
        )
    value, grades = (
        player_worth(player, rules) / WORTH_PER_GRADE,
        tuple(sorted(player.grades.items())),
    )
    if isinstance(player, Pitcher):
        return PlayerSnapshot(
            *identity,
            value,
            grades,
            hr_control=player.hr_control,
            stamina=player.stamina,
            former_team=player.former_team,
        )
    return PlayerSnapshot(
        *identity, value, grades, archetype=player.archetype, former_team=player.former_team
    )


class RatingChange(NamedTuple):
    """A change in a player's rating, or in its ceiling. Levels print as the handbook's words."""

    rating: str
    before: int
    after: int
    ceiling: bool = False


class QualityChange(NamedTuple):
    """A change in one of a team's qualities. `quality` is a field of `Qualities`."""

    team: str
    quality: str
    before: int
    after: int


class InjuryReport(NamedTuple):
    """An injury as it was rolled: how bad, how long, and any lasting harm (7)."""

    severity: Severity
    unit: Literal["days", "starts", "season"]
    length: int = 0
    career_ending: bool = False
    next_season: int = 0  # games
    limb: str | None = None  # rolled only where there may be lasting harm
    harm: tuple[RatingChange, ...] = ()


@dataclass(slots=True, kw_only=True)
class Event:
    """Something that happened in a league. `StepContext.report` fills in the day and rolls."""

    kind: ClassVar[str]

    team: str | None = None  # a team's id, or None for the league and its free agents
    day: int = 0  # the last league day that was over
    rolls: tuple[Roll, ...] = ()
    shifts: tuple[QualityChange, ...] = ()  # what it did to teams' qualities


@dataclass(slots=True, kw_only=True)
class PlayerEvent(Event):
    """An event about one player or prospect."""

    player: PlayerSnapshot


@dataclass(slots=True, kw_only=True)
class PrivateEvent(Event):
    """An event that makes no news and is in no journal. At most its GMs are told of it."""


def public_events(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, PrivateEvent)]


@dataclass(slots=True, kw_only=True)
class AnswerTaken(PrivateEvent):
    """A step acted on a person's answer."""

    kind = "answer_taken"
    topic: Topic
    name: str  # of the prospect whom it was about, if any
    answer: str
    is_default: bool


NoChangeReason = Literal[
    "prospect kept",
    "no tryout",
    "tryout failed",
    "no room",
    "out of the market",
    "nobody signed",
    "talks failed",
    "no deal",
    "manager kept",
    "not flashy",
    "no hof path",
]


@dataclass(slots=True, kw_only=True)
class NoChange(PrivateEvent):
    """A roll left things as they were. It makes no news, but anyone may ask why.

    It must never tell of a person's choice, such as a bid or an offer.
    """

    kind = "no_change"
    reason: NoChangeReason
    name: str = ""  # of the player or manager, if it was about one
    partner: str | None = None


@dataclass(slots=True, kw_only=True)
class NewProspect(PlayerEvent):
    """A prospect joined a team's pipeline (4.5)."""

    kind = "new_prospect"


@dataclass(slots=True, kw_only=True)
class ProspectDropped(PlayerEvent):
    """A team let a prospect go (4.4)."""

    kind = "prospect_dropped"


@dataclass(slots=True, kw_only=True)
class ProspectDeveloped(PlayerEvent):
    """A prospect's potential was evaluated again (4.6)."""

    kind = "prospect_developed"
    story: str
    before: int  # his potential; `player` has the new one


@dataclass(slots=True, kw_only=True)
class CallUp(PlayerEvent):
    """A prospect joined the roster (4.7)."""

    kind = "call_up"
    slot: str
    potential: int
    salary: float
    replaces: PlayerSnapshot | None = None


@dataclass(slots=True, kw_only=True)
class PositionChange(PlayerEvent):
    """A player moved to another slot on his team, or to one from its bench."""

    kind = "position_change"
    before: str
    slot: str
    defense_lost: int = 0  # grades, if he is out of position there
    replaces: PlayerSnapshot | None = None  # who lost the slot to a player from the bench


@dataclass(slots=True, kw_only=True)
class BattingOrderSet(Event):
    """A GM chose who bats first, or with no `players` left the order to the manager."""

    kind = "batting_order"
    players: tuple[PlayerSnapshot, ...]


@dataclass(slots=True, kw_only=True)
class Release(PlayerEvent):
    """A team released a player, to make room on its roster or under its cap, or by choice."""

    kind = "release"
    reason: ReleaseReason
    owed: ReleasedContract | None = None


@dataclass(slots=True, kw_only=True)
class Storyline(PlayerEvent):
    """A Spring Training storyline (5).

    With neither changes nor an injury, its result could not be applied.
    """

    kind = "storyline"
    slot: str
    story: str
    changes: tuple[RatingChange, ...] = ()
    hurt: InjuryReport | None = None


@dataclass(slots=True, kw_only=True)
class NewFreeAgent(PlayerEvent):
    """A newly created player joined the free agents (2.2)."""

    kind = "new_free_agent"


@dataclass(slots=True, kw_only=True)
class Signing(PlayerEvent):
    """A team signed a free agent (6)."""

    kind = "signing"
    slot: str
    salary: float
    years: int
    rivals: tuple[str, ...] = ()  # the teams that were outbid
    replaces: PlayerSnapshot | None = None  # None where the slot was vacant


@dataclass(slots=True, kw_only=True)
class Injured(PlayerEvent):
    """A player was injured in a game (7.1)."""

    kind = "injury"
    slot: str
    hurt: InjuryReport


@dataclass(slots=True, kw_only=True)
class ReturnedFromInjury(PlayerEvent):
    """A player came back from an injury."""

    kind = "return"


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


@dataclass(slots=True, kw_only=True)
class FlashyDefense(Event):
    """A team's defense is Flashy this season (3.3)."""

    kind = "flashy"


@dataclass(slots=True, kw_only=True)
class GamesPlayed(Event):
    """The games that were completed in one step, typed scores included."""

    kind = "games"
    games: tuple[Game, ...]
    boxes: tuple[BoxScore, ...] = field(default=(), repr=False)  # of the play-by-play games


def box_scores_in(events: Iterable[Event]) -> list[BoxScore]:
    """Return the box scores of the games in these events."""
    return [box for event in events if isinstance(event, GamesPlayed) for box in event.boxes]


@dataclass(slots=True, kw_only=True)
class NoHitter(Event):
    """A team's pitchers allowed no hit."""

    kind = "no_hitter"
    game: Game
    pitchers: tuple[str, ...]  # their names
    line: PitchingLine  # of them all
    perfect: bool


@dataclass(slots=True, kw_only=True)
class WalkOff(Event):
    """The home team won on the last play of the game."""

    kind = "walk_off"
    game: Game
    hero: str  # the name of the player at bat
    play: PlayKind
    rbi: int
    inning: int


@dataclass(slots=True, kw_only=True)
class BigGame(Event):
    """A player hit for the cycle, or had many home runs or strikeouts in one game."""

    kind = "big_game"
    game: Game
    hero: str
    feat: Literal["cycle", "homers", "strikeouts"]
    count: int  # of hits, home runs or strikeouts


@dataclass(slots=True, kw_only=True)
class Milestone(PlayerEvent):
    """A player's total for the regular season, or for his career, reached a round number."""

    kind = "milestone"
    game: Game
    column: str  # of his batting or pitching line
    total: int
    career: bool = False


@dataclass(slots=True, kw_only=True)
class RegularSeasonEnded(Event):
    """The last game of the schedule has been played, which settles the seeds."""

    kind = "season_ended"
    seeds: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class PlayoffsSeeded(Event):
    """The playoff teams were seeded."""

    kind = "playoff_field"
    seeds: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class SeriesWon(Event):
    """A team won a playoff series."""

    kind = "series"
    loser: str
    wins: int
    losses: int
    round: int
    rounds: int


@dataclass(slots=True, kw_only=True)
class Champion(Event):
    """A team won the title."""

    kind = "champion"
    runner_up: str | None
    last_title: int | None  # the one before this, if it is on record


@dataclass(slots=True, kw_only=True)
class SeasonClosed(Event):
    """The season is over. It is the cue to archive it, while the league still holds all of it."""

    kind = "season_closed"
    year: int
    finishes: dict[str, SeasonFinish]
    stats: Statistics = field(default_factory=Statistics)  # empty under Instant Results
    playoff_stats: Statistics = field(default_factory=Statistics)


@dataclass(slots=True, kw_only=True)
class AwardWon(PlayerEvent):
    """A player won one of the season's awards."""

    kind = "award"
    award: Award
    basis: AwardBasis
    line: BattingLine | PitchingLine | None  # his season, where it was judged on that
    earlier: int  # awards of any kind, in other years


@dataclass(slots=True, kw_only=True)
class ManagerHonored(Event):
    """A manager was named Manager of the Year."""

    kind = "manager_award"
    manager: str
    record: WinLossRecord
    before: WinLossRecord | None  # the team's, last season


@dataclass(slots=True, kw_only=True)
class Inducted(Event):
    """A player entered the Hall of Fame. `team` is his last."""

    kind = "induction"
    candidate: HallOfFameCandidate = field(metadata={"json_key": "man"})


@dataclass(slots=True, kw_only=True)
class ManagerFired(Event):
    """A team fired its manager (9.2)."""

    kind = "manager_fired"
    manager: str
    story: str
    evaluation: str
    since: int | None  # his first season, if it is on record
    earlier_firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class ManagerHired(Event):
    """A team hired a manager (9.2)."""

    kind = "manager_hired"
    manager: str
    story: str


@dataclass(slots=True, kw_only=True)
class GmFlagged(Event):
    """A GM has fired too many managers in too few seasons, and still has his job (9.3)."""

    kind = "gm_flagged"
    gm: str
    firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class GmReplaced(Event):
    """A team replaced a GM who had fired too many managers (9.3)."""

    kind = "gm_replaced"
    before: GM
    gm: GM
    firings: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class ReSigned(PlayerEvent):
    """A player signed a new contract with his team (11.4)."""

    kind = "re_signing"
    salary: float
    years: int
    raised: bool  # the offer was an improved one, and is more than he was paid


@dataclass(slots=True, kw_only=True)
class ContractEnded(PlayerEvent):
    """A player's contract ran out, and he became a free agent (11.4)."""

    kind = "contract_ended"
    reason: Literal["no offer", "cap", "declined"]


@dataclass(slots=True, kw_only=True)
class Retired(PlayerEvent):
    """A player retired, in winter (10) or through injury (7.2)."""

    kind = "retirement"
    hof_path: bool
    through_injury: bool = False
    career: CareerTotals = field(default_factory=CareerTotals)


@dataclass(slots=True, kw_only=True)
class WentUnsigned(PlayerEvent):
    """A free agent whom nobody signed has left the league."""

    kind = "unsigned"


@dataclass(slots=True, kw_only=True)
class HofPathChanged(PlayerEvent):
    """A player entered or left the Hall of Fame path (10.1.1, 10.2.1)."""

    kind = "hof_path"
    on_path: bool


@dataclass(slots=True, kw_only=True)
class Developed(PlayerEvent):
    """A player's ratings changed over the winter (10)."""

    kind = "development"
    changes: tuple[RatingChange, ...]


@dataclass(slots=True, kw_only=True)
class Breakthrough(Developed):
    """A winter's development that raised a ceiling."""

    kind = "breakthrough"


@dataclass(slots=True, kw_only=True)
class TeamJoined(Event):
    """An expansion team joined the league."""

    kind = "expansion"


@dataclass(slots=True, kw_only=True)
class NewYear(Event):
    """The league moved on to a new year."""

    kind = "new_year"
    year: int
