"""A real season as teams and free agents (Appendix B)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.imports import grading
from engine.imports.notes import ImportNote, NoteKind
from engine.imports.players import PlayerIdentity, new_hitter, new_pitcher
from engine.imports.real_stats import real_stats
from engine.imports.roster_selection import (
    pick_lineup,
    pick_staff,
    slot_fit,
    usual_position,
    usual_role,
)
from engine.imports.season_stats import (
    PlayerStats,
    RealPlayer,
    RealSeason,
    combine_stats,
    stat_total,
)
from engine.imports.tables import real_tables
from engine.imports.teams import FinderCounts, ImportResult, SourceTeam
from engine.model.grades import Grade
from engine.model.league import FULL_SEASON
from engine.model.players import Attribute, Hitter, Pitcher, Player
from engine.model.positions import DH, PITCHING_STAFF, natural_position, roster_slots
from engine.rules.player_value import player_worth
from engine.step_context import StepContext

KeysBySlot = dict[str, str]  # each slot's player, by his key


def import_season(season: RealSeason, ctx: StepContext) -> ImportResult:
    """Build a team from each real team, and free agents from the best players left over.

    In a replay, all of those left over go to their teams' benches instead.
    """
    importer, imported = _SeasonImporter(season, ctx), ImportResult()
    rosters = importer.pick_rosters()
    for team in season.teams:
        if not rosters[team.id]:
            imported.notes.append(ImportNote("empty team", subject=team.name))
            continue
        players = {
            slot: importer.build_regular(key, slot, team) for slot, key in rosters[team.id].items()
        }
        added = imported.add_team(
            ctx, team, players, importer.finder_counts(rosters[team.id], team)
        )
        if ctx.league.replay:
            added.bench = importer.pick_bench(team)
    if benched := sum(len(team.bench) for team in imported.teams):
        imported.notes.append(ImportNote("bench", subject=str(benched)))
    imported.free_agents = [] if ctx.league.replay else importer.pick_free_agents()
    imported.notes += importer.notes + importer.closing_notes(len(imported.free_agents))
    return imported


def _is_two_way(stats: PlayerStats, team: SourceTeam) -> bool:
    pitched = stats.outs >= real_tables().house.fewest_innings * grading.OUTS_PER_INNING
    return pitched and sum(stats.games.values()) > team.games / 4


class _SeasonImporter:
    """Chooses and grades a season's players, each by the sum of his stints."""

    def __init__(self, season: RealSeason, ctx: StepContext) -> None:
        self._season, self._ctx = season, ctx
        self._teams = {team.id: team for team in season.teams}
        by_key = sorted(season.players, key=lambda player: player.key)
        self._players = {player.key: player for player in by_key}
        self._stats = {
            key: combine_stats(player.stints.values()) for key, player in self._players.items()
        }
        self._unsigned = dict(self._players)
        self._averages = grading.LeagueAverages(self._stats.values())
        self._league_hr9 = self._averages.hr9 if season.league_hr9 is None else season.league_hr9
        self.notes: list[ImportNote] = []

    def pick_rosters(self) -> dict[str, KeysBySlot]:
        """Return each team's roster, by its id.

        A player goes where he played most. If he is spare there, his other teams may have him.
        """
        rosters: dict[str, KeysBySlot] = {team_id: {} for team_id in self._teams}
        main_teams = {key: self._main_team(player).id for key, player in self._players.items()}
        for team_id, roster in rosters.items():
            self._fill(roster, [key for key in self._unsigned if main_teams[key] == team_id])
        for team_id, roster in rosters.items():
            self._fill(
                roster, [key for key, player in self._unsigned.items() if team_id in player.stints]
            )
        return rosters

    def _main_team(self, player: RealPlayer) -> SourceTeam:
        team_id = max(sorted(player.stints), key=lambda each: player.stints[each].playing_time)
        return self._teams[team_id]

    def _fill(self, roster: KeysBySlot, keys: Iterable[str]) -> None:
        """Fill the roster's vacant slots from among these players, who then count as signed."""
        slots = roster_slots(self._ctx.settings.designated_hitter)
        vacant = [slot for slot in slots if slot not in roster]
        all_stats = {key: self._stats[key] for key in keys}
        pitchers = {key: stats.pitching for key, stats in all_stats.items() if stats.is_pitcher}
        fits = {
            key: {
                slot: stats.playing_time * slot_fit(stats.games, slot)
                for slot in vacant
                if slot not in PITCHING_STAFF
            }
            for key, stats in all_stats.items()
            if key not in pitchers
        }
        for slot, key in (pick_staff(pitchers, vacant) | pick_lineup(fits)).items():
            roster[slot] = key
            del self._unsigned[key]

    def build_regular(self, key: str, slot: str, team: SourceTeam) -> Player:
        """Build the player for a roster slot, and note whatever had to be assumed about him."""
        player, stats = self._players[key], self._stats[key]
        position = usual_position(stats.games) if slot == DH else natural_position(slot)
        conditions: dict[NoteKind, bool] = {
            "traded": len(player.stints) > 1,
            "two-way": _is_two_way(stats, team),
            "small sample": not self._has_played_enough(stats, team),
            "no age": player.age is None,
            "blanks": grading.has_blanks(stats),
        }
        if not stats.is_pitcher:
            conditions["no defense"] = slot != DH and not self._defense(stats, position, team)
            conditions["no clutch"] = "Clutch" not in stats.batting
            if slot != DH and not conditions["no defense"]:
                self._note_fielding(stats, position, team)
        self.notes += [
            ImportNote(kind, team.name, player.name) for kind, holds in conditions.items() if holds
        ]
        return self._build_player(player, position, team)

    def _note_fielding(self, stats: PlayerStats, position: str, team: SourceTeam) -> None:
        _, fielding = grading.fielding_at(stats, position)
        if grading.runs_saved(fielding) is None:
            self.notes.append(ImportNote("fielding percentage", team.name))
            if team.year < real_tables().dead_ball_before:
                self.notes.append(ImportNote("dead ball", team.name))

    def _defense(self, stats: PlayerStats, position: str, team: SourceTeam) -> Grade | None:
        return grading.defense_grade(*grading.fielding_at(stats, position), team.year)

    def _has_played_enough(self, stats: PlayerStats, team: SourceTeam, multiple: int = 1) -> bool:
        """Return whether he played enough for his rates to mean something."""
        house = real_tables().house
        fewest_outs = house.fewest_innings * grading.OUTS_PER_INNING
        minimum = fewest_outs if stats.is_pitcher else house.fewest_trips
        games = max(team.games, FULL_SEASON // 3)
        return stats.playing_time * FULL_SEASON >= multiple * minimum * games

    def _build_player(self, player: RealPlayer, position: str, team: SourceTeam) -> Player:
        age = real_tables().house.unknown_age if player.age is None else player.age
        identity = PlayerIdentity(player.key, player.name, age, position, player.traits)
        stats = self._stats[player.key]
        build = self._build_pitcher if stats.is_pitcher else self._build_hitter
        built = build(identity, stats, team)
        fielding = self._averages.fielding(*grading.fielding_at(stats, position))
        built.traits = replace(built.traits, real=real_stats(built, stats, team, fielding))
        return built

    def _build_pitcher(
        self, identity: PlayerIdentity, stats: PlayerStats, team: SourceTeam
    ) -> Pitcher:
        line, replacement = stats.pitching, self._ctx.rules.injuries.replacement
        grade, control = grading.pitching_grade(line), grading.hr_control(line, self._league_hr9)
        if not self._has_played_enough(stats, team):
            grade, control = min(grade, replacement.grade), min(control, replacement.hr_control)
        stamina = grading.stamina(line, identity.position)
        return new_pitcher(self._ctx, identity, grade, control, stamina)

    def _build_hitter(
        self, identity: PlayerIdentity, stats: PlayerStats, team: SourceTeam
    ) -> Hitter:
        line, ungraded = stats.batting, real_tables().ungraded
        grades: dict[Attribute, Grade] = {
            "hitting": grading.hitting_grade(line),
            "power": grading.power_grade(line),
            "defense": self._defense(stats, identity.position, team) or ungraded,
            "clutch": grading.clutch_grade(line) or ungraded,
        }
        if self._has_played_enough(stats, team):
            arm = self._averages.arm(*grading.fielding_at(stats, identity.position))
            traits = replace(identity.traits, speed=self._averages.speed(line), arm=arm)
            identity = identity._replace(traits=traits)
        else:
            replacement = self._ctx.rules.injuries.replacement.grades
            grades["hitting"] = min(grades["hitting"], replacement["hitting"])
            grades["power"] = min(grades["power"], replacement["power"])
        return new_hitter(self._ctx, identity, grades)

    def finder_counts(self, roster: Mapping[str, str], team: SourceTeam) -> FinderCounts:
        """Return the starts, runs batted in and home runs that the team's finders go by."""
        all_stats = {slot: self._stats[key] for slot, key in roster.items()}
        batting = {
            slot: stats.batting for slot, stats in all_stats.items() if slot not in PITCHING_STAFF
        }
        driven_in = "RBI" if all("RBI" in line for line in batting.values()) else "H"
        if driven_in != "RBI":
            self.notes.append(ImportNote("no rbi", subject=team.name))
        return {
            "finder": {
                slot: int(stat_total(stats.pitching, "GS")) for slot, stats in all_stats.items()
            },
            "hit_finder": {
                slot: int(stat_total(line, driven_in)) for slot, line in batting.items()
            },
            "hr_finder": {slot: int(stat_total(line, "HR")) for slot, line in batting.items()},
        }

    def pick_bench(self, team: SourceTeam) -> list[Player]:
        """Return everyone left over who played most for this team, the busiest first."""
        keys = [key for key, player in self._unsigned.items() if self._main_team(player) is team]
        keys.sort(key=lambda key: -self._stats[key].playing_time)
        return [self._build_spare(self._unsigned.pop(key), team) for key in keys]

    def _build_spare(self, player: RealPlayer, team: SourceTeam) -> Player:
        """Build a player who has no roster slot, at his usual position."""
        stats = self._stats[player.key]
        position = usual_role(stats.pitching) if stats.is_pitcher else usual_position(stats.games)
        return self._build_player(player, position, team)

    def pick_free_agents(self) -> list[Player]:
        """Return the best players left over at each position, if they played a fair amount."""
        rules, by_position = self._ctx.rules, defaultdict(list)
        for key, player in self._unsigned.items():
            stats, team = self._stats[key], self._main_team(player)
            if self._has_played_enough(stats, team, multiple=2):
                built = self._build_spare(player, team)
                by_position[built.position].append(built)
        share = len(self._teams) // real_tables().house.teams_per_free_agent
        per_position = max(share, rules.creation.pool_per_position)
        return [
            player
            for players in by_position.values()
            for player in sorted(players, key=lambda player: -player_worth(player, rules))[
                :per_position
            ]
        ]

    def closing_notes(self, free_agents: int) -> list[ImportNote]:
        """Return the notes on the season as a whole, given how many became free agents."""
        notes = [ImportNote("stamina")]
        if self._season.league_hr9 is None:
            notes.append(ImportNote("league hr9", subject=f"{float(self._league_hr9):.2f}"))
        if unused := len(self._unsigned) - free_agents:
            notes.append(ImportNote("unused", subject=str(unused)))
        return notes
