"""A team as it is handed to a game (`GameRoster`), and as it stands during one (`ActiveTeam`)."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, Self

from engine.games.core.batting_order import fill_order, named_slots
from engine.games.core.choices import Manager, PitcherExit
from engine.games.core.players import ActivePitcher, Batter, CardT, Rest, Role
from engine.games.core.plays import POSITIONS
from engine.games.core.profiles import PlayerProfile, hitter_profile, pitcher_profile, stand_in
from engine.games.core.trace import SubstitutionReason
from engine.model.box_scores import BatterEntry, PitcherEntry, TeamBox
from engine.model.players import Hitter, Pitcher
from engine.model.positions import DH, FIELDERS
from engine.model.stat_lines import PitchingLine
from engine.model.teams import BallparkQuality, Team
from engine.rules.lineups import Lineup


@dataclass(slots=True)
class GameRoster:
    """The players, the ballpark and the manager that a team brings to a game.

    One may serve for many games, so change it only with `replace`. Frozen, it is slow to make.
    """

    name: str
    hitters: Mapping[str, Hitter]  # by slot; without a DH the pitcher bats
    starter: Pitcher
    other_starters: Sequence[Pitcher] = ()  # the first choice for an emergency comes first
    relievers: Sequence[Pitcher] = ()
    closer: Pitcher | None = None
    ballpark: BallparkQuality = BallparkQuality.NEUTRAL
    rest: Mapping[str, Sequence[int]] = field(default_factory=dict)  # `Rest`, by player id
    manager: Manager | None = None  # the computer, unless given
    batting_order: tuple[str, ...] = ()  # slots, leadoff first; the computer places the others
    bench: Sequence[Hitter] = ()
    resting: Sequence[Hitter] = ()  # they have the day off, unless someone is hurt
    days_saved: Mapping[str, int] | None = None  # in a replay, by starter's id; see `ActivePitcher`
    profiles: Mapping[str, PlayerProfile] = field(default_factory=dict)  # any already known, by id

    @classmethod
    def from_lineup(
        cls,
        team: Team,
        lineup: Lineup,
        starter: str,
        rest: Mapping[str, Sequence[int]],
        manager: Manager | None = None,
        profiles: Mapping[str, PlayerProfile] | None = None,
    ) -> Self:
        """Start the pitcher in the slot `starter`, with the other starters in their turn.

        A player who is out of position pays the game's own penalty, in place of the handbook's.
        """
        hitters = lineup.batters
        for slot, player in lineup.batters.items():
            own = team.roster.get(slot) if player.out_of_position == slot else None
            if isinstance(own, Hitter) and own.id == player.id:
                hitters = hitters | {slot: own}
        turn = list(lineup.rotation).index(starter)
        rotation = list(lineup.rotation.values())
        return cls(
            name=team.name,
            hitters=hitters,
            starter=rotation[turn],
            other_starters=rotation[turn + 1 :] + rotation[:turn],
            relievers=list(lineup.bullpen.values()),
            closer=lineup.closer,
            ballpark=team.ballpark_quality,
            rest=rest,
            manager=manager,
            batting_order=named_slots(team, hitters) if team.batting_order else (),
            profiles=profiles or {},
        )

    @property
    def pitchers(self) -> list[Pitcher]:
        closer = [self.closer] if self.closer else []
        return [self.starter, *self.other_starters, *self.relievers, *closer]

    def profiles_of(self, hitters: Iterable[Hitter]) -> list[PlayerProfile]:
        known = self.profiles
        return [known.get(player.id) or hitter_profile(player) for player in hitters]

    def activate(self, player: Pitcher, role: Role, day: int) -> ActivePitcher:
        """Return one of the team's pitchers as he stands on this day."""
        known = self.profiles.get(player.id)  # a two-way player's is that of a hitter
        profile = known if known and known.pitches else pitcher_profile(player)
        pitcher = ActivePitcher(player.id, player.name, profile, role)
        if rest := self.rest.get(player.id):
            pitcher.load_rest(rest, day)
        if self.days_saved:
            pitcher.days_saved = self.days_saved.get(player.id, 0)
        return pitcher

    def is_rested(self, player_id: str, day: int) -> bool:
        _, ready, _, _ = self.rest.get(player_id, (0, day, 0, 0))
        return ready <= day

    def choose_starter(self, day: int, may_start: Callable[[PlayerProfile], bool]) -> ActivePitcher:
        """Return the named starter or, if he cannot go, the best rested of the others who may."""
        named = self.activate(self.starter, "starter", day)
        if not named.days_short and may_start(named.profile):
            return named
        others = (self.activate(player, "starter", day) for player in self.other_starters)
        return min(
            (named, *others), key=lambda each: (not may_start(each.profile), each.days_short)
        )


_FOR_THE_PITCHER = "PH"  # the slot of a player who has only the pitcher's turn at bat
_LISTED_AS: dict[SubstitutionReason, str] = {"pinch hitter": "PH", "pinch runner": "PR"}


@lru_cache(1024)
def _batting_order(
    slots: tuple[str, ...],
    profiles: tuple[PlayerProfile, ...],
    named: tuple[str, ...],
    card: Callable[[PlayerProfile], CardT],
) -> list[tuple[int, str, int | None, PlayerProfile, CardT]]:
    """Return each spot in the order with its slot, position number, profile and card."""
    if set(slots) - {DH} != set(FIELDERS):
        raise ValueError(f"a team needs a player at each position, and has only {slots}")
    players = dict(zip(slots, profiles, strict=True))
    return [
        (spot, slot, POSITIONS.get(slot), players[slot], card(players[slot]))
        for spot, slot in enumerate(fill_order(players, named), 1)
    ]


