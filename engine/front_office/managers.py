"""Manager evaluation, firing and hiring (9)."""

from engine.dice import Dice
from engine.events import GmFlagged, ManagerFired, ManagerHired
from engine.model.standings import finishes
from engine.model.teams import GM, Dev, Finish, Team
from engine.model.totals import Tally
from engine.rules import Rules
from engine.step_context import StepContext


def evaluate_managers(ctx: StepContext) -> None:
    ended = finishes(ctx.league)
    for team in ctx.teams:
        dice = ctx.dice.named("manager", team.id)
        verdict = evaluation(ended[team.id], team.last_season, ctx.rules, dice)
        if not retained(team.gm, verdict, ctx.rules, dice):
            _replace_manager(ctx, team, verdict, dice)


def evaluation(season: Finish, before: Finish | None, rules: Rules, dice: Dice) -> str:
    now = season.record.percentage
    then = before.record.percentage if before else now
    reasons = {
        "made the playoffs": season.playoffs,
        "a winning season": now > rules.managers.winning,
        "improved": now > then,
        "fell back": now < then,
        "a dismal season": now < rules.managers.dismal,
        "last place": season.last_place,
    }
    return rules.managers.evaluation.roll(dice, "Evaluation", reasons)


def retained(gm: GM, verdict: str, rules: Rules, dice: Dice) -> bool:
    reasons: dict[str, bool] = {
        verdict: True,
        gm.risk: True,
        "Farm First and pleased": gm.dev is Dev.FARM_FIRST and verdict in ("Good", "Excellent"),
        "Win Now and displeased": gm.dev is Dev.WIN_NOW and verdict == "Poor",
    }
    return rules.managers.retained.roll(dice, "Retained", reasons)


def _replace_manager(ctx: StepContext, team: Team, verdict: str, dice: Dice) -> None:
    rules, year = ctx.rules.managers, ctx.league.year
    recent = tuple(fired for fired in team.firings if year - fired < rules.flag_seasons)
    fired = ManagerFired(
        team=team.id,
        manager=team.manager,
        story=rules.fired.roll(dice, "Headline"),
        evaluation=verdict,
        since=max(team.manager_since or 0, _took_over(team, team.manager_record)) or None,
        earlier_firings=recent,
    )
    ctx.report(fired, dice)

    dice = dice.named("hiring")
    story = rules.hired.roll(dice, "Headline")
    team.manager, team.manager_since = ctx.creator.registry.new_name(dice), year + 1
    team.firings, team.manager_record = (*recent, year), None
    ctx.report(ManagerHired(team=team.id, manager=team.manager, story=story), dice)
    his_own = tuple(each for each in team.firings if each >= _took_over(team, team.gm_record))
    if len(his_own) >= rules.flag_firings:
        ctx.report(GmFlagged(team=team.id, gm=team.gm.name, firings=his_own))


def _took_over(team: Team, tenure: Tally | None) -> int:
    """The first season of a player whom the commissioner may have typed in. 0 if he was found here."""
    franchise = team.franchise_record
    return tenure.since if tenure and franchise and tenure.since > franchise.since else 0
