"""A GM's own page, which says what the team needs and what he can do, and his welcome."""

from collections.abc import Iterable, Iterator, Sequence

from bot.messages.posts import Embed, EmbedField
from bot.text.grammar import count_of, format_money
from bot.text.names import display_name
from bot.views.labels import cap_room_note, describe_injury
from bot.views.profiles import section_fields
from bot.views.questions import describe_player, question_text
from config.steps import SECOND_HALF, Step
from engine.front_office.previews import can_afford, preview_arrival
from engine.front_office.valuation import Valuation
from engine.model.league import League
from engine.model.players import Player
from engine.model.positions import FREE_MOVES, roster_slots
from engine.model.teams import Team
from engine.phases.windows import why_roster_is_closed, why_signing_is_closed
from engine.rules import Rules
from engine.rules.player_value import slot_holder

_MAX_NEEDS = 4


def front_office_embed(
    league: League,
    rules: Rules,
    team: Team,
    prefix: str,
    receipts: Sequence[str],
    bid: Sequence[str] = (),
) -> Embed:
    """Return a team's open questions, gaps, possible moves and receipts.

    `prefix` is what the name of a move follows in this front end, such as "/gm ".
    """
    asked = (each for each in league.decisions if each.team == team.id and each.answer is None)
    sections: dict[str, Iterable[str]] = {
        "Waiting for your answer": [question_text(league, each) for each in asked],
        "Your team needs": team_needs(league, rules, team),
        "Your claim": bid,
        "You can": _possible_moves(league, team, prefix),
        "Your latest receipts": receipts[::-1],
    }
    return Embed(
        title=f"{team.name}: your front office",
        text=cap_room_note(league, team),
        items=section_fields(sections),
        color=team.color,
    )


def team_needs(league: League, rules: Rules, team: Team) -> Iterator[str]:
    """Yield a line for each slot that is open or whose player is hurt, the open ones first."""
    holders = {s: team.roster.get(s) for s in roster_slots(league.settings.designated_hitter)}
    gaps = [(slot, player) for slot, player in holders.items() if not player or player.injury]
    gaps.sort(key=lambda gap: gap[1] is not None and not gap[1].is_out_for_season)
    for slot, player in gaps[:_MAX_NEEDS]:
        trouble = f"{slot} is open."
        if player and player.injury:
            trouble = f"{slot}: {display_name(player.name)} is {describe_injury(player.injury)}."
        yield " ".join([trouble, *_remedies(league, rules, team, slot)])
    if len(gaps) > _MAX_NEEDS:
        yield f"And {len(gaps) - _MAX_NEEDS} more."


def _remedies(league: League, rules: Rules, team: Team, slot: str) -> Iterator[str]:
    """Yield the best free agent and prospect who could be had now for a slot."""
    valuation = Valuation.between_steps(league, rules, team)
    if not why_signing_is_closed(league, team) and (agent := _best_for(league, valuation, slot)):
        price = f" for {format_money(agent.salary)}" if agent.salary else ""
        released = preview_arrival(valuation, agent).released
        cost = f", releasing {display_name(released.name)}" if released else ""
        yield f"You could sign {describe_player(agent)}{price}{cost}."
    prospects = [each for each in team.prospects if slot in FREE_MOVES[each.position]]
    if prospects and not why_roster_is_closed(league):
        yield f"You could call up {describe_player(max(prospects, key=lambda p: p.potential))}."


def _best_for(league: League, valuation: Valuation, slot: str) -> Player | None:
    """Return the best free agent that a team can pay. For a slot that is held, he must help."""
    pool = (each for each in league.free_agents if each.former_team != valuation.team.id)
    fit = [player for player in pool if slot in FREE_MOVES[player.position] and not player.injury]
    if slot_holder(valuation.team, slot):
        fit = [player for player in fit if valuation.upgrade(player) > 0]
    fit.sort(key=lambda player: -valuation.worth(player, slot))
    return next((each for each in fit if can_afford(valuation, each)), None)


def _possible_moves(league: League, team: Team, prefix: str) -> Iterator[str]:
    no_signing, no_moves = why_signing_is_closed(league, team), why_roster_is_closed(league)
    if not no_signing:
        yield f"{prefix}sign: bid for free agents."
    if not no_moves:
        yield f"{prefix}call-up or {prefix}release: change your roster at once."
    yield f"{prefix}move, {prefix}rotation or {prefix}batting-order: rearrange your players."
    if league.phase not in (Step.DRAFT, *SECOND_HALF) and not league.is_replaying:
        yield f"{prefix}propose, {prefix}ask or {prefix}block: look for a trade."
    yield from dict.fromkeys(filter(None, (no_signing, no_moves)))


def welcome_embed(league: League, team: Team, news: Sequence[str], *, is_member: bool) -> Embed:
    """Return what a new GM is told, after the `news` of the change."""
    settings = league.settings
    anytime = "trade" if settings.windows_only else "sign, release, call up, trade"
    has_commands = is_member and settings.discord_server
    how = (
        "/choices shows what needs you, and /gm has your moves."
        if has_commands
        else "Give your moves to the commissioner."
    )
    results = (
        "Each decision gets a receipt, and you are pinged when your team is in the news."
        if is_member
        else "Each decision gets a private receipt, which the commissioner passes on."
    )
    sections = {
        "Yours to decide": "Prospects, signings, contracts and trades. You are asked in spring, at "
        f"three marks of the season and in winter, with {count_of(settings.decision_hours, 'hour')}"
        " to answer.",
        "In between": f"You can {anytime}, move players and set your rotation and batting order.",
        "How": f"{how} {results}",
    }
    return Embed(
        title=f"{team.name}: a new GM",
        text=" ".join(news),
        items=tuple(EmbedField(headline=key, detail=text) for key, text in sections.items()),
        color=team.color,
    )