class ActiveTeam(Generic[CardT]):
    """A team during a game: its batting order, fielders, pitchers and running totals."""

    pitcher: ActivePitcher

    def __init__(
        self,
        roster: GameRoster,
        manager: Manager,
        card: Callable[[PlayerProfile], CardT],
        day: int,
        may_start: Callable[[PlayerProfile], bool],
    ) -> None:
        self.roster = roster
        self.name = roster.name
        self.manager = manager
        self._card = card
        self._day = day
        self._bullpen: list[ActivePitcher] | None = None

        profiles = tuple(roster.profiles_of(roster.hitters.values()))
        self.order: list[Batter[CardT]] = []
        self.fielders: dict[int, Batter[CardT]] = {}
        order = _batting_order(tuple(roster.hitters), profiles, roster.batting_order, card)
        for spot, slot, number, profile, rated in order:
            batter = Batter(profile.id, profile.name, slot, profile, rated, spot)
            self.order.append(batter)
            if number:
                self.fielders[number] = batter
        self.batters = self.order.copy()  # everyone who has played
        self.bench = roster.profiles_of(roster.bench)  # those who have not
        self.pinch_players: dict[Batter[CardT], str] = {}  # with what a box score calls each
        self.pitchers: list[ActivePitcher] = []  # in order of appearance
        self.up = 0  # an index into the order
        self.runs = 0
        self.innings: list[int] = []  # runs in each
        self.errors = 0
        self.left_on_base = 0
        self.hurt: dict[str, int] = {}  # the days that each injured player will miss, by id
        self.rest: dict[str, Rest] = {}  # once the game is over, for those who pitched
        self.pitcher_gone: PitcherExit = ""
        self.bring_in(roster.choose_starter(day, may_start))
        self.pitcher.line.gs = 1

    @property
    def bullpen(self) -> list[ActivePitcher]:
        """The pitchers who may come in. Starters relieve only when nobody else is left."""
        roster, day = self.roster, self._day
        if self._bullpen is None:
            self._bullpen = [
                roster.activate(player, "reliever", day) for player in roster.relievers
            ]
            if roster.closer:
                self._bullpen.append(roster.activate(roster.closer, "closer", day))
        if not self._bullpen:
            used = {pitcher.id for pitcher in self.pitchers}
            spare = (player for player in roster.other_starters if player.id not in used)
            self._bullpen = [roster.activate(player, "starter", day) for player in spare]
        return self._bullpen

    def bring_in(self, pitcher: ActivePitcher, lead: int = 0) -> None:
        """Put a pitcher on the mound and, without a DH, in the ninth spot of the order."""
        pitcher.line = PitchingLine(1)  # one game
        pitcher.lead_on_entry = lead
        if self._bullpen and pitcher in self._bullpen:
            self._bullpen.remove(pitcher)
        self.pitcher = pitcher
        self.pitcher_gone = ""
        self.pitchers.append(pitcher)
        profile = pitcher.profile
        spot = 0 if DH in self.roster.hitters else 9
        batter = Batter(pitcher.id, pitcher.name, "P", profile, self._card(profile), spot)
        self.fielders[1] = batter
        if spot:
            self.order[8:] = [batter]
            self.batters.append(batter)

    def reserve_pitcher(self) -> ActivePitcher:
        """Return a nameless stand-in, for when a pitcher is hurt and nobody else can pitch."""
        return ActivePitcher("", "Reserve P", stand_in("RP", True), "reliever")

    @property
    def spare_hitters(self) -> list[PlayerProfile]:
        """Everyone who could replace an injured player, those with the day off included."""
        played = {player.id for player in self.batters}
        resting = (player for player in self.roster.resting if player.id not in played)
        return [*self.bench, *self.roster.profiles_of(resting)]

    def replace(
        self, leaving: Batter[CardT], profile: PlayerProfile | None, reason: SubstitutionReason
    ) -> Batter[CardT]:
        """Put a spare player, or else a stand-in, in another's place in the order and the field.

        One who takes the pitcher's turn does not pitch, so a reliever has to follow.
        """
        slot = leaving.slot
        if slot == "P":
            slot, self.pitcher_gone = _FOR_THE_PITCHER, self.pitcher_gone or "lifted"
        if profile in self.bench:
            self.bench.remove(profile)
        profile = profile or stand_in(DH if slot == _FOR_THE_PITCHER else slot, False)
        name = profile.name or f"Reserve {slot}"
        entering = Batter(profile.id, name, slot, profile, self._card(profile), leaving.spot)
        self.order[leaving.spot - 1] = entering
        self.batters.append(entering)
        if slot in POSITIONS:
            self.fielders[POSITIONS[slot]] = entering
        if reason in _LISTED_AS:
            self.pinch_players[entering] = _LISTED_AS[reason]
        return entering

    def box(self, team_id: str) -> TeamBox:
        """Return the team's half of the box score."""
        listed_as = self.pinch_players.get
        batters = [
            BatterEntry(each.name, listed_as(each, each.slot), each.line, each.id)
            for each in self.batters
        ]
        return TeamBox(
            id=team_id,
            name=self.name,
            innings=tuple(self.innings),
            hits=sum([batter.line.h for batter in batters]),
            errors=self.errors,
            left_on_base=self.left_on_base,
            batters=batters,
            pitchers=[PitcherEntry(each.name, each.line, each.id) for each in self.pitchers],
        )
