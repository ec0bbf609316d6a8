"""A batch of games: its one digest, and the streaks, reunions and routs in it."""

from collections.abc import Iterator, Sequence

from bot.news.beats.race import race_angles
from bot.news.desk import Desk, cover
from bot.news.grammar import count, number, ordinal
from bot.news.names import division_name, player_facts
from bot.news.stories import Angle
from bot.news.tables import records_in, won_lost
from bot.news.wording import phrase, sentence
from engine.events import GamesPlayed, Returned, SeriesWon, who
from engine.league.league import Game
from engine.league.race import streaks
from engine.league.teams import Record

_STREAK = 7
_ROUT = 12  # runs between the teams
_STAR = 5  # a worth of B+
_SCORES_LISTED = 6


@cover.register
def games_played(event: GamesPlayed, desk: Desk) -> Iterator[Angle]:
    games = [game for game in event.games if game.score]
    if not games:
        return
    if games[0].round:
        yield from _playoff_digest(games, desk)
        return
    batch = {id(game) for game in games}
    earlier = [game for game in desk.league.schedule if game.counted and id(game) not in batch]
    yield _digest(
        games,
        desk,
        opening=not any(row.team.carried.games for rows in desk.standings.values() for row in rows)
        and not earlier,
    )
    yield from race_angles(games, desk)
    yield from _streaks(earlier, games)
    yield from _reunion(earlier, games, desk)
    yield from _rout(games)


def _loser(game: Game) -> str:
    return game.home if game.winner == game.away else game.away


def _score(game: Game) -> str:
    return "-".join(map(str, sorted(game.score or (), reverse=True)))


def _tell_scores(games: Sequence[Game], desk: Desk) -> str:
    results = [
        phrase(
            "games.result",
            team=desk.teams[game.winner or ""],
            rival=desk.teams[_loser(game)],
            score=_score(game),
        )
        for game in games[-_SCORES_LISTED:]
    ]
    return "; ".join(results) + "."


def _playoff_digest(games: Sequence[Game], desk: Desk) -> Iterator[Angle]:
    """Only for a round that has stopped part-way. A finished series tells its own scores."""
    if not desk.events(SeriesWon):
        yield Angle("games.playoffs", 50, notes=[_tell_scores(games, desk)])


def _digest(games: Sequence[Game], desk: Desk, *, opening: bool) -> Angle:
    form = records_in(games)
    rows = {row.team.id: row for rows in desk.standings.values() for row in rows}
    order = sorted(form, key=lambda key: (form[key].losses - form[key].wins, rows[key].behind, key))
    best, worst = order[0], order[-1]
    facts: dict[str, object] = {
        "record": won_lost(form[best]),
        "wins": number(form[best].wins),
        "games": number(form[best].games),
        "overall": won_lost(rows[best].record),
        "standing": _standing(best, desk),
    }
    notes = []
    if len(games) <= _SCORES_LISTED:
        notes.append(_tell_scores(games, desk))
    elif form[worst].losses > form[worst].wins:
        notes.append(sentence("games.worst", club=desk.clubs[worst], record=won_lost(form[worst])))
    key = _digest_key(form[best], leads=rows[best].behind <= 0, opening=opening)
    return Angle(key, 75 if opening else 45, facts, notes=notes, team=best)


def _digest_key(form: Record, *, leads: bool, opening: bool) -> str:
    if opening:
        return "games.opening"
    if form.wins <= form.losses:
        return "games.level"
    if form.games < 3:
        return "games.day"
    if not form.losses:
        return "games.perfect"
    return "games.leader" if leads else "games.chaser"


def _standing(team: str, desk: Desk) -> str:
    """Such as "third in the East, four games back"."""
    division = desk.league.teams[team].division
    rows = desk.standings[division]
    own = next(row for row in rows if row.team.id == team)
    place = 1 + sum(row.record.percentage > own.record.percentage for row in rows)
    gap = (
        own.behind if place > 1 else min((row.behind for row in rows if row is not own), default=0)
    )
    if place > 1:
        key = "behind" if gap > 0 else "placed"
    elif sum(row.record.percentage == own.record.percentage for row in rows) > 1:
        key = "tied"
    else:
        key = "ahead" if gap > 0 else "placed"
    lead = phrase("games.half") if gap == 0.5 else count(gap, "game")
    return phrase(
        f"standing.{key}", place=ordinal(place), division=division_name(division), gap=lead
    )


def _streaks(earlier: Sequence[Game], games: Sequence[Game]) -> Iterator[Angle]:
    before, after = streaks(earlier), streaks([*earlier, *games])
    for team in sorted(records_in(games)):
        run, own = before.get(team, 0), [game for game in games if team in (game.away, game.home)]
        # A batch of a day or two must not tell the same streak every time.
        if abs(now := after[team]) >= _STREAK and (
            abs(run) < _STREAK or len(own) > 2 or now % 5 == 0
        ):
            key, score = ("streak.won", 14) if now > 0 else ("streak.lost", 8)
            yield Angle(
                key, score + 4 * abs(now), {"length": number(abs(now))}, team=team, kind="streak"
            )
        elif abs(run) >= _STREAK:
            yield from _streak_ended(team, run, own)


def _streak_ended(team: str, run: int, games: Sequence[Game]) -> Iterator[Angle]:
    for length, game in enumerate(games, abs(run)):
        if (game.winner == team) != (run > 0):
            yield Angle(
                "streak.snapped" if run > 0 else "streak.relief",
                10 + 3 * length,
                {"length": number(length), "score": _score(game)},
                team=team,
                rival=game.home if team == game.away else game.away,
                kind="streak",
                dice=game.dice,
            )
            return


def _reunion(earlier: Sequence[Game], games: Sequence[Game], desk: Desk) -> Iterator[Angle]:
    """The best man whose team met his old club for the first time this season."""
    met = {frozenset((game.away, game.home)) for game in earlier}
    meetings: dict[frozenset[str | None], list[Game]] = {}
    for game in games:
        if (pair := frozenset((game.away, game.home))) not in met:
            meetings.setdefault(pair, []).append(game)
    hurt = {event.player.id for event in desk.events(Returned)}
    men = [
        (who(man, desk.rules), team.id)
        for team in desk.league.teams.values()
        for man in team.roster.values()
        if frozenset((team.id, man.former_team)) in meetings and not (man.injury or man.id in hurt)
    ]
    if not men:
        return
    man, team = max(men, key=lambda each: (each[0].worth, each[0].id))
    form = records_in(meetings[frozenset((team, man.former_team))])[team]
    if man.worth >= _STAR and form.wins != form.losses:
        key = "reunion.won" if form.wins > form.losses else "reunion.lost"
        facts = player_facts(man) | {"record": won_lost(form)}
        yield Angle(key, 6 * man.worth, facts, team=team, rival=man.former_team, kind="reunion")


def _rout(games: Sequence[Game]) -> Iterator[Angle]:
    margins = [abs(game.score[0] - game.score[1]) if game.score else 0 for game in games]
    game = games[margins.index(margin := max(margins))]
    if margin >= _ROUT:
        yield Angle(
            "rout",
            10 + 1.2 * min(margin, 30),
            {"score": _score(game), "margin": margin},
            team=game.winner,
            rival=_loser(game),
            kind="rout",
            dice=game.dice,
        )
