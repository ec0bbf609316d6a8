"""A batch of games, and its one digest."""

from collections.abc import Iterator, Sequence

from bot.news.beats.race import race_angles
from bot.news.beats.sidebars import reunion, rout, streak_angles
from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import number
from bot.text.names import division_name
from bot.text.scores import gap, records_in, score, standing_facts, won_lost
from bot.text.wording import phrase, sentence
from config.steps import Step
from engine.events import GamesPlayed, SeriesWon
from engine.model.league import Game
from engine.model.teams import Record

_SCORES_LISTED = 6
_TIGHT = 2  # games between first and second


@cover.register
def games_played(event: GamesPlayed, desk: Desk) -> Iterator[Angle]:
    if not (games := event.games):
        return
    if games[0].round:
        if not desk.events(SeriesWon):  # a finished series tells its own scores
            yield Angle("games.playoffs", 50, notes=[_tell_scores(games, desk)])
        return
    batch = {(game.day, game.away, game.home) for game in games}
    passed = (game for game in desk.league.schedule if game.counted)
    earlier = [game for game in passed if (game.day, game.away, game.home) not in batch]
    yield _digest(games, desk)
    yield from race_angles(games, desk)
    yield from streak_angles(earlier, games, desk)
    yield from reunion(earlier, games, desk)
    yield from rout(games)


def _tell_scores(games: Sequence[Game], desk: Desk) -> str:
    results = [
        phrase(
            "games.result",
            team=desk.teams[game.winner or ""],
            rival=desk.teams[game.loser or ""],
            score=score(game),
        )
        for game in games[-_SCORES_LISTED:]
    ]
    return "; ".join(results) + "."


def _digest(games: Sequence[Game], desk: Desk) -> Angle:
    """It leads with the team that did best."""
    form, rows = records_in(games), desk.rows
    order = sorted(form, key=lambda key: (form[key].losses - form[key].wins, rows[key].behind, key))
    best, worst = order[0], order[-1]
    facts = standing_facts(best, desk.standings[rows[best].team.division]) | {
        "record": won_lost(form[best]),
        "wins": number(form[best].wins),
        "games": number(form[best].games),
    }
    notes = []
    if len(games) <= _SCORES_LISTED:
        notes.append(_tell_scores(games, desk))
    elif form[worst].losses > form[worst].wins:
        slump = {"club": desk.clubs[worst], "record": won_lost(form[worst])}
        notes.append(sentence("games.worst", **slump, day=games[0].day))  # the day varies the line
    if all(rows[key].record.games == form[key].games for key in form) and games[0].day == 1:
        return Angle("games.opening", 75, facts, notes=notes, team=best)
    key = _digest_key(form[best], leads=rows[best].behind <= 0)
    return Angle(key, 45, facts, notes=[*notes, *_race_to_watch(best, desk)], team=best)


def _digest_key(form: Record, *, leads: bool) -> str:
    if form.wins <= form.losses:
        return "games.level"
    if form.games < 3:
        return "games.day"
    if not form.losses:
        return "games.perfect"
    return "games.leader" if leads else "games.chaser"


def _race_to_watch(told_of: str, desk: Desk) -> list[str]:
    """The closest division, in the last quarter of the season."""
    league = desk.league
    if league.phase is not Step.PLAYOFFS or all(game.counted for game in league.schedule):
        return []
    races = [rows[:2] for rows in desk.standings.values() if len(rows) > 1]
    if not races:
        return []
    first, second = min(races, key=lambda rows: rows[1].behind)
    if not 0 <= second.behind <= _TIGHT or told_of in (first.team.id, second.team.id):
        return []
    facts = {"division": division_name(first.team.division), "gap": gap(second.behind)}
    key = "games.tight" if second.behind else "games.tie"
    return [sentence(key, **facts, **desk.names(first.team.id))]
