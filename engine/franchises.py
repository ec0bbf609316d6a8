"""Teams that join a league (2.1), and teams that change their names."""

from collections import Counter
from dataclasses import dataclass
from statistics import median_low

from config.errors import CommishError
from config.settings import MAX_TEAMS
from config.steps import Step
from engine.events import Event
from engine.founding import hire_front_offices, new_clubs, roll_rosters, sign_founders
from engine.model.league import League
from engine.model.schedule import ensure_schedule
from engine.model.teams import Team
from engine.phases.pipeline import new_prospects
from engine.step_context import StepContext

LONGEST_NAME = 60
_BEFORE_OPENING_DAY = (Step.PIPELINE, Step.SPRING, Step.MARKET, Step.QUARTER)


@dataclass(slots=True, kw_only=True)
class TeamJoined(Event):
    kind = "expansion"


@dataclass(slots=True, kw_only=True)
class TeamRenamed(Event):
    kind = "renaming"
    before: str


def check_room(league: League) -> None:
    """A team joins between seasons, since the schedule is made anew."""
    if len(league.teams) >= MAX_TEAMS:
        raise CommishError(f"A league has {MAX_TEAMS} teams at most.")
    if league.phase is Step.DRAFT:
        raise CommishError("The draft's pool has no players for another team. Finish the draft.")
    played = any(game.score for game in league.schedule)
    played |= any(team.carried.games for team in league.teams.values())
    if played or league.phase not in _BEFORE_OPENING_DAY:
        raise CommishError(
            "A team can join only between seasons, from the new year until the first game. "
            "To get there, use: commish advance BOOK --until development"
        )


def roll_team(ctx: StepContext, team_id: str = "") -> Team:
    """A team unlike any in the league, with a middling market. It has not joined yet."""
    league = ctx.league
    used = {word for team in league.teams.values() for word in team.name.split()}
    colors = {team.colour for team in league.teams.values()}
    teams = [
        team
        for team in new_clubs(ctx.dice.named("expansion", len(league.teams)))
        if team.id not in league.teams
    ]
    team = min(teams, key=lambda club: (len(used & {*club.name.split()}), club.colour in colors))
    team.id = team_id or team.id
    team.market = median_low(each.market for each in ctx.teams)
    hire_front_offices(ctx, [team])
    peers = [each.budget for each in ctx.teams if each.market is team.market and each.budget]
    team.budget = median_low(peers) if peers else team.budget
    roll_rosters(ctx, [team])
    return team


def admit(ctx: StepContext, team: Team, division: str | None = None) -> None:
    """It gets contracts, a division, and a new schedule that Commish makes for everyone."""
    league = ctx.league
    team.name, team.division = _checked_name(league, team, team.name), _division(league, division)
    league.teams[team.id] = team
    joined = StepContext(league, ctx.rules, ctx.league_dice.named("expansion", team.id), ctx.step)
    sign_founders(joined, [team])
    if league.phase is not Step.PIPELINE or league.stage:
        new_prospects(joined, team)
    league.keeps_schedule = False
    ensure_schedule(league, ctx.league_dice)
    ctx.report(TeamJoined(team=team.id))
    ctx.events += joined.events


def rename(ctx: StepContext, team: Team, name: str) -> None:
    """Its id stays, and with it the team's games, record and past."""
    before, team.name = team.name, _checked_name(ctx.league, team, name)
    if team.name == before:
        raise CommishError(f"The {before} have that name already.")
    ctx.report(TeamRenamed(team=team.id, before=before))


def _checked_name(league: League, team: Team, typed: str) -> str:
    name = " ".join(typed.split())
    if not (name.isprintable() and any(map(str.isalpha, name)) and len(name) <= LONGEST_NAME):
        raise CommishError(
            f"A team's name needs a letter, and at most {LONGEST_NAME} printable characters."
        )
    for other in league.teams.values():
        if other is not team and _letters(other.name) == _letters(name):
            raise CommishError(f"The league has the {other.name} already. Choose another name.")
    return name


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _division(league: League, wanted: str | None) -> str:
    """The smallest, unless one is named. A misspelt one must not become a division of one team."""
    sizes = Counter(team.division for team in league.teams.values())
    if wanted is None:
        return min(sorted(sizes), key=sizes.__getitem__)
    if found := [name for name in sizes if name and _letters(name) == _letters(wanted)]:
        return found[0]
    raise CommishError(
        f"There is no division called '{wanted}'. The league has "
        f"{', '.join(sorted(filter(None, sizes))) or 'none'}. To start a new one, type it in the "
        "teams' Division boxes."
    )
