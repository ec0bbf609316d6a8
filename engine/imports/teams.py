"""Turn a source's team and its chosen players into a team with a legal roster."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from itertools import count

from engine.imports.notes import ImportNote
from engine.imports.players import fill_in
from engine.model.league import FULL_SEASON
from engine.model.players import Player
from engine.model.positions import STARTERS, batting_slots, roster_slots
from engine.model.teams import BallparkQuality, Finder, Team, WinLossRecord
from engine.rules.finders import finder_ranges, share_rolls
from engine.step_context import StepContext

# For each finder, what each slot's player did: starts, runs batted in, or home runs.
FinderCounts = Mapping[Finder, Mapping[str, int]]


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceTeam:
    """A team as its source describes it."""

    id: str
    name: str
    league: str = ""  # such as AL, where the source has all of its teams
    division: str = ""
    manager: str = ""
    ballpark: str = ""
    ballpark_quality: BallparkQuality = BallparkQuality.NEUTRAL
    designated_hitter: bool = False
    year: int = 0
    games: int = FULL_SEASON
    record: WinLossRecord = field(default_factory=WinLossRecord)


@dataclass(slots=True)
class ImportResult:
    """The teams and free agents that an import built, and its notes."""

    teams: list[Team] = field(default_factory=list)
    free_agents: list[Player] = field(default_factory=list)
    notes: list[ImportNote] = field(default_factory=list)

    def add_team(
        self,
        ctx: StepContext,
        source: SourceTeam,
        players: Mapping[str, Player],
        counts: FinderCounts,
    ) -> Team:
        """Build a team and add it. Each slot that `players` lacks gets an invented player."""
        team = Team(
            id=unused_id(source.id, {*ctx.league.teams, *(each.id for each in self.teams)}),
            name=source.name,
            division=source.division,
            manager=source.manager,
            ballpark=source.ballpark,
            ballpark_quality=source.ballpark_quality,
        )
        for slot in roster_slots(ctx.settings.designated_hitter):
            if slot in players:
                team.roster[slot] = players[slot]
            else:
                player = fill_in(ctx, slot, ctx.dice.named("fill-in", team.id, slot))
                team.roster[slot] = player
                self.notes.append(ImportNote("invented", source.name, f"{slot} {player.name}"))
        team.finders = _build_finders(ctx, counts)
        self.teams.append(team)
        return team

    def notes_for_team(self, team: Team) -> list[ImportNote]:
        """Return the notes that still apply when this team alone is taken."""
        others = {each.name for each in self.teams} - {team.name}
        return [
            note
            for note in self.notes
            if note.kind != "unused" and not others & {note.origin, note.subject}
        ]


def unused_id(wanted: str, taken: Container[str]) -> str:
    """Return the id that is wanted or, if that is taken, the first free one with a number after."""
    numbered = (f"{wanted}{number if number > 1 else ''}" for number in count(1))
    return next(each for each in numbered if each not in taken)


def _build_finders(ctx: StepContext, counts: FinderCounts) -> dict[Finder, dict[str, str]]:
    """Return each finder's dice ranges, by slot.

    Everyone may start or get a clutch hit, but a player with no home runs has no range for one.
    """
    batters, finders = batting_slots(ctx.settings.designated_hitter), {}
    for finder, by_slot in counts.items():
        values = {
            slot: by_slot.get(slot, 0) for slot in (STARTERS if finder == "finder" else batters)
        }
        if finder != "hr_finder" and not any(values.values()):
            values = dict.fromkeys(values, 1)
        if chances := share_rolls(values, at_least_one=finder != "hr_finder"):
            finders[finder] = finder_ranges(chances)
    return finders
