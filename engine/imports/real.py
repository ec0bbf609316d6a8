"""A real season as teams and free agents (Appendix B)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.imports import grading
from engine.imports.notes import Kind, Note
from engine.imports.picking import claim, pick_lineup, pick_staff, usual_position, usual_role
from engine.imports.players import Person, new_hitter, new_pitcher
from engine.imports.records import Man, Record, Season, add, combined
from engine.imports.tables import real_tables
from engine.imports.teams import Club, Imported, Tallies
from engine.model.grades import Grade
from engine.model.league import FULL_SEASON
from engine.model.players import Attribute, Hitter, Pitcher, Player
from engine.model.positions import DH, STAFF, natural_position, roster_slots
from engine.rules.player_value import worth
from engine.step_context import StepContext

Seats = dict[str, str]  # a player's key, by slot


def import_season(season: Season, ctx: StepContext) -> Imported:
    scout, imported = _Scout(season, ctx), Imported()
    seats = scout.pick_rosters()
    for team in season.clubs:
        if not seats[team.id]:
            imported.notes.append(Note("empty team", subject=team.name))
            continue
        players = {slot: scout.sign(key, slot, team) for slot, key in seats[team.id].items()}
        imported.add_team(ctx, team, players, scout.tallies(seats[team.id], team))
    imported.free_agents = scout.pick_free_agents()
    imported.notes += scout.notes + scout.closing_notes(len(imported.free_agents))
    return imported


def _is_two_way(record: Record, club: Club) -> bool:
    pitched = record.outs >= real_tables().house.fewest_innings * grading.INNING
    return pitched and sum(record.games.values()) > club.games / 4


class _Scout:
    """Chooses and grades a season's players, each by the sum of his stints."""

    def __init__(self, season: Season, ctx: StepContext) -> None:
        self._season, self._turn = season, ctx
        self._clubs = {team.id: team for team in season.clubs}
        self._men = {player.key: player for player in sorted(season.men, key=lambda man: man.key)}
        self._records = {key: combined(player.stints.values()) for key, player in self._men.items()}
        self._unsigned = dict(self._men)
        self._norms = grading.Norms(self._records.values())
        self._league_hr9 = self._norms.hr9 if season.league_hr9 is None else season.league_hr9
        self.notes: list[Note] = []

    def pick_rosters(self) -> dict[str, Seats]:
        """A player goes where he played most. If he is spare there, his other teams may have him."""
        seats: dict[str, Seats] = {team: {} for team in self._clubs}
        homes = {key: self._home(player).id for key, player in self._men.items()}
        for team, filled in seats.items():
            self._fill(filled, [key for key in self._unsigned if homes[key] == team])
        for team, filled in seats.items():
            self._fill(
                filled, [key for key, player in self._unsigned.items() if team in player.stints]
            )
        return seats

    def _home(self, man: Man) -> Club:
        return self._clubs[max(sorted(man.stints), key=lambda club: man.stints[club].time)]

    def _fill(self, seats: Seats, keys: Iterable[str]) -> None:
        slots = roster_slots(self._turn.settings.designated_hitter)
        vacant = [slot for slot in slots if slot not in seats]
        records = {key: self._records[key] for key in keys}
        arms = {key: record.pitching for key, record in records.items() if record.pitches}
        claims = {
            key: {
                slot: record.time * claim(record.games, slot)
                for slot in vacant
                if slot not in STAFF
            }
            for key, record in records.items()
            if key not in arms
        }
        for slot, key in (pick_staff(arms, vacant) | pick_lineup(claims)).items():
            seats[slot] = key
            del self._unsigned[key]

    def sign(self, key: str, slot: str, club: Club) -> Player:
        player, record = self._men[key], self._records[key]
        position = usual_position(record.games) if slot == DH else natural_position(slot)
        facts: dict[Kind, bool] = {
            "traded": len(player.stints) > 1,
            "two-way": _is_two_way(record, club),
            "small sample": not self._proven(record, club),
            "no age": player.age is None,
            "blanks": grading.has_blanks(record),
        }
        if not record.pitches:
            facts["no defense"] = slot != DH and not self._defense(record, position, club)
            facts["no clutch"] = "Clutch" not in record.batting
            if slot != DH and not facts["no defense"]:
                self._note_fielding(record, position, club)
        self.notes += [Note(kind, club.name, player.name) for kind, holds in facts.items() if holds]
        return self._player(player, position, club)

    def _note_fielding(self, record: Record, position: str, club: Club) -> None:
        if grading.runs_saved(grading.glove(record, position)[1]) is None:
            self.notes.append(Note("fielding percentage", club.name))
            if club.year < real_tables().dead_ball_before:
                self.notes.append(Note("dead ball", club.name))

    def _defense(self, record: Record, position: str, club: Club) -> Grade | None:
        return grading.defense_grade(*grading.glove(record, position), club.year)

    def _proven(self, record: Record, club: Club, times: int = 1) -> bool:
        """Whether he played enough for his rates to mean something."""
        house = real_tables().house
        least = house.fewest_innings * grading.INNING if record.pitches else house.fewest_trips
        return record.time * FULL_SEASON >= times * least * max(club.games, FULL_SEASON // 3)

    def _player(self, man: Man, position: str, club: Club) -> Player:
        age = real_tables().house.unknown_age if man.age is None else man.age
        person, record = (
            Person(man.key, man.name, age, position, man.traits),
            self._records[man.key],
        )
        return (self._pitcher if record.pitches else self._hitter)(person, record, club)

    def _pitcher(self, person: Person, record: Record, club: Club) -> Pitcher:
        line, spare = record.pitching, self._turn.rules.injuries.replacement
        grade, control = grading.pitching_grade(line), grading.hr_control(line, self._league_hr9)
        if not self._proven(record, club):
            grade, control = min(grade, spare.grade), min(control, spare.hr_control)
        stamina = grading.stamina(line, person.position)
        return new_pitcher(self._turn, person, grade, control, stamina)

    def _hitter(self, person: Person, record: Record, club: Club) -> Hitter:
        line, ungraded = record.batting, real_tables().ungraded
        grades: dict[Attribute, Grade] = {
            "hitting": grading.hitting_grade(line),
            "power": grading.power_grade(line),
            "defense": self._defense(record, person.position, club) or ungraded,
            "clutch": grading.clutch_grade(line) or ungraded,
        }
        if self._proven(record, club):
            arm = self._norms.arm(*grading.glove(record, person.position))
            traits = replace(person.traits, speed=self._norms.speed(line), arm=arm)
            person = person._replace(traits=traits)
        else:
            spare = self._turn.rules.injuries.replacement.grades
            grades["hitting"] = min(grades["hitting"], spare["hitting"])
            grades["power"] = min(grades["power"], spare["power"])
        return new_hitter(self._turn, person, grades)

    def tallies(self, seats: Mapping[str, str], club: Club) -> Tallies:
        records = {slot: self._records[key] for slot, key in seats.items()}
        bats = {slot: record.batting for slot, record in records.items() if slot not in STAFF}
        driven_in = "RBI" if all("RBI" in line for line in bats.values()) else "H"
        if driven_in != "RBI":
            self.notes.append(Note("no rbi", subject=club.name))
        return {
            "finder": {slot: int(add(record.pitching, "GS")) for slot, record in records.items()},
            "hit_finder": {slot: int(add(line, driven_in)) for slot, line in bats.items()},
            "hr_finder": {slot: int(add(line, "HR")) for slot, line in bats.items()},
        }

    def pick_free_agents(self) -> list[Player]:
        """The best at each position of the players left over, if they played a fair amount."""
        rules, by_position = self._turn.rules, defaultdict(list)
        for key, player in self._unsigned.items():
            record, team = self._records[key], self._home(player)
            if self._proven(record, team, times=2):
                role = usual_role(record.pitching) if record.pitches else None
                position = role or usual_position(record.games)
                by_position[position].append(self._player(player, position, team))
        share = len(self._clubs) // real_tables().house.teams_per_free_agent
        places = max(share, rules.creation.pool_per_position)
        return [
            player
            for players in by_position.values()
            for player in sorted(players, key=lambda player: -worth(player, rules))[:places]
        ]

    def closing_notes(self, free_agents: int) -> list[Note]:
        notes = [Note("stamina")]
        if self._season.league_hr9 is None:
            notes.append(Note("league hr9", subject=f"{float(self._league_hr9):.2f}"))
        if unused := len(self._unsigned) - free_agents:
            notes.append(Note("unused", subject=str(unused)))
        return notes
