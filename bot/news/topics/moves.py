"""Stories of signings, releases and new positions, each with the moves that it led to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.news.backstories import last_departure
from bot.news.chains import Move, players_in
from bot.news.context import NewsContext
from bot.news.descriptions import describe_player
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import (
    count_of,
    describe_pay,
    format_money,
    join_with_and,
    spell_number,
    surname,
)
from bot.text.names import display_name, list_grades, position_name
from bot.text.wording import phrase, sentence
from engine.events import (
    BattingOrderSet,
    CallUp,
    FlashyDefense,
    NewFreeAgent,
    PlayerSnapshot,
    PositionChange,
    Release,
    Signing,
    Traded,
)
from engine.model.grades import DefenseQuality
from engine.model.positions import BENCH, natural_position

_RIVALS_NAMED = 2


def slot_facts(move: CallUp | Signing | PositionChange) -> dict[str, object]:
    """Return the placeholders for the slot that a player takes, by which he is then described."""
    position = natural_position(move.slot)
    return {
        "slot": move.slot,
        "job": phrase(f"job.{position}"),
        "position": position_name(position),
        "description": describe_player(move.player._replace(position=position)),
    }


def contract_facts(salary: float, years: int) -> dict[str, object]:
    """Return the values of a contract's placeholders, with no money if there is no salary."""
    length = count_of(years, "year")
    terms = phrase("move.terms", years=length, salary=format_money(salary)) if salary else length
    if salary and years == 1:
        terms = phrase("move.one_year", salary=format_money(salary))
    return {"terms": terms, "years": length, "length": f"{spell_number(years)}-year"}


def describe_replacement(replaces: PlayerSnapshot | None) -> list[str]:
    """Return a sentence on the player who loses his slot, if there is one."""
    return [sentence("move.replaces", other=display_name(replaces.name))] if replaces else []


def with_chain(outline: StoryOutline, move: Move, ctx: NewsContext) -> StoryOutline:
    """Return a move's outline with all that it led to, or folded if another move led to it."""
    chain = ctx.chain_of(move)
    if move is not chain[0]:
        return replace(outline, is_folded=True)
    own_teams = move.team, outline.rival
    return replace(
        outline,
        sequel=[_tell_takeover(move, chain, ctx), *_tell_the_rest(chain, ctx)],
        others=[each.team for each in chain if each.team],
        moves=frozenset(player.id for each in chain for player in players_in(each)),
        shifts=[shift for each in chain for shift in each.shifts if shift.team in own_teams],
    )


def _replaced_by(move: Move) -> PlayerSnapshot | None:
    return None if isinstance(move, Traded | Release) else move.replaces


def _is_of(move: Move, player: PlayerSnapshot | None) -> bool:
    return player is not None and not isinstance(move, Traded) and move.player.id == player.id


def _tell_takeover(move: Move, chain: Sequence[Move], ctx: NewsContext) -> str:
    """Return whose job the first player of a chain takes, and what becomes of that one."""
    if isinstance(move, Traded | Release) or not (loser := move.replaces):
        return ""
    key, place = "takeover.injured" if ctx.is_hurt(loser) else "takeover.plain", ""
    match next((each for each in chain[1:2] if _is_of(each, loser)), None):
        case Release():
            key = "takeover.released"
        case PositionChange() as moved if _is_new_job(moved):
            key = "takeover.injured_moved" if ctx.is_hurt(loser) else "takeover.moved"
            place = phrase(f"place.{natural_position(moved.slot)}")
    newcomer, job = surname(display_name(move.player.name)), slot_facts(move)["job"]
    return ctx.say(key, move.team, player=loser, newcomer=newcomer, job=job, place=place)


def _tell_the_rest(chain: Sequence[Move], ctx: NewsContext) -> Iterator[str]:
    """Yield the sentences for a chain's later moves. A mere change of position has none."""
    untold = chain[2:] if chain[1:] and _is_of(chain[1], _replaced_by(chain[0])) else chain[1:]
    moves = (each for each in untold if isinstance(each, Release | Signing))
    for (team, is_release), run in groupby(
        moves, lambda each: (each.team, isinstance(each, Release))
    ):
        players = [each.player for each in run]
        if is_release:
            names = [phrase("move.described", **ctx.facts(player=each)) for each in players]
            yield ctx.say("move.released", team, players=join_with_and(names))
        else:
            key = "same_team" if team == players[0].former_team else "new_team"
            yield ctx.say(f"signed_on.{key}", team, player=players[0])


