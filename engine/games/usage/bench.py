"""How a team uses its bench before a game, in a league that is not a replay."""

from dataclasses import replace
from typing import NamedTuple, Self

from engine.dice import Dice
from engine.games.core.computer_bench import batting_value, overall_value
from engine.games.core.profiles import PlayerProfile, hitter_profile
from engine.games.core.teams import GameRoster
from engine.model.players import Hitter, Pitcher
from engine.model.positions import DH
from engine.model.teams import Team
from engine.rules.lineups import Lineup, is_replacement

_SPARE_RELIEVERS = 4  # with the handbook's five, as many as any real bullpen holds
_GAMES_PER_DAY_OFF, _CATCHERS_GAMES_PER_DAY_OFF = 16, 5


class Depth(NamedTuple):
    """A team's lineup with its gaps filled from the bench, and the spare players who are left."""

    lineup: Lineup
    hitters: list[Hitter]
    pitchers: list[Pitcher]  # relievers before starters, and the best first

    @classmethod
    def of(cls, team: Team, lineup: Lineup, designated_hitter: bool) -> Self:
        """Give each nameless replacement's place to the best spare player who is fit for it."""
        healthy = [player for player in team.bench if player.injury is None]
        hitters = [player for player in healthy if isinstance(player, Hitter)]
        pitchers = [player for player in healthy if isinstance(player, Pitcher)]
        pitchers.sort(key=lambda player: (player.position == "SP", -player.grade))
        batters = dict(lineup.batters)
        if not designated_hitter and (idle := batters.pop(DH, None)) and not is_replacement(idle):
            hitters.append(idle)
        for slot, player in batters.items():
            if is_replacement(player) and (spare := _best_for(slot, hitters)):
                batters[slot] = spare
                hitters.remove(spare)

        def covered(player: Pitcher) -> Pitcher:
            is_starter = player.position == "SP"
            able = (each for each in pitchers if each.position == "SP" or not is_starter)
            if is_replacement(player) and (spare := next(able, None)):
                pitchers.remove(spare)
                return spare
            return player

        rotation = {slot: covered(player) for slot, player in lineup.rotation.items()}
        closer = covered(lineup.closer)
        bullpen = {slot: covered(player) for slot, player in lineup.bullpen.items()}
        return cls(Lineup(batters, rotation, bullpen, closer), hitters, pitchers)

    def added_to(self, roster: GameRoster) -> GameRoster:
        """Return the roster with these spare players on its bench and in its bullpen."""
        relievers = [*roster.relievers, *self.pitchers[:_SPARE_RELIEVERS]]
        return replace(roster, relievers=relievers, bench=self.hitters)


def exhibition_roster(team: Team, lineup: Lineup, starter: str, has_dh: bool) -> GameRoster:
    """Return a team's regulars and its bench, for a game on which nothing else depends."""
    depth = Depth.of(team, lineup, has_dh)
    return depth.added_to(GameRoster.from_lineup(team, depth.lineup, starter, {}))


def with_days_off(roster: GameRoster, dice: Dice) -> GameRoster:
    """Give a few regulars the day off, where someone on the bench can play their positions."""
    hitters, bench, resting = dict(roster.hitters), list(roster.bench), []
    for slot, regular in roster.hitters.items():
        games = _CATCHERS_GAMES_PER_DAY_OFF if slot == "C" else _GAMES_PER_DAY_OFF
        if not dice.below(games) and (spare := _best_for(slot, bench)):
            hitters[slot] = spare
            bench.remove(spare)
            resting.append(regular)
    return replace(roster, hitters=hitters, bench=bench, resting=resting) if resting else roster


def with_platoons(roster: GameRoster, pitcher: PlayerProfile) -> GameRoster:
    """Against a left-hander, sit each left-handed batter whom a spare player would outhit."""
    if pitcher.throws != "L":
        return roster
    hitters, bench = dict(roster.hitters), list(roster.bench)
    for slot, regular in roster.hitters.items():
        if (profile := hitter_profile(regular)).bats != "L":
            continue
        spare = _best_for(slot, [each for each in bench if hitter_profile(each).bats != "L"])
        if spare and batting_value(hitter_profile(spare)) >= batting_value(profile):
            hitters[slot], bench[bench.index(spare)] = spare, regular
    return replace(roster, hitters=hitters, bench=bench)


def _best_for(slot: str, spare: list[Hitter]) -> Hitter | None:
    """Return the best of the spare players who are rated for a slot."""
    value = batting_value if slot == DH else overall_value
    rated = (player for player in spare if slot in hitter_profile(player).rated_slots)
    return max(rated, key=lambda player: value(hitter_profile(player)), default=None)
