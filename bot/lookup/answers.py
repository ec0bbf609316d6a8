"""Work out which of a decision's options a typed answer means."""

from collections.abc import Iterable

from bot.lookup.names import normalize, split_list, split_names
from bot.lookup.players import find_player, players_by_id
from bot.lookup.teams import find_team
from config.errors import CommishError
from engine.front_office.contracts import RAISE
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import League
from engine.model.players import Player, Prospect
from sheets.fields.words import match_key

# What the buttons say. Every front end takes these words as answers.
ANSWER_LABELS = {
    Topic.PICK: {YES: "Take the advised man"},
    Topic.KEEP: {YES: "Keep", NO: "Drop"},
    Topic.CALL_UP: {NO: "Not yet"},
    Topic.SIGN: {NO: "Sign nobody"},
    Topic.OFFER: {YES: "Offer", RAISE: "Offer a raise", NO: "Let him go"},
    Topic.CONSENT: {YES: "Agree", NO: "Refuse"},
    Topic.APPROVE: {YES: "Approve", NO: "Reject"},
    Topic.PLAYOFFS: {YES: "Start the playoffs"},
    Topic.CHAMPION: {NO: "Nobody"},
    Topic.FIELD: {YES: "Those teams"},
    Topic.WINTER: {YES: "Start winter"},
    Topic.REPLACE_GM: {YES: "Replace him", NO: "Keep him"},
    Topic.BY_HAND: {YES: "Done"},
}
ABOVE_ASKING_PRICE = "Offer more than he asks"  # RAISE, for a player who was paid more than that
APPROVE_ALL = "Approve all"  # of the trades between computer teams, in answer to any one of them

_SYNONYMS = {
    **dict.fromkeys(("y", "true", "ok", "approve", "accept", "agree", "keep", "done"), YES),
    **dict.fromkeys(("n", "false", "none", "nobody", "reject", "refuse", "drop", "pass"), NO),
    match_key(ABOVE_ASKING_PRICE): RAISE,
}


def parse_answer(league: League, decision: Decision, typed: str) -> str:
    """Return the option, or the list of players' ids, that a typed answer means.

    An answer that names nothing comes back as it is, for the engine to refuse.
    """
    # A format-1 Desk joins a tick and typed words with "and".
    meant = {option_named(decision, part) for part in typed.split(" and ")}
    if len(meant) == 1 and (option := meant.pop()):
        return option
    if decision.topic is Topic.CHAMPION:
        return find_team(league, typed).id
    if decision.topic is Topic.FIELD:
        return _parse_teams(league, typed)
    everyone = players_by_id(league)
    offered = [everyone[key] for key in decision.options if key in everyone]
    if not offered:
        return typed
    if decision.topic is Topic.PICK:
        _refuse_if_undraftable(league, offered, split_names(typed)[0])
    return ",".join(dict.fromkeys(find_player(offered, name).id for name in split_list(typed)))


def _parse_teams(league: League, typed: str) -> str:
    """Return the ids of the teams in a typed list, joined by commas."""
    if typed.strip().casefold() == NO:  # which is also a part of many a team's name
        raise CommishError("Name the teams that took part, with commas between.")
    return ",".join(dict.fromkeys(find_team(league, name).id for name in split_list(typed)))


def option_named(decision: Decision, typed: str) -> str | None:
    """Return the option that these words are a name for, if they are."""
    labels = ANSWER_LABELS.get(decision.topic, {})
    meanings = _SYNONYMS | {match_key(label): option for option, label in labels.items()}
    if decision.topic is Topic.REPLACE_GM:  # where to keep is to say no
        meanings |= {"keep": NO, "drop": YES, "replace": YES}
    meanings |= {match_key(option): option for option in decision.options}
    option = meanings.get(match_key(typed))
    return option if option in decision.options else None


def _refuse_if_undraftable(
    league: League, offered: Iterable[Player | Prospect], typed: str
) -> None:
    """Raise if this is the whole name of a player who is not on offer.

    It must not pass for a part of another player's name.
    """

    def is_among(players: Iterable[Player | Prospect]) -> bool:
        return any(player.name.casefold() == normalize(typed) for player in players)

    if is_among(offered):
        return
    for team in league.teams.values():
        if is_among(team.players):
            raise CommishError(f"{typed} has been drafted by the {team.name}. Name another.")
    if is_among(league.free_agents):
        raise CommishError(
            f"You have no slot for {typed}, or only one that would leave another team short at "
            "his position. Name another."
        )
