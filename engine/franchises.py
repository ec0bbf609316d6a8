"""Teams that join a league (2.1), and teams that change their names."""

from collections import Counter
from dataclasses import dataclass
from statistics import median_low

from config.errors import CommishError
from config.settings import MAX_TEAMS
from config.steps import BEFORE_FIRST_MARK, Step
from engine.events import Event, TeamJoined
from engine.founding import hire_front_offices, invent_teams, roll_rosters, sign_first_contracts
from engine.model.colors import assign_colors
from engine.model.league import League
from engine.model.schedule import ensure_schedule
from engine.model.teams import Team
from engine.phases.pipeline import add_new_prospects
from engine.step_context import StepContext

MAX_NAME_LENGTH = 60


@dataclass(slots=True, kw_only=True)
class TeamRenamed(Event):
    """A team changed its name."""

    kind = "renaming"
    before: str


def check_can_expand(league: League) -> None:
    """Raise `CommishError` unless a team may join now.

    A team joins between seasons, since the schedule is made anew.
    """
    if len(league.teams) >= MAX_TEAMS:
        raise CommishError(f"A league has {MAX_TEAMS} teams at most.")
    if league.phase is Step.DRAFT:
        raise CommishError("The draft's pool has no players for another team. Finish the draft.")
    played = any(game.score for game in league.schedule)
    played |= any(team.carried_record.games for team in league.teams.values())
    if played or league.replay or league.phase not in BEFORE_FIRST_MARK:
        raise CommishError(
            "A team can join only between seasons, from the new year until the first game. "
            "To get there, use: commish advance BOOK --until development"
        )


def roll_team(ctx: StepContext, team_id: str = "") -> Team:
    """Create a team unlike any in the league, with the median market. It has not joined yet."""
    league = ctx.league
    used_words = {word for team in league.teams.values() for word in team.name.split()}
    candidates = [
        team
        for team in invent_teams(ctx.dice.named("expansion", len(league.teams)))
        if team.id not in league.teams
    ]
    team = min(candidates, key=lambda new: len(used_words & set(new.name.split())))
    team.id = team_id or team.id
    assign_colors([team], kept=league.teams.values())
    team.market = median_low(each.market for each in ctx.teams)
    hire_front_offices(ctx, [team])
    peers = [each.budget for each in ctx.teams if each.market is team.market and each.budget]
    team.budget = median_low(peers) if peers else team.budget
    roll_rosters(ctx, [team])
    return team


def admit_team(ctx: StepContext, team: Team, division: str | None = None) -> None:
    """Add a team to the league, with contracts and a division, and make a new schedule for all."""
    league = ctx.league
    team.name, team.division = (
        _validate_name(league, team, team.name),
        _choose_division(league, division),
    )
    league.teams[team.id] = team
    signing_ctx = StepContext(
        league, ctx.rules, ctx.league_dice.named("expansion", team.id), ctx.step
    )
    sign_first_contracts(signing_ctx, [team])
    if league.phase is not Step.PIPELINE or league.stage:
        add_new_prospects(signing_ctx, team)
    league.keeps_schedule = league.is_schedule_extended = False
    ensure_schedule(league, ctx.league_dice)
    ctx.report(TeamJoined(team=team.id))
    ctx.events += signing_ctx.events


def rename_team(ctx: StepContext, team: Team, name: str) -> None:
    """Change a team's name. Its id stays, and with it the team's games, record and history."""
    before, team.name = team.name, _validate_name(ctx.league, team, name)
    if team.name == before:
        raise CommishError(f"The {before} have that name already.")
    ctx.report(TeamRenamed(team=team.id, before=before))


def _validate_name(league: League, team: Team, typed: str) -> str:
    name = " ".join(typed.split())
    if not (name.isprintable() and any(map(str.isalpha, name)) and len(name) <= MAX_NAME_LENGTH):
        raise CommishError(
            f"A team's name needs a letter, and at most {MAX_NAME_LENGTH} printable characters."
        )
    for other in league.teams.values():
        if other is not team and _normalize(other.name) == _normalize(name):
            raise CommishError(f"The league has the {other.name} already. Choose another name.")
    return name


def _normalize(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _choose_division(league: League, wanted: str | None) -> str:
    """Return the division that is named, or else the smallest.

    An unknown name is refused, so that a misspelling does not become a division of one team.
    """
    sizes = Counter(team.division for team in league.teams.values())
    if wanted is None:
        return min(sorted(sizes), key=sizes.__getitem__)
    if found := [name for name in sizes if name and _normalize(name) == _normalize(wanted)]:
        return found[0]
    raise CommishError(
        f"There is no division called '{wanted}'. The league has "
        f"{', '.join(sorted(filter(None, sizes))) or 'none'}. To start a new one, type it in the "
        "teams' Division boxes."
    )
