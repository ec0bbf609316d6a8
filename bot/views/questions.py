"""Decisions in words, and people's words as answers."""

import re
from collections.abc import Callable, Iterable

from bot.lookup import find_player, find_team
from config.errors import CommishError
from engine.model.decisions import NO, YES, Decision, Topic, Trade
from engine.model.league import Game, League
from engine.model.players import Pitcher, Player, Prospect
from engine.model.positions import table_position
from engine.rules.player_value import vacancies

_SPELLINGS = {
    **dict.fromkeys(("y", "true", "ok", "approve", "accept", "keep", "done"), YES),
    **dict.fromkeys(("n", "false", "none", "reject", "refuse", "drop", "pass"), NO),
}
_DESCRIPTION = re.compile(r"\([^()]*,[^()]*\)")


def describe_player(man: Player | Prospect) -> str:
    if isinstance(man, Prospect):
        return f"{man.name} ({man.position} prospect, {man.age}, potential {man.potential})"
    if isinstance(man, Pitcher):
        return f"{man.name} ({man.position}, {man.age}, {man.grade})"
    grades = "/".join(str(man.grades[each]) for each in ("hitting", "power", "defense", "clutch"))
    return f"{man.name} ({man.position}, {man.age}, {grades})"


def players_by_id(league: League) -> dict[str, Player | Prospect]:
    """Everyone whom a decision may be about, or offer as an option."""
    return {player.id: player for _, player in league.all_players()}


def _man(league: League, key: str) -> str:
    player = players_by_id(league).get(key)
    return describe_player(player) if player else "a player who has left"


def _team(league: League, key: str | None) -> str:
    return league.teams[key].name if key in league.teams else "a team that has left"


def describe_trade(league: League, trade: Trade) -> str:
    return (
        f"{_team(league, trade.team)} send {_man(league, trade.gives)} to "
        f"{_team(league, trade.partner)} for {_man(league, trade.gets)}"
    )


def describe_game(league: League, game: Game) -> str:
    where = f"playoff round {game.round}" if game.round else f"{league.date_of(game.day):%d %b}"
    return f"{_team(league, game.away)} at {_team(league, game.home)} ({where})"


def _pick_question(league: League, decision: Decision) -> str:
    advised, *others = (_man(league, key) for key in decision.options[1:5])
    words = f"Round {decision.subject} of the draft. Take {advised}? Or name another free agent"
    if team := league.teams.get(decision.team or ""):
        vacant = map(table_position, vacancies(team, league.settings.designated_hitter))
        words += f" at {', '.join(dict.fromkeys(vacant))}"
    return f"{words}. Next best: {', '.join(others)}."


def question(league: League, decision: Decision) -> str:
    """For the Desk and the terminal, where it must say whose it is and what to type."""
    hints = {
        Topic.CALL_UP: f"Name his slot: {', '.join(decision.options[1:])}.",
        Topic.SIGN: "Name them, best first, with commas between.",
        Topic.OFFER: "Yes, no or raise.",
        Topic.CHAMPION: "Name the team, or answer no if nobody did.",
    }
    whose = decision.team and f"{_team(league, decision.team)}:"
    return " ".join(filter(None, (whose, asked(league, decision), hints.get(decision.topic))))


def asked(league: League, decision: Decision) -> str:
    subject = decision.subject
    deal = next((describe_trade(league, t) for t in league.trades if t.id == subject), "")
    wordings: dict[Topic, Callable[[], str]] = {
        Topic.PICK: lambda: _pick_question(league, decision),
        Topic.KEEP: lambda: f"Keep {_man(league, subject)} in the pipeline?",
        Topic.CALL_UP: lambda: f"Call up {_man(league, subject)}?",
        Topic.SIGN: lambda: "Sign free agents?",
        Topic.OFFER: lambda: f"Offer {_man(league, subject)} a new contract?",
        Topic.CONSENT: lambda: f"Agree to this trade? {deal}.",
        Topic.APPROVE: lambda: f"Approve this trade? {deal}.",
        Topic.CHAMPION: lambda: f"Who won the {league.year} championship?",
        Topic.WINTER: lambda: f"Close {league.year} and start winter, which ages every player?",
        Topic.BY_HAND: lambda: f"Have you finished the {subject} phase by hand?",
    }
    return wordings[decision.topic]()


def understood(league: League, decision: Decision, typed: str) -> str:
    """The option that a person means. Players may be named instead of given by id."""
    word = " ".join(typed.split()).casefold()
    options = {option.casefold(): option for option in decision.options}
    if option := options.get(word) or options.get(_SPELLINGS.get(word, "")):
        return option
    if decision.topic is Topic.CHAMPION:
        return find_team(league, typed).id
    everyone = players_by_id(league)
    players = [everyone[key] for key in decision.options if key in everyone]
    if not players:
        return typed
    if decision.topic is Topic.PICK:
        _refuse_if_barred(league, players, names_in(typed)[0])
    return ",".join(
        dict.fromkeys(find_player(players, name).id for name in names_in(typed) if name)
    )


def _refuse_if_barred(league: League, offered: Iterable[Player | Prospect], typed: str) -> None:
    """The whole name of a player who cannot be drafted must not pass for a part of another's."""
    word = " ".join(typed.split()).casefold()
    if any(player.name.casefold() == word for player in offered):
        return
    for team in league.teams.values():
        if any(player.name.casefold() == word for player in team.players):
            raise CommishError(f"{typed} has been drafted by the {team.name}. Name another.")
    if any(player.name.casefold() == word for player in league.free_agents):
        raise CommishError(
            f"You have no slot for {typed}, or only one that would leave another team short at "
            "his position. Name another."
        )


def names_in(typed: str) -> list[str]:
    """The names in a list, without the descriptions that follow them in `describe_man`."""
    return [name.strip() for name in _DESCRIPTION.sub("", typed).split(",")]
