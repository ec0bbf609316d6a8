"""New leagues and new teams (1.3, 2.1)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, product

from config.data import load_shipped_toml
from config.errors import CommishError
from config.settings import DEFAULT_YEAR, MAX_TEAMS, Settings
from config.steps import Step
from engine.dice import Dice
from engine.front_office.general_managers import roll_gm_traits
from engine.front_office.moves import roll_contract_years
from engine.front_office.payroll import make_roster_legal
from engine.model.colors import assign_colors
from engine.model.league import League
from engine.model.positions import natural_position, roster_slots, table_position
from engine.model.schedule import ensure_schedule
from engine.model.teams import MarketSize, Team
from engine.phases.pipeline import refill_pool
from engine.phases.year import run_action
from engine.rules import Rules
from engine.rules.salaries import new_budget
from engine.step_context import StepContext

DIVISION_SIZE = 5.2
_UNUSED_DRAWS = 18  # without which a seed would not name the towns that it did in release 0.1.0
_MARKETS = (MarketSize.MEDIUM, MarketSize.LARGE, MarketSize.SMALL)


def found_league(
    teams: int,
    settings: Settings,
    rules: Rules,
    dice: Dice,
    *,
    year: int = DEFAULT_YEAR,
    name: str = "Fast Inning League",
    draft: bool = False,
    humans: Sequence[str] = (),
) -> League:
    """Create a league of teams rolled by 2.1, with a free-agent pool and a schedule.

    The pipeline is its first phase. With `draft`, the rosters are empty, the free agents are the
    draft's pool, and the draft comes first. `humans` are the people who run the first teams.
    """
    league = create_empty_league(teams, settings, rules, dice, year=year, name=name)
    if len(humans) > teams:
        raise CommishError(f"There are {len(humans)} people for {teams} teams.")
    for team, human in zip(league.teams.values(), humans, strict=False):
        team.human_gm = human
    if draft:
        league.phase = Step.DRAFT
        run_action(league, rules, dice, _roll_draft_pool)
        ensure_schedule(league, dice)
    else:
        run_action(league, rules, dice, lambda ctx: roll_rosters(ctx, ctx.teams))
        finish_founding(league, rules, dice)
    return league


def _roll_draft_pool(ctx: StepContext) -> None:
    """Create exactly the players that the rosters need. More would raise the talent level (2.1)."""
    for number, slot in product(
        range(len(ctx.teams)), roster_slots(ctx.settings.designated_hitter)
    ):
        dice = ctx.dice.named("pool", number, slot)
        ctx.league.free_agents.append(
            ctx.player_factory.roll_founding_player(table_position(slot), dice)
        )


def create_empty_league(
    teams: int, settings: Settings, rules: Rules, dice: Dice, *, year: int, name: str
) -> League:
    """Create a league whose teams have front offices, and no players yet."""
    if not 2 <= teams <= MAX_TEAMS:
        raise CommishError(f"A league needs from 2 to {MAX_TEAMS} teams, not {teams}.")
    league = League(name=name, year=year, settings=settings)
    # A larger market wins contested free agents (6.2), so equal budgets mean equal markets.
    markets = cycle(_MARKETS if settings.salaries and settings.caps == "tiered" else _MARKETS[:1])
    invented = invent_teams(dice.named("clubs"))
    for team, division, market in zip(invented, _assign_divisions(teams), markets, strict=False):
        team.division, team.market = division, market
        league.teams[team.id] = team
    assign_colors(list(league.teams.values()))
    run_action(league, rules, dice, lambda ctx: hire_front_offices(ctx, ctx.teams))
    return league


def invent_teams(dice: Dice) -> Iterator[Team]:
    """Yield invented teams, each in a town of its own.

    Nicknames repeat only once all are in use.
    """
    words, random = load_shipped_toml("teams.toml"), dice.stream()
    stems, nicknames = (
        random.sample(words[kind], len(words[kind])) for kind in ("stems", "nicknames")
    )
    random.sample(range(_UNUSED_DRAWS), _UNUSED_DRAWS)
    endings = {stem: random.sample(words["endings"], len(words["endings"])) for stem in stems}
    towns = (
        stem + endings[stem][lap] for lap, stem in product(range(len(words["endings"])), stems)
    )
    for number, (town, nickname) in enumerate(zip(towns, cycle(nicknames))):
        lap = number // len(nicknames)
        yield Team(
            id=f"{nickname.lower()}{lap + 1 if lap else ''}",
            name=f"{town} {nickname}",
            ballpark=f"{town} {random.choice(words['parks'])}",
        )


def _assign_divisions(teams: int) -> list[str]:
    """Return a division's name for each team. A division holds about five or six."""
    count, names = (
        max(round(teams / DIVISION_SIZE), 1),
        load_shipped_toml("teams.toml")["divisions"],
    )
    if count == 1:
        return [""] * teams
    labels = (
        names[:count] if count <= len(names) else [f"Division {n + 1:02}" for n in range(count)]
    )
    return [labels[place * count // teams] for place in range(teams)]


def hire_front_offices(ctx: StepContext, teams: Iterable[Team]) -> None:
    """Give each team a GM (1.3.1), a manager, and the budget for its market (11.1)."""
    registry = ctx.player_factory.registry
    for team in teams:
        dice = ctx.dice.named("front office", team.id)
        team.gm = replace(roll_gm_traits(ctx.rules, dice), name=registry.new_name(dice))
        team.manager = registry.new_name(dice)
        team.first_year = team.manager_since = ctx.league.year
        team.budget = new_budget(team.market, ctx.rules, ctx.settings)


def roll_rosters(ctx: StepContext, teams: Iterable[Team]) -> None:
    """Fill every slot of these teams with a newly created player (2.1)."""
    for team in teams:
        for slot in roster_slots(ctx.settings.designated_hitter):
            position = natural_position(slot)
            dice = ctx.dice.named("founder", team.id, slot)
            team.roster[slot] = ctx.player_factory.roll_founding_player(position, dice)


def sign_first_contracts(ctx: StepContext, teams: Iterable[Team]) -> None:
    """Give a contract to each player who has none (11.3), and bring payrolls within the cap."""
    for team in teams:
        for player in team.players:
            dice = ctx.dice.named("founding contract", player.id)
            player.years = player.years or roll_contract_years(player, ctx.rules, dice)
        make_roster_legal(ctx, team)


def finish_founding(league: League, rules: Rules, dice: Dice) -> None:
    """Give a new league, once its rosters are full, contracts, free agents and a schedule."""
    run_action(league, rules, dice.named("first pool"), refill_pool)
    run_action(league, rules, dice, lambda ctx: sign_first_contracts(ctx, ctx.teams))
    ensure_schedule(league, dice)
