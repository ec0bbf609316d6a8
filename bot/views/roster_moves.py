"""What a GM's own move would do, to be shown before he makes it."""

from collections.abc import Iterator

from bot.text.grammar import count_of, describe_pay, format_money
from bot.text.names import display_name
from bot.views.choices import Choices
from bot.views.questions import describe_player
from bot.views.trades import describe_quality_changes
from config.steps import Step
from engine.front_office.arranging import displaced_by, plan_swap, rearranged
from engine.front_office.own_moves import find_bid
from engine.model.decisions import NO, Decision, Topic
from engine.model.league import League
from engine.model.players import Pitcher, Player, Prospect
from engine.model.teams import Team
from engine.phases.year import next_step
from engine.rules import Rules
from engine.rules.lineups import build_lineup, defense_lost
from engine.rules.salaries import is_guaranteed


def describe_bid(league: League, rules: Rules, team: Team) -> list[str]:
    """Return a team's list of free agents, with what each would do and when it is settled."""
    bid = find_bid(league, team)
    if not (bid and bid.answer) or bid.answer == NO:
        return ["You are bidding for nobody."]
    choices, is_claim = Choices(league, rules, bid), next_step(league) is Step.GAMES
    when = "with any other claims, before the next games" if is_claim else "when the market runs"
    return [
        f"Your list is sealed, and is settled {when}.",
        *(
            f"{place}. {choices.label(key)}: {choices.effect(key)}"
            for place, key in enumerate(bid.answer.split(","), 1)
            if key in choices.players_by_id
        ),
    ]


def describe_release(league: League, team: Team, player: Player) -> Iterator[str]:
    yield f"{describe_player(player)} becomes a free agent at once, and any team may sign him."
    if is_guaranteed(player, league.settings):
        yield f"You go on paying him {describe_pay(player.salary, player.years)}."
    elif player.salary:
        yield f"He is paid {format_money(player.salary)}."
    if slot := team.slot_of(player):
        yield f"{slot} falls open."


def describe_call_up(
    league: League, rules: Rules, team: Team, prospect: Prospect, slot: str
) -> Iterator[str]:
    choices = Choices(league, rules, Decision(topic=Topic.CALL_UP, team=team.id))
    yield f"{describe_player(prospect)} comes up at {slot}."
    yield choices.effect(slot)
    yield choices.advice


def describe_swap(
    league: League, rules: Rules, team: Team, player: Player, slot: str
) -> Iterator[str]:
    changes = plan_swap(team, player, slot, rules, league.settings)
    after = rearranged(team, changes, rules)
    for place, before in changes.items():
        placed = after.roster[place]
        has_new_role = isinstance(placed, Pitcher) and placed.position != before.position
        stamina = placed.stamina if isinstance(placed, Pitcher) and has_new_role else None
        cost = describe_cost(defense_lost(placed, place, rules), stamina)
        yield f"{display_name(before.name)} moves to {place}.{cost}"
        if has_new_role and isinstance(before, Pitcher) and before.stamina:
            yield f"He gives up his stamina of {before.stamina} for good."
    for other in displaced_by(team, changes).values():
        place = "injured list" if other.is_out_for_season else "bench"
        yield f"{display_name(other.name)} goes to the {place}."
    if after.payroll != team.payroll:
        yield f"The payroll becomes {format_money(after.payroll)}."
    yield " ".join(describe_quality_changes(league, rules, team, after))


def describe_cost(grades_lost: int, new_stamina: int | None) -> str:
    """Return a sentence, after a space, on what a new slot does to a player. It may be empty."""
    if grades_lost:
        return f" Out of position, his Defense counts {count_of(grades_lost, 'grade')} lower."
    return f" His stamina there is {new_stamina}." if new_stamina else ""


def describe_next_starter(league: League, rules: Rules, team: Team) -> str:
    lineup = build_lineup(team, rules, league.settings.designated_hitter)
    starter = lineup.rotation[lineup.starter_after(team.last_starter)]
    return f"{display_name(starter.name)} starts the next game."
