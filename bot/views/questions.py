"""Decisions in words, with the players, trades and games that they are about."""

from collections.abc import Callable

from bot.lookup import players_by_id
from bot.text.grammar import join_with_and
from bot.views.labels import format_grades
from engine.front_office.contracts import RAISE
from engine.front_office.managers import firings_under_gm
from engine.model.decisions import Decision, Topic, Trade
from engine.model.league import Game, League
from engine.model.players import Player, Prospect
from engine.model.positions import table_position
from engine.rules.player_value import vacancies

TRADE_QUESTIONS = {Topic.CONSENT: "Agree to this trade?", Topic.APPROVE: "Approve this trade?"}


def describe_player(player: Player | Prospect) -> str:
    """Return a player's name, followed by his position, age and grades in parentheses."""
    if isinstance(player, Prospect):
        facts = f"{player.position} prospect, {player.age}, potential {player.potential}"
    else:
        facts = f"{player.position}, {player.age}, {format_grades(player)}"
    return f"{player.name} ({facts})"


def _describe_by_id(league: League, player_id: str) -> str:
    player = players_by_id(league).get(player_id)
    return describe_player(player) if player else "a player who has left"


def _team_name(league: League, key: str | None) -> str:
    return league.teams[key].name if key in league.teams else "a team that has left"


def describe_trade(league: League, trade: Trade) -> str:
    """Return who sends whom to whom, as a clause."""
    gives, gets = (
        join_with_and([_describe_by_id(league, key) for key in side])
        for side in (trade.gives, trade.gets)
    )
    team, partner = (_team_name(league, key) for key in trade.teams)
    return f"{team} send {gives} to {partner} for {gets}"


def describe_game(league: League, game: Game) -> str:
    """Return a game as in "Owls at Foxes (12 Apr)"."""
    when = f"playoff round {game.round}" if game.round else f"{league.date_of(game.day):%d %b}"
    return f"{_team_name(league, game.away)} at {_team_name(league, game.home)} ({when})"


def _pick_question(league: League, decision: Decision) -> str:
    advised, *others = (_describe_by_id(league, key) for key in decision.options[1:5])
    words = f"Round {decision.subject} of the draft. Take {advised}? Or name another free agent"
    if team := league.teams.get(decision.team or ""):
        vacant = map(table_position, vacancies(team, league.settings.designated_hitter))
        words += f" at {', '.join(dict.fromkeys(vacant))}"
    return f"{words}. Next best: {', '.join(others)}."


def _field_question(league: League) -> str:
    seeds = ", ".join(_team_name(league, key) for key in league.seeds)
    return (
        f"Were these the playoff teams of {league.year}: {seeds}? If not, answer with all of "
        "yours, with commas between."
    )


def _winter_question(league: League) -> str:
    question = f"Close {league.year} and start winter, which ages every player?"
    carrying_on = "The replay is over, and the league can carry on as an ordinary one."
    return f"{carrying_on} {question}" if league.replay else question


def _gm_question(league: League, key: str) -> str:
    if not (team := league.teams.get(key)):
        return "Replace the GM of a team that has left?"
    years = join_with_and([str(year) for year in firings_under_gm(team)])
    return (
        f"Replace {team.gm.name or 'the GM'} of {team.name}, who fired managers in {years}? "
        "A new GM would be rolled, with different traits (handbook 9.3)."
    )


def full_question(league: League, decision: Decision) -> str:
    """Return the question with whose it is and what to type, for the Desk and the terminal."""
    hints = {
        Topic.CALL_UP: f"Name his slot: {', '.join(decision.options[1:])}.",
        Topic.SIGN: "Name them, best first, with commas between.",
        Topic.OFFER: "Yes, no or raise." if RAISE in decision.options else "",
        Topic.CHAMPION: "Name the team, or answer no if nobody did.",
    }
    whose = f"{_team_name(league, decision.team)}:" if decision.team else ""
    parts = whose, question_text(league, decision), hints.get(decision.topic)
    return " ".join(filter(None, parts))


def question_text(league: League, decision: Decision) -> str:
    """Return the bare question that a decision asks."""
    subject = decision.subject
    if question := TRADE_QUESTIONS.get(decision.topic):
        deal = next((describe_trade(league, t) for t in league.trades if t.id == subject), "")
        return f"{question} {deal}."
    wordings: dict[Topic, Callable[[], str]] = {
        Topic.PICK: lambda: _pick_question(league, decision),
        Topic.KEEP: lambda: f"Keep {_describe_by_id(league, subject)} in the pipeline?",
        Topic.CALL_UP: lambda: f"Call up {_describe_by_id(league, subject)}?",
        Topic.SIGN: lambda: "Sign free agents?",
        Topic.OFFER: lambda: f"Offer {_describe_by_id(league, subject)} a new contract?",
        Topic.PLAYOFFS: lambda: f"Close the standings and start the {league.year} playoffs?",
        Topic.CHAMPION: lambda: f"Who won the {league.year} championship?",
        Topic.FIELD: lambda: _field_question(league),
        Topic.WINTER: lambda: _winter_question(league),
        Topic.REPLACE_GM: lambda: _gm_question(league, subject),
        Topic.BY_HAND: lambda: f"Have you finished the {subject} phase by hand?",
    }
    return wordings[decision.topic]()
