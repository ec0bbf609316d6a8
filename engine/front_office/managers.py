"""Manager evaluation, firing and hiring (9)."""

from engine.dice import Dice
from engine.events import ManagerFired, ManagerHired, NoChange
from engine.model.teams import GM, DevelopmentFocus, SeasonFinish, Team
from engine.model.totals import CumulativeRecord
from engine.rules import Rules
from engine.step_context import StepContext
from engine.tables import FACES


def evaluate_managers(ctx: StepContext) -> None:
    """Evaluate every manager's season, and replace those who are not retained."""
    for team in (each for each in ctx.teams if each.id in ctx.finishes):
        dice = ctx.dice.named("manager", team.id)
        verdict = roll_evaluation(ctx.finishes[team.id], team.last_season, ctx.rules, dice)
        if roll_retention(team.gm, verdict, ctx.rules, dice):
            ctx.report(NoChange(team=team.id, reason="manager kept", name=team.manager), dice)
        else:
            _replace_manager(ctx, team, verdict, dice)


def roll_evaluation(
    finish: SeasonFinish, last_season: SeasonFinish | None, rules: Rules, dice: Dice
) -> str:
    """Roll the verdict on a manager's season, such as Good or Poor."""
    reasons = _evaluation_reasons(finish, last_season, rules)
    return rules.managers.evaluation.roll(dice, "Evaluation", reasons)


def roll_retention(gm: GM, verdict: str, rules: Rules, dice: Dice) -> bool:
    """Roll whether the GM keeps his manager after this verdict."""
    return rules.managers.retained.roll(dice, "Retained", _retention_reasons(gm, verdict))


def firing_chance(team: Team, finish: SeasonFinish, rules: Rules) -> float:
    """Return the chance that a season which ends this way costs the manager his job."""
    tables = rules.managers
    verdicts = tables.evaluation.outcomes(_evaluation_reasons(finish, team.last_season, rules))
    fired = {
        verdict: tables.retained.outcomes(_retention_reasons(team.gm, verdict)).count(False)
        for verdict in set(verdicts)
    }
    return sum(fired[verdict] for verdict in verdicts) / len(FACES) ** 2


def _evaluation_reasons(
    finish: SeasonFinish, last_season: SeasonFinish | None, rules: Rules
) -> dict[str, bool]:
    now = finish.record.percentage
    then = last_season.record.percentage if last_season else now
    return {
        "made the playoffs": finish.playoffs,
        "a winning season": now > rules.managers.winning,
        "improved": now > then,
        "fell back": now < then,
        "a dismal season": now < rules.managers.dismal,
        "last place": finish.last_place,
    }


def _retention_reasons(gm: GM, verdict: str) -> dict[str, bool]:
    return {
        verdict: True,
        gm.risk: True,
        "Farm First and pleased": gm.dev is DevelopmentFocus.FARM_FIRST
        and verdict in ("Good", "Excellent"),
        "Win Now and displeased": gm.dev is DevelopmentFocus.WIN_NOW and verdict == "Poor",
    }


def _replace_manager(ctx: StepContext, team: Team, verdict: str, dice: Dice) -> None:
    """Fire the manager and hire another."""
    rules, year = ctx.rules.managers, ctx.league.year
    recent = tuple(each for each in team.firings if year - each < rules.flag_seasons)
    fired = ManagerFired(
        team=team.id,
        manager=team.manager,
        story=rules.fired.roll(dice, "Headline"),
        evaluation=verdict,
        since=max(team.manager_since or 0, _tenure_start(team, team.manager_record)) or None,
        earlier_firings=recent,
    )
    ctx.report(fired, dice)

    dice = dice.named("hiring")
    story = rules.hired.roll(dice, "Headline")
    team.manager, team.manager_since = ctx.player_factory.registry.new_name(dice), year + 1
    team.firings, team.manager_record = (*recent, year), None
    ctx.report(ManagerHired(team=team.id, manager=team.manager, story=story), dice)


def firings_under_gm(team: Team) -> tuple[int, ...]:
    """Return the years of the team's recent firings that came under its present GM."""
    return tuple(each for each in team.firings if each >= _tenure_start(team, team.gm_record))


def _tenure_start(team: Team, tenure: CumulativeRecord | None) -> int:
    """Return the first season of a manager or GM, or 0 if his record is as old as the team's.

    The commissioner may have typed him in, in which case only his record tells when he came.
    """
    franchise = team.franchise_record
    return tenure.since if tenure and franchise and tenure.since > franchise.since else 0
