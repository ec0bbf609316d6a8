"""Spring call-ups (4.7), and then Spring Training's storylines (5)."""

from engine.dice import Dice
from engine.events import RatingChange, Storyline
from engine.front_office.prospects import ask_call_ups, develop_prospects, make_call_ups
from engine.injuries import injure, report_if_retired
from engine.model.players import Pitcher, Player, Rating
from engine.model.positions import roster_slots
from engine.model.teams import Team
from engine.ratings import move_ceiling, move_rating
from engine.rules import Rules
from engine.rules.schema import StorylineRow
from engine.step_context import Stage, StepContext

_MAX_REROLLS = 100  # a house table may offer fewer slots than it asks for


def _roll_storylines(ctx: StepContext) -> None:
    for team in ctx.teams:
        count_dice = ctx.dice.named("storylines", team.id)
        unused = set(roster_slots(ctx.settings.designated_hitter))
        for number in range(ctx.rules.spring.players.roll(count_dice, "Players involved")):
            dice = count_dice.named(number)
            dice.rolls += count_dice.rolls
            slot = _roll_involved_slot(ctx.rules, unused, dice)
            unused.discard(slot)
            if player := team.roster.get(slot):
                _roll_storyline(ctx, team, slot, player, dice)


def _roll_involved_slot(rules: Rules, unused: set[str], dice: Dice) -> str:
    """Roll until one of the `unused` slots comes up. Return "" if none does."""
    for _ in range(_MAX_REROLLS):
        category = rules.spring.category.roll(dice, "Category")
        if (slot := rules.spring.slot[category].roll(dice, "Player")) in unused:
            return slot
    return ""


def _roll_storyline(ctx: StepContext, team: Team, slot: str, player: Player, dice: Dice) -> None:
    rules, is_pitcher = ctx.rules.spring, isinstance(player, Pitcher)
    row = rules.storylines[slot[:2] if is_pitcher else "hitter"].roll(dice, "Storyline")
    changes, hurt = tuple(apply_storyline(player, row, ctx.rules)), None
    if row.story == "injury":
        if player.injury:
            return
        severity = rules.pitcher_severity if is_pitcher else rules.hitter_severity
        hurt = injure(ctx, team, player, severity, dice)
    event = Storyline(
        team=team.id,
        player=ctx.snapshot_of(player),
        slot=slot,
        story=row.story,
        changes=changes,
        hurt=hurt,
    )
    ctx.report(event, dice, team)
    report_if_retired(ctx, team, player, hurt)


def apply_storyline(player: Player, row: StorylineRow, rules: Rules) -> list[RatingChange]:
    """Apply a storyline's change to his ratings, and return what changed.

    A better grade lifts its ceiling too; a worse one leaves the ceiling alone.
    """
    if row.rating is None:
        return []
    ratings: list[Rating] = sorted(player.grades) if row.rating == "all" else [row.rating]
    changes = []
    for rating in ratings:
        ceiling_changes = []
        if row.change > 0 and rating != "hr_control" and rating != "stamina":
            ceiling_changes = (
                move_ceiling(player, rating, row.change) if rating in player.grades else []
            )
        changes += move_rating(player, rating, row.change, rules, rules.spring.most_stamina)
        changes += ceiling_changes
    return changes


STAGES = (Stage(develop_prospects), Stage(make_call_ups, ask_call_ups), Stage(_roll_storylines))
