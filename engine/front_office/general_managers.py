"""Replacing a computer GM who keeps firing managers (9.3)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.dice import Dice
from engine.events import GmFlagged, GmReplaced
from engine.front_office.managers import firings_under_gm
from engine.model.decisions import YES, Decision, Topic
from engine.model.teams import GM, Team
from engine.model.totals import is_same_person
from engine.rules import Rules
from engine.step_context import StepContext

_MAX_ROLLS = 20  # house rules may allow only one mix of traits


def roll_gm_traits(rules: Rules, dice: Dice) -> GM:
    """Roll a GM, as yet without a name (1.3.1)."""
    tables = rules.creation.gm
    return GM(
        risk=tables.risk.roll(dice, "Risk"),
        dev=tables.dev.roll(dice, "Dev"),
        build=tables.build.roll(dice, "Build"),
    )


def ask_about_gms(ctx: StepContext) -> Iterator[Decision]:
    """Yield a decision on each GM whose job is at risk, where that is up to the commissioner."""
    for team in _flagged_teams(ctx):
        if ctx.settings.approve_winter and _may_be_replaced(ctx, team):
            yield Decision(topic=Topic.REPLACE_GM, subject=team.id, default=None)


def review_gms(ctx: StepContext) -> None:
    """Keep or replace each GM who has just fired one manager too many."""
    answers = {
        each.subject: each.answer for each in ctx.league.decisions if each.topic is Topic.REPLACE_GM
    }
    for team in _flagged_teams(ctx):
        dice, answer = ctx.dice.named("gm", team.id), answers.get(team.id)
        if _may_be_replaced(ctx, team) and (
            answer == YES if answer else _roll_dismissal(ctx, team, dice)
        ):
            _replace_gm(ctx, team, dice)
        elif not answer:
            firings = firings_under_gm(team)
            ctx.report(GmFlagged(team=team.id, gm=team.gm.name, firings=firings), dice)


def _flagged_teams(ctx: StepContext) -> Iterator[Team]:
    for team in ctx.teams:
        firings = firings_under_gm(team)
        is_flagged = ctx.league.year in firings and len(firings) >= ctx.rules.managers.flag_firings
        if is_flagged and not _has_new_gm(team):
            yield team


def _has_new_gm(team: Team) -> bool:
    """Return whether the commissioner has typed in another GM since the season ended."""
    record = None if team.human_gm else team.gm_record
    return record is not None and not is_same_person(record.name, team.gm.name)


def _may_be_replaced(ctx: StepContext, team: Team) -> bool:
    return ctx.settings.replace_gms and not team.human_gm


def _roll_dismissal(ctx: StepContext, team: Team, dice: Dice) -> bool:
    rules, finish = ctx.rules.managers, ctx.finishes[team.id]
    reasons = {
        "made the playoffs": finish.playoffs,
        "last place": finish.last_place,
        "a further firing": len(firings_under_gm(team)) > rules.flag_firings,
    }
    return rules.gm_replaced.roll(dice, "GM replaced", reasons)


def _replace_gm(ctx: StepContext, team: Team, dice: Dice) -> None:
    """Hire a GM with a different approach, who starts with no firings against him."""
    for attempt in range(_MAX_ROLLS):
        hiring = dice.named("successor", attempt)
        traits = roll_gm_traits(ctx.rules, hiring)
        if traits != replace(team.gm, name=""):
            break
    successor = replace(traits, name=ctx.player_factory.registry.new_name(hiring))
    dice.rolls += hiring.rolls
    event = GmReplaced(team=team.id, before=team.gm, gm=successor, firings=firings_under_gm(team))
    team.gm, team.gm_record = successor, None
    ctx.report(event, dice)
