"""The league as plain JSON values. Money is in millions."""

from dataclasses import asdict
from typing import Any

from engine.model.grades import Scale
from engine.model.league import League
from engine.model.players import EVALUATIONS, Pitcher, Player, Prospect
from engine.model.positions import roster_slots
from engine.model.standings import team_records
from engine.model.teams import Team, WinLossRecord
from engine.rules import Rules
from engine.rules.qualities import team_qualities

Json = dict[str, Any]


def plain(value: Any) -> Any:
    """Grades and qualities as the handbook's words, and records by their fields' names."""
    if isinstance(value, Scale):
        return str(value)
    if hasattr(value, "__dataclass_fields__"):
        shown = (name for name, field in value.__dataclass_fields__.items() if field.repr)
        return {name: plain(getattr(value, name)) for name in shown}
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        items = value if isinstance(value, dict) else value._asdict()
        return {name: plain(each) for name, each in items.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def export(league: League, rules: Rules) -> Json:
    table = team_records(league)
    return {
        "league": league.name,
        "year": league.year,
        "designated_hitter": league.settings.designated_hitter,
        "teams": [_team(team, table[key], league, rules) for key, team in league.teams.items()],
        "free_agents": [_player(player) for player in league.free_agents],
    }


def _team(team: Team, record: WinLossRecord, league: League, rules: Rules) -> Json:
    seated = [(slot, team.roster[slot]) for slot in roster_slots(True) if slot in team.roster]
    computed = team_qualities(team, rules, league.settings.designated_hitter)
    return {
        "id": team.id,
        "name": team.name,
        "division": team.division,
        "manager": team.manager,
        "budget": team.budget,
        "gm": asdict(team.gm),
        "ballpark": team.ballpark,
        "ballpark_quality": str(team.ballpark_quality),
        "flashy": team.flashy,
        "pitchers": [_seated(team, *seat) for seat in seated if isinstance(seat[1], Pitcher)],
        "position_players": [
            _seated(team, *seat) for seat in seated if not isinstance(seat[1], Pitcher)
        ],
        "injured_list": [_player(player) for player in team.injured_list],
        "prospects": [_prospect(prospect) for prospect in team.prospects],
        "computed": plain(computed) | {"payroll": team.payroll},
        **record._asdict(),
    }


def _seated(team: Team, slot: str, player: Player) -> Json:
    finders = ("finder",) if isinstance(player, Pitcher) else ("hit_finder", "hr_finder")
    found: dict[str, dict[str, str]] = dict(team.finders.items())
    return {
        "slot": slot,
        **_player(player),
        **{name: found.get(name, {}).get(slot) for name in finders},
    }


def _player(player: Player) -> Json:
    facts = {"id": player.id, "name": player.name, "age": player.age, "position": player.position}
    if isinstance(player, Pitcher):
        facts |= {
            "role": player.position,
            "stamina": player.stamina,
            "hr_control": str(player.hr_control),
            "ceiling": str(player.ceilings["grade"]),
        }
    else:
        facts |= {"archetype": player.archetype, "ceilings": plain(player.ceilings)}
    return {
        **facts,
        **plain(player.grades),
        "years": player.years,
        "salary": player.salary,
        "injured": player.injury is not None,
        "injury": plain(player.injury),
    }


def _prospect(prospect: Prospect) -> Json:
    return {
        "id": prospect.id,
        "name": prospect.name,
        "position": prospect.position,
        "kind": "pitcher" if prospect.is_pitcher else "position",
        "archetype": prospect.archetype,
        "age": prospect.age,
        "potential": {column: prospect.potentials.get(column) for column in EVALUATIONS},
    }
