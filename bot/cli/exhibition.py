"""An exhibition in the terminal, watched or managed."""

from collections.abc import Iterable
from math import inf
from textwrap import fill
from typing import Any

import typer

from bot.cli.display import console, say
from bot.lookup import find_team
from bot.text.names import name
from bot.views.games.box_scores import box_score, line_score
from bot.views.games.commentary import Commentator, Tone, diamond
from bot.views.games.dugout import Prompt, prompt
from bot.views.games.matchup import Contender
from config.errors import CommishError
from engine.dice import Dice
from engine.games.core.choices import AnyGame
from engine.games.core.game import play_ball
from engine.games.core.person import Person, Question
from engine.games.core.rules import Row, RuleSet
from engine.games.instant import instant_result
from engine.model.league import League
from engine.model.teams import Team
from engine.rules import Rules

_MARGIN, _BOX_WIDTH = 11, 44
_STYLES: dict[Tone, str] = {
    "heading": "bold", "play": "", "run": "green", "aside": "italic", "dice": "dim",
}  # fmt: skip
_SIDES = "away", "home"
_HELP = """\
Type a number, or press Enter for the bench coach's choice (*). Also:
c  the cards of the batter and the pitcher
i  leave the rest of this half-inning to the coach
g  leave the rest of the game to him
q  quit"""


def _hanging(margin: str, words: str, indent: int, style: str = "") -> None:
    first, rest = margin.ljust(indent), " " * indent
    width = max(console().width, 2 * indent)
    say(
        fill(words, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False),
        style,
    )


def _show(margin: str, words: str, tone: Tone) -> None:
    if tone == "heading":
        say(f"\n{words}", _STYLES[tone])
    else:
        _hanging(margin, words, _MARGIN, _STYLES[tone])


def show_rows(rows: Iterable[Row]) -> None:
    rows = list(rows)
    indent = max(len(label) for label, _ in rows) + 2
    for label, value in rows:
        _hanging(label, value, indent)


def managed_side(league: League, teams: tuple[Team, Team], typed: str) -> int:
    """0 for the visitors, and 1 for the home side."""
    if (word := typed.strip().lower()) in _SIDES:
        return _SIDES.index(word)
    team = find_team(league, typed)
    if team not in teams:
        raise CommishError(f"--manage names {team.name}, who are not in this game.")
    return teams.index(team)


def roll_instant(away: Contender, home: Contender, rules: Rules, seed: str) -> None:
    score, dice = instant_result(away.grade, home.grade, rules, Dice.seeded(seed))
    say(f"{away.team.name} {score[0]}, {home.team.name} {score[1]}", "bold")
    say(f"{dice}\nSeed: {seed}", "dim")


def play_exhibition(
    rules: RuleSet[Any],
    away: Contender,
    home: Contender,
    seed: str,
    *,
    mine: int | None,
    dice: bool,
) -> None:
    commentator = Commentator(away.side(), home.side(), _show, dice=dice)
    person = Person(_Bench(rules, commentator).ask)
    sides = [each.side(person if at == mine else None) for at, each in enumerate((away, home))]
    say(f"{name(away.team.name)} at {name(home.team.name)}", "bold")
    say(f"{rules.title}, by {rules.credit}. Unofficial. Seed: {seed}")
    say(f"Starters: {' and '.join(name(side.starter.name) for side in sides)}")
    if mine is not None:
        say(f"\nYou manage {name(sides[mine].name)}.\n{_HELP}")
    box = play_ball(rules, sides[0], sides[1], Dice.seeded(seed), trace=True)
    commentator.catch_up(box.trace)
    say(f"\nFinal: {commentator.score((box.away.runs, box.home.runs))}", "bold")
    width = min(console().width, _BOX_WIDTH)
    say(f"\n{line_score(box, width)}\n\n{box_score(box, width)}")


class _Bench:
    """Where the person sits, with a coach who takes over when told to."""

    def __init__(self, rules: RuleSet[Any], commentator: Commentator) -> None:
        self._rules = rules
        self._commentator = commentator
        self._away_through = 0.0  # the last half-inning that is left to the coach

    def ask(self, game: AnyGame, question: Question) -> int:
        commentator, bottom = self._commentator, game.batting is game.home
        if (half := 2 * game.inning + bottom) <= self._away_through:
            return question.advice
        commentator.catch_up(game.events)
        commentator.start_half(game.inning, bottom)
        asked = prompt(game, question, commentator.script)
        self._put(game, asked)
        numbers = [str(number) for number in range(1, len(asked.options) + 1)]
        while True:
            typed = typer.prompt(" " * _MARGIN + "Choice", numbers[asked.advice]).strip().lower()
            if typed in numbers:
                return numbers.index(typed)
            if typed in ("i", "g"):
                self._away_through = half if typed == "i" else inf
                return asked.advice
            if typed == "q":
                raise typer.Exit
            if typed == "c":
                self._show_cards(game)
                self._put(game, asked)
            else:
                say(_HELP)

    def _put(self, game: AnyGame, asked: Prompt) -> None:
        score = self._commentator.score((game.away.runs, game.home.runs))
        _hanging(diamond(game.situation), f"({score}) {asked.question}", _MARGIN, "cyan")
        for index, option in enumerate(asked.options):
            mark = f"{'*' * (index == asked.advice)}{index + 1}"
            _hanging(mark.rjust(_MARGIN + 2), option, _MARGIN + 3)

    def _show_cards(self, game: AnyGame) -> None:
        for player in (game.batter, game.fielding.fielders[1]):
            say(f"{name(player.name)}, {player.slot}", "bold")
            show_rows(self._rules.rows(player.profile))
