"""Teams that join a league (2.1), and teams that change their names."""

from collections import Counter
from dataclasses import dataclass
from statistics import median_low

from config.errors import CommishError
from config.settings import MAX_TEAMS
from engine.events import Event
from engine.founding import hire_front_offices, new_clubs, roll_rosters, sign_founders
from engine.league.league import League, Step
from engine.league.schedule import ensure_schedule
from engine.league.teams import Team
from engine.phases.pipeline import new_prospects
from engine.turn import Turn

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


def roll_team(turn: Turn, team_id: str = "") -> Team:
    """A club unlike any in the league, with a middling market. It has not joined yet."""
    league = turn.league
    used = {word for team in league.teams.values() for word in team.name.split()}
    colours = {team.colour for team in league.teams.values()}
    clubs = [
        club
        for club in new_clubs(turn.dice.named("expansion", len(league.teams)))
        if club.id not in league.teams
    ]
    team = min(clubs, key=lambda club: (len(used & {*club.name.split()}), club.colour in colours))
    team.id = team_id or team.id
    team.market = median_low(each.market for each in turn.teams)
    hire_front_offices(turn, [team])
    peers = [each.budget for each in turn.teams if each.market is team.market and each.budget]
    team.budget = median_low(peers) if peers else team.budget
    roll_rosters(turn, [team])
    return team


def admit(turn: Turn, team: Team, division: str | None = None) -> None:
    """It gets contracts, a division, and a new schedule that Commish makes for everyone."""
    league = turn.league
    team.name, team.division = _checked_name(league, team, team.name), _division(league, division)
    league.teams[team.id] = team
    joined = Turn(league, turn.rules, turn.league_dice.named("expansion", team.id), turn.step)
    sign_founders(joined, [team])
    if league.phase is not Step.PIPELINE or league.stage:
        new_prospects(joined, team)
    league.keeps_schedule = False
    ensure_schedule(league, turn.league_dice)
    turn.report(TeamJoined(team=team.id))
    turn.events += joined.events


def rename(turn: Turn, team: Team, name: str) -> None:
    """Its id stays, and with it the team's games, record and past."""
    before, team.name = team.name, _checked_name(turn.league, team, name)
    if team.name == before:
        raise CommishError(f"The {before} have that name already.")
    turn.report(TeamRenamed(team=team.id, before=before))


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
