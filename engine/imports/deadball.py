"""A Deadball league's own rosters as teams. Each player keeps his ratings, and gains grades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.games.deadball.imported_cards import shipped_charts, trait_size, unplayed_traits
from engine.imports.listed_players import ListedPlayer, pick_listed_lineup, pick_listed_staff
from engine.imports.notes import ImportNote
from engine.imports.players import PlayerIdentity, new_hitter, new_pitcher
from engine.imports.teams import ImportResult, SourceTeam
from engine.model.deadball_ratings import DeadballRatings
from engine.model.grades import Grade, HrControl
from engine.model.players import Attribute, Player
from engine.model.positions import STARTERS
from engine.step_context import StepContext

_USUAL_AGE = 27
_REGULAR_WEIGHT = 1000  # so that the bench fills only the slots that the lineup cannot
_STAMINA = {"SP": 6, "CL": 1}  # and one more with ST+


@dataclass(frozen=True, slots=True, kw_only=True)
class DeadballPlayer(ListedPlayer):
    """A row of a Deadball roster."""

    ratings: DeadballRatings
    is_regular: bool  # he is not listed on the bench


@dataclass(frozen=True, slots=True, kw_only=True)
class DeadballRosters:
    """The teams and players of a Deadball league, in the order of its sheet."""

    name: str
    year: int
    teams: Sequence[SourceTeam]
    players: Sequence[DeadballPlayer]
    notes: Sequence[ImportNote] = ()


def import_rosters(source: DeadballRosters, ctx: StepContext) -> ImportResult:
    """Build each team, with its lineup in the sheet's order and everyone else on its bench."""
    imported = ImportResult(notes=[ImportNote("deadball")])
    for team in source.teams:
        _add_team(ctx, imported, team, [e for e in source.players if e.team_id == team.id])
    unsigned = [each for each in source.players if each.team_id is None]
    imported.free_agents = [_build_player(ctx, each) for each in unsigned]
    names = {team.id: team.name for team in source.teams}
    for each in source.players:
        imported.notes += [
            ImportNote("unplayed trait", trait, each.name)
            for trait in unplayed_traits(each.ratings)
        ]
        if each.age is None:
            team_name = names.get(each.team_id or "", "Free agents")
            imported.notes.append(ImportNote("no age", team_name, each.name))
    return imported


def _add_team(
    ctx: StepContext, imported: ImportResult, source: SourceTeam, listed: Sequence[DeadballPlayer]
) -> None:
    keys = _pick_staff(listed) | _pick_lineup(listed, ctx.settings.designated_hitter)
    slots = {key: slot for slot, key in keys.items()}
    built = {each.key: _build_player(ctx, each, slots.get(each.key, "")) for each in listed}
    team = imported.add_team(ctx, source, {slot: built[key] for slot, key in keys.items()}, {})
    team.bench = [player for key, player in built.items() if key not in slots]
    lineup = (each for each in listed if each.is_regular and not each.is_pitcher)
    team.batting_order = tuple(built[each.key].id for each in lineup if each.key in slots)
    imported.notes += [
        ImportNote("new role", source.name, f"{each.name} ({slots.get(each.key, 'bench')})")
        for each in listed
        if _has_new_role(each, slots.get(each.key))
    ]


def _has_new_role(listed: DeadballPlayer, slot: str | None) -> bool:
    """Return whether he starts games and did not on the sheet, or the other way round."""
    if listed.is_pitcher:
        return (listed.positions[0] == "SP") != (slot in STARTERS)
    return listed.is_regular != (slot is not None)


def _pick_staff(listed: Sequence[DeadballPlayer]) -> dict[str, str]:
    """Take the starters in the sheet's order, and the relievers from the best die down."""

    def rank(each: DeadballPlayer) -> tuple[bool, int]:
        return not each.is_regular, 0 if each.positions[0] == "SP" else -(each.ratings.die or 0)

    return pick_listed_staff(sorted(listed, key=rank))


def _pick_lineup(listed: Sequence[DeadballPlayer], designated_hitter: bool) -> dict[str, str]:
    hitters = (each for each in listed if not each.is_pitcher)
    weighted = ((each, _REGULAR_WEIGHT if each.is_regular else 1) for each in hitters)
    return pick_listed_lineup(weighted, designated_hitter)


def _build_player(ctx: StepContext, listed: DeadballPlayer, slot: str = "") -> Player:
    ratings, chart = listed.ratings, shipped_charts().ratings
    position = listed.position_in(slot)
    speed = None if listed.is_pitcher else _nearest(chart.speed, trait_size(ratings, "S"))
    traits = replace(listed.traits, speed=speed, deadball=ratings)
    identity = PlayerIdentity(listed.key, listed.name, listed.age or _USUAL_AGE, position, traits)
    if not listed.is_pitcher:
        return new_hitter(ctx, identity, _hitter_grades(ratings))
    dice = shipped_charts().pitch_dice
    grade_dice = {grade: dice.dice[dice.level_for(era)] for grade, era in chart.era.items()}
    control = HrControl.TOUGH if "GB+" in ratings.traits else HrControl.NEUTRAL
    stamina = _STAMINA[position] + ("ST+" in ratings.traits) if position in _STAMINA else None
    return new_pitcher(ctx, identity, _nearest(grade_dice, ratings.die or 0), control, stamina)


def _hitter_grades(ratings: DeadballRatings) -> dict[Attribute, Grade]:
    chart = shipped_charts().ratings
    return {
        "hitting": _nearest(chart.target, ratings.target or 0),
        "power": _nearest(chart.power, trait_size(ratings, "P")),
        "defense": _nearest(chart.defense, trait_size(ratings, "D")),
        "clutch": Grade.B,
    }


def _nearest(by_grade: Mapping[Grade, int], rating: int) -> Grade:
    """Return the grade whose derived rating is nearest. Of several, it is the nearest to B."""
    return min(by_grade, key=lambda grade: (abs(by_grade[grade] - rating), abs(grade - Grade.B)))
