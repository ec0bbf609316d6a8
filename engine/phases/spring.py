"""Spring call-ups (4.7), and then Spring Training's storylines (5)."""

from engine.dice import Dice
from engine.events import Change, Storyline
from engine.front_office.prospects import ask_call_ups, call_ups, develop_prospects
from engine.injuries import injure, report_if_retired
from engine.model.players import Pitcher, Player, Rating
from engine.model.positions import roster_slots
from engine.model.teams import Team
from engine.ratings import move_ceiling, move_rating
from engine.rules import Rules
from engine.rules.schema import Twist
from engine.step_context import Stage, StepContext

_MOST_REROLLS = 100  # a house table may offer fewer slots than it asks for


def _storylines(ctx: StepContext) -> None:
    for team in ctx.teams:
        count_dice = ctx.dice.named("storylines", team.id)
        unused = set(roster_slots(ctx.settings.designated_hitter))
        for number in range(ctx.rules.spring.players.roll(count_dice, "Players involved")):
            dice = count_dice.named(number)
            dice.rolls += count_dice.rolls
            slot = _involved(ctx.rules, unused, dice)
            unused.discard(slot)
            if player := team.roster.get(slot):
                _storyline(ctx, team, slot, player, dice)


def _involved(rules: Rules, unused: set[str], dice: Dice) -> str:
    for _ in range(_MOST_REROLLS):
        category = rules.spring.category.roll(dice, "Category")
        if (slot := rules.spring.slot[category].roll(dice, "Player")) in unused:
            return slot
    return ""


def _storyline(ctx: StepContext, team: Team, slot: str, player: Player, dice: Dice) -> None:
    rules, pitches = ctx.rules.spring, isinstance(player, Pitcher)
    twist = rules.storylines[slot[:2] if pitches else "hitter"].roll(dice, "Storyline")
    changes, hurt = tuple(apply_twist(player, twist, ctx.rules)), None
    if twist.story == "injury":
        if player.injury:
            return
        severity = rules.pitcher_severity if pitches else rules.hitter_severity
        hurt = injure(ctx, team, player, severity, dice)
    man = ctx.who(player)
    event = Storyline(
        team=team.id, player=man, slot=slot, story=twist.story, changes=changes, hurt=hurt
    )
    ctx.report(event, dice, team)
    report_if_retired(ctx, team, player, hurt)


def apply_twist(player: Player, twist: Twist, rules: Rules) -> list[Change]:
    """A better grade lifts its ceiling too; a worse one leaves the ceiling alone."""
    if twist.rating is None:
        return []
    ratings: list[Rating] = sorted(player.grades) if twist.rating == "all" else [twist.rating]
    changes = []
    for rating in ratings:
        lifted = []
        if twist.change > 0 and rating != "hr_control" and rating != "stamina":
            lifted = move_ceiling(player, rating, twist.change) if rating in player.grades else []
        changes += move_rating(player, rating, twist.change, rules, rules.spring.most_stamina)
        changes += lifted
    return changes


STAGES = (Stage(develop_prospects), Stage(call_ups, ask_call_ups), Stage(_storylines))
