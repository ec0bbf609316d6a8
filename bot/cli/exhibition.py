"""An exhibition in the terminal, watched or managed."""

from collections.abc import Iterable
from math import inf
from textwrap import fill
from typing import Any

import typer

from bot.cli.terminal import console, say
from bot.lookup import find_team
from bot.text.names import display_name
from bot.views.games.box_scores import box_score, line_score
from bot.views.games.commentary import Commentator, Tone, situation_label
from bot.views.games.matchup import MatchupTeam
from bot.views.games.prompts import ManagerPrompt, build_prompt
from config.errors import CommishError
from engine.dice import Dice
from engine.games.core.choices import GameView
from engine.games.core.game import play_ball
from engine.games.core.human_manager import HumanManager, ManagerQuestion
from engine.games.core.rules import CardRow, RuleSet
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


def _say_hanging(margin: str, words: str, indent: int, style: str = "") -> None:
    """Print `words` wrapped at an indent, with `margin` to the left of the first line."""
    first, rest = margin.ljust(indent), " " * indent
    width = max(console().width, 2 * indent)
    say(
        fill(words, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False),
        style,
    )


def _show_commentary(margin: str, words: str, tone: Tone) -> None:
    if tone == "heading":
        say(f"\n{words}", _STYLES[tone])
    else:
        _say_hanging(margin, words, _MARGIN, _STYLES[tone])


def show_card_rows(rows: Iterable[CardRow]) -> None:
    """Print a card's labels and values in two columns."""
    rows = list(rows)
    indent = max(len(label) for label, _ in rows) + 2
    for label, value in rows:
        _say_hanging(label, value, indent)


def managed_side(league: League, teams: tuple[Team, Team], typed: str) -> int:
    """Return which team `--manage` names: 0 for the visitors, and 1 for the home team."""
    if (word := typed.strip().lower()) in _SIDES:
        return _SIDES.index(word)
    team = find_team(league, typed)
    if team not in teams:
        raise CommishError(f"--manage names {team.name}, who are not in this game.")
    return teams.index(team)


def roll_instant(away: MatchupTeam, home: MatchupTeam, rules: Rules, seed: str) -> None:
    """Roll one game by Instant Results, and print the score."""
    score, dice = instant_result(away.grade, home.grade, rules, Dice.seeded(seed))
    say(f"{away.team.name} {score[0]}, {home.team.name} {score[1]}", "bold")
    say(f"{dice}\nSeed: {seed}", "dim")


def play_exhibition(
    rules: RuleSet[Any],
    away: MatchupTeam,
    home: MatchupTeam,
    seed: str,
    *,
    has_dh: bool,
    managed: int | None,
    dice: bool,
) -> None:
    """Play one game and print its commentary and box score.

    The user manages the visitors if `managed` is 0, and the home team if it is 1.
    """
    commentator = Commentator(
        away.game_roster(has_dh), home.game_roster(has_dh), _show_commentary, dice=dice
    )
    person = HumanManager(_TerminalManager(rules, commentator).ask)
    rosters = [
        each.game_roster(has_dh, person if index == managed else None)
        for index, each in enumerate((away, home))
    ]
    say(f"{display_name(away.team.name)} at {display_name(home.team.name)}", "bold")
    say(f"{rules.title}, by {rules.credit}. Unofficial. Seed: {seed}")
    say(f"Starters: {' and '.join(display_name(roster.starter.name) for roster in rosters)}")
    if managed is not None:
        say(f"\nYou manage {display_name(rosters[managed].name)}.\n{_HELP}")
    result = play_ball(rules, rosters[0], rosters[1], Dice.seeded(seed), trace=True)
    commentator.catch_up(result.trace)
    say(f"\nFinal: {commentator.score((result.away.runs, result.home.runs))}", "bold")
    width = min(console().width, _BOX_WIDTH)
    boxes = result.away.box(away.team.id), result.home.box(home.team.id)
    say(f"\n{line_score(*boxes, width)}\n\n{box_score(*boxes, width)}")


class _TerminalManager:
    """Puts a manager's questions to the user, who may leave some innings to the coach."""

    def __init__(self, rules: RuleSet[Any], commentator: Commentator) -> None:
        self._rules = rules
        self._commentator = commentator
        self._delegated_through = 0.0  # the last half-inning that is left to the coach

    def ask(self, game: GameView, question: ManagerQuestion) -> int:
        """Return the index of the option that the user chooses."""
        commentator, bottom = self._commentator, game.batting is game.home
        half = 2 * game.inning + int(bottom)
        if half <= self._delegated_through:
            return question.advice
        commentator.catch_up(game.events)
        commentator.start_half(game.inning, bottom)
        prompt = build_prompt(game, question, commentator.phrases)
        self._show_prompt(game, prompt)
        numbers = [str(number) for number in range(1, len(prompt.options) + 1)]
        while True:
            typed = typer.prompt(" " * _MARGIN + "Choice", numbers[prompt.advice]).strip().lower()
            if typed in numbers:
                return numbers.index(typed)
            if typed in ("i", "g"):
                self._delegated_through = half if typed == "i" else inf
                return prompt.advice
            if typed == "q":
                raise typer.Exit
            if typed == "c":
                self._show_cards(game)
                self._show_prompt(game, prompt)
            else:
                say(_HELP)

    def _show_prompt(self, game: GameView, prompt: ManagerPrompt) -> None:
        score = self._commentator.score((game.away.runs, game.home.runs))
        _say_hanging(
            situation_label(game.situation), f"({score}) {prompt.question}", _MARGIN, "cyan"
        )
        for index, option in enumerate(prompt.options):
            mark = f"*{index + 1}" if index == prompt.advice else str(index + 1)
            _say_hanging(mark.rjust(_MARGIN + 2), option, _MARGIN + 3)

    def _show_cards(self, game: GameView) -> None:
        for player in (game.batter, game.fielding.fielders[1]):
            say(f"{display_name(player.name)}, {player.slot}", "bold")
            show_card_rows(self._rules.rows(player.profile))
