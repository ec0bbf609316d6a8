"""What several stories need to know of a playoff series."""

from collections.abc import Sequence
from itertools import groupby

from bot.news.context import NewsContext
from bot.text.grammar import join_with_and, ordinal
from bot.text.scores import format_score
from bot.text.wording import phrase
from engine.events import SeriesWon
from engine.model.league import Game, League

_COMEBACK = 2  # games behind


def round_name(number: int, rounds: int) -> str:
    """Return what a round is called, such as "semifinal"."""
    stages = {0: "round.final", 1: "round.semifinal", 2: "round.quarterfinal"}
    return phrase(stages.get(rounds - number, "round.early"), nth=ordinal(number))


def finished_series(won: SeriesWon, league: League) -> list[Game]:
    pair = {won.team, won.loser}
    return [game for game in league.playoffs if {game.away, game.home} == pair and game.score]


def series_result(won: SeriesWon, games: Sequence[Game]) -> str:
    """Return a series' result in games, or in runs if there was only one game."""
    return format_score(games[0]) if len(games) == 1 else f"{won.wins}-{won.losses}"


def worst_deficit(team: str, games: Sequence[Game]) -> str:
    """Return the latest of a team's worst standings in a series, such as "3-1", if it was dire."""
    wins = losses = 0
    worst, standing = _COMEBACK, ""
    for game in games:
        wins, losses = wins + (game.winner == team), losses + (game.winner != team)
        if losses - wins >= worst:
            worst, standing = losses - wins, f"{losses}-{wins}"
    return standing


def tell_games(games: Sequence[Game], ctx: NewsContext) -> list[str]:
    """Return a sentence for each run of games that one team won, unless there was only one game."""
    runs = [list(run) for _, run in groupby(enumerate(games, 1), lambda each: each[1].winner)]
    sentences = []
    for run in runs if len(games) > 1 else ():
        place = "first" if run is runs[0] else "last" if run is runs[-1] else "middle"
        numbers = join_with_and(number for number, _ in run)
        sentences.append(
            ctx.say(
                f"series_games.{'sweep' if len(runs) == 1 else place}",
                run[0][1].winner,
                games=phrase(f"series_games.{'several' if run[1:] else 'one'}", numbers=numbers),
                scores=join_with_and([format_score(game) for _, game in run]),
            )
        )
    return sentences
