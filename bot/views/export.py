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

Document = dict[str, Any]


def to_json_value(value: Any) -> Any:
    """Convert grades and qualities to the handbook's words, and records to dictionaries."""
    if isinstance(value, Scale):
        return str(value)
    if hasattr(value, "__dataclass_fields__"):
        return {
            field.metadata.get("json_key", name): to_json_value(getattr(value, name))
            for name, field in value.__dataclass_fields__.items()
            if field.repr
        }
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        items = value if isinstance(value, dict) else value._asdict()
        return {name: to_json_value(each) for name, each in items.items()}
    return [to_json_value(each) for each in value] if isinstance(value, list | tuple) else value


def league_document(league: League, rules: Rules) -> Document:
    """Return every team, player and prospect."""
    records = team_records(league)
    return {
        "league": league.name,
        "year": league.year,
        "designated_hitter": league.settings.designated_hitter,
        "teams": [_team(team, records[key], league, rules) for key, team in league.teams.items()],
        "free_agents": [_player(player) for player in league.free_agents],
    }


def _team(team: Team, record: WinLossRecord, league: League, rules: Rules) -> Document:
    slots = [slot for slot in roster_slots(True) if slot in team.roster]
    pitcher_slots = [slot for slot in slots if isinstance(team.roster[slot], Pitcher)]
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
        "human_gm": team.human_gm or None,
        "market": str(team.market),
        "color": f"#{team.color}",
        "last_season": to_json_value(team.last_season),
        "last_title": team.last_title,
        "pitchers": [_player_in_slot(team, slot) for slot in pitcher_slots],
        "position_players": [
            _player_in_slot(team, slot) for slot in slots if slot not in pitcher_slots
        ],
        "injured_list": [_player(player) for player in team.injured_list],
        "bench": [_player(player) for player in team.bench],
        "batting_order": list(team.batting_order),
        "prospects": [_prospect(prospect) for prospect in team.prospects],
        "computed": to_json_value(computed) | {"payroll": team.payroll},
        **record._asdict(),
    }


def _player_in_slot(team: Team, slot: str) -> Document:
    player = team.roster[slot]
    names = ("finder",) if isinstance(player, Pitcher) else ("hit_finder", "hr_finder")
    finders: dict[str, dict[str, str]] = dict(team.finders.items())
    return {
        "slot": slot,
        **_player(player),
        **{name: finders.get(name, {}).get(slot) for name in names},
    }


def _player(player: Player) -> Document:
    facts = {"id": player.id, "name": player.name, "age": player.age, "position": player.position}
    if isinstance(player, Pitcher):
        facts |= {
            "role": player.position,
            "stamina": player.stamina,
            "hr_control": str(player.hr_control),
            "ceiling": str(player.ceilings["grade"]),
        }
    else:
        facts |= {"archetype": player.archetype, "ceilings": to_json_value(player.ceilings)}
    return {
        **facts,
        **to_json_value(player.grades),
        "years": player.years,
        "salary": player.salary,
        "injured": player.injury is not None,
        "injury": to_json_value(player.injury),
    }


def _prospect(prospect: Prospect) -> Document:
    return {
        "id": prospect.id,
        "name": prospect.name,
        "position": prospect.position,
        "kind": "pitcher" if prospect.is_pitcher else "position",
        "archetype": prospect.archetype,
        "age": prospect.age,
        "potential": {column: prospect.potentials.get(column) for column in EVALUATIONS},
    }