def _is_new_job(move: PositionChange) -> bool:
    return natural_position(move.before) != natural_position(move.slot)


@outline_event.register
def signing(event: Signing, ctx: NewsContext) -> Iterator[StoryOutline]:
    key, score = "signing", 18
    rival, notes = None, []
    if event.rivals:
        notes.append(_describe_rivals(event.rivals, ctx))
        key, score = "signing.contested", 22 + min(2 * len(event.rivals), 10)
    is_just_cut = ctx.has_event(event.player, Release)
    if (former_team := event.player.former_team) == event.team:
        key, score = "signing.second_thoughts" if is_just_cut else "signing.return", score + 6
        notes += [ctx.say("move.just_cut", former_team)] if is_just_cut else []
    elif former_team in event.rivals:
        key, score, rival = "signing.poached", score + 6, former_team
    elif former_team in ctx.full_names and not last_departure(event.player, ctx):
        notes.append(ctx.say("move.just_cut" if is_just_cut else "move.last_with", former_team))
    outline = StoryOutline(
        key,
        score,
        contract_facts(event.salary, event.years) | slot_facts(event),
        notes=notes,
        ratings=[list_grades(event.player)],
        logged=describe_replacement(event.replaces),
        channel="transactions",
        rival=rival,
        most=5,
    )
    yield with_chain(outline, event, ctx)


def _describe_rivals(rivals: Sequence[str], ctx: NewsContext) -> str:
    if len(rivals) > _RIVALS_NAMED:
        return sentence("move.outbid", rivals=count_of(len(rivals), "other club"))
    names = [ctx.the_names[key].name for key in rivals]
    return sentence("move.outbid", rivals=join_with_and(names))


@outline_event.register
def release(event: Release, ctx: NewsContext) -> Iterator[StoryOutline]:
    pays = [describe_pay(event.owed.salary, event.owed.years)] if event.owed else []
    owed = [sentence("move.still_owed", pay=pay) for pay in pays]
    outline = StoryOutline(
        f"release.{event.reason}",
        4 if event.reason == "roster" else 20,
        notes=owed,
        ratings=[list_grades(event.player)],
        logged=owed,
        channel="transactions",
    )
    yield with_chain(outline, event, ctx)


@outline_event.register
def position_change(event: PositionChange, ctx: NewsContext) -> Iterator[StoryOutline]:
    place = phrase(f"place.{natural_position(event.slot)}")
    facts = {"before": event.before, "place": place, **slot_facts(event)}
    outline = StoryOutline(
        "position_change.bench" if event.before == BENCH else "position_change",
        0,
        facts,
        logged=describe_replacement(event.replaces),
        channel="transactions",
        log_only=not _is_new_job(event),
    )
    yield with_chain(outline, event, ctx)


@outline_event.register
def batting_order(event: BattingOrderSet, ctx: NewsContext) -> Iterator[StoryOutline]:
    names = ", ".join(display_name(player.name) for player in event.players)
    key = "batting_order.set" if names else "batting_order.auto"
    yield StoryOutline(key, 0, {"players": names}, log_only=True)


@outline_event.register
def new_free_agent(event: NewFreeAgent, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline(
        "new_free_agent",
        2,
        ratings=[list_grades(event.player)],
        channel="transactions",
        most=2,
        is_folded=ctx.has_event(event.player, Signing),
    )


@outline_event.register
def flashy(event: FlashyDefense, ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline a Flashy defense, which is news only where the fielders are good as well."""
    team = ctx.league.teams[event.team or ""]
    defense = ctx.qualities(team).defense
    is_good = defense >= DefenseQuality.NEUTRAL
    ratings = [sentence("ratings.flashy", defense=defense)]
    yield StoryOutline("flashy", 18 + defense, ratings=ratings, most=1, log_only=not is_good)
