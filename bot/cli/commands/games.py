"""Commands for single games: exhibitions, cards and matchups. None of them writes."""

from pathlib import Path
from secrets import token_hex
from typing import Annotated

import typer

from bot.cli.books import open_service
from bot.cli.exhibition import managed_side, play_exhibition, roll_instant, show_card_rows
from bot.cli.files import save_picture
from bot.cli.matchup import show_matchup
from bot.cli.parameters import BOOK_HELP, Seed, require_game, split_book, split_game
from bot.cli.terminal import say
from bot.lookup import parse_game
from bot.views.games.cards import choose_game_name, game_card_embed
from bot.views.games.matchup import MatchupTeam, find_matchup
from bot.views.games.table_card import table_card
from config.settings import RuleSetName
from engine.games.registry import GameName, league_rule_set

_TEAMS_HELP = f"BOOK: {BOOK_HELP} AWAY and HOME: two teams, or 'Owls at Foxes'."
_RULES_HELP = "The default is the league's own game, or deadball if it has none."
Starter = Annotated[
    str | None,
    typer.Option(
        metavar="WHO", help="A slot such as SP2, or a name. The default is whoever is next."
    ),
]


def game(
    words: Annotated[list[str], typer.Argument(metavar="[BOOK] AWAY HOME", help=_TEAMS_HELP)],
    rules: Annotated[RuleSetName | None, typer.Option(help=_RULES_HELP)] = None,
    dice: Annotated[bool, typer.Option("--dice", help="Show the dice under each play.")] = False,
    seed: Seed = None,
    manage: Annotated[
        str | None, typer.Option(metavar="TEAM", help="Manage a side: away, home or its name.")
    ] = None,
    away_starter: Starter = None,
    home_starter: Starter = None,
) -> None:
    """Play an exhibition, at-bat by at-bat. It changes nothing in the league."""
    book, typed = require_game(words)
    if manage and rules == "instant":
        raise typer.BadParameter("an instant result has nothing to manage.", param_hint="--manage")
    snapshot = open_service(book).read()
    league, handbook = snapshot.league, snapshot.rules
    teams = parse_game(league, typed)[:2]
    away = MatchupTeam.of(league, handbook, teams[0], away_starter)
    home = MatchupTeam.of(league, handbook, teams[1], home_starter)
    seed = seed or token_hex(4)
    if rules == "instant":
        roll_instant(away, home, handbook, seed)
        return
    managed = managed_side(league, teams, manage) if manage else None
    rule_set = league_rule_set(choose_game_name(league, rules), handbook, league)
    has_dh = league.has_dh(home.team.id)
    play_exhibition(rule_set, away, home, seed, has_dh=has_dh, managed=managed, dice=dice)


def card(
    words: Annotated[
        list[str],
        typer.Argument(metavar="[BOOK] PLAYER", help=f"BOOK: {BOOK_HELP} PLAYER: a name or id."),
    ],
    rules: Annotated[GameName | None, typer.Option(help=_RULES_HELP)] = None,
) -> None:
    """Show a player's card in a play-by-play game."""
    book, (player,) = split_book(words, "PLAYER")
    snapshot = open_service(book).read()
    found = game_card_embed(snapshot.league, snapshot.rules, player, rules)
    say(found.title, "bold")
    say(found.text)
    show_card_rows((item.headline, item.detail) for item in found.items)
    say(found.footer, "dim")


def matchup(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[BOOK] [AWAY HOME]",
            help=f"{_TEAMS_HELP} With one or none, the next game that is reserved for the table.",
            show_default=False,
        ),
    ] = None,
    away_starter: Starter = None,
    home_starter: Starter = None,
    card: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Save it as one page to print.")
    ] = None,
) -> None:
    """Show both teams' qualities, starters and finders, for a game at the table."""
    book, typed = split_game(words or [])
    snapshot = open_service(book).read()
    found = find_matchup(snapshot.league, snapshot.rules, typed, away_starter, home_starter)
    if card:
        save_picture(table_card(found, snapshot.rules), card)
    else:
        show_matchup(found)
        say("For one page to print, add: --card card.png", "dim")
