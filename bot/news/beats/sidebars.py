"""The smaller stories in a batch of games: streaks, a player against his old team, and a rout."""

from collections.abc import Iterator, Sequence

from bot.news.desk import Desk
from bot.news.stories import Angle
from bot.text.grammar import number
from bot.text.names import player_facts
from bot.text.scores import records_in, score, standing_facts, won_lost
from engine.events import Returned, who
from engine.model.league import Game
from engine.model.race import streaks

_STREAK = 7
_ROUT = 12  # runs between the teams
_STAR = 5  # the worth of a B+ player


def streak_angles(earlier: Sequence[Game], games: Sequence[Game], desk: Desk) -> Iterator[Angle]:
    before, after, known = streaks(earlier), streaks([*earlier, *games]), records_in(earlier)
    for team, form in sorted(records_in(games).items()):
        was, now, club = before.get(team, 0), after[team], desk.league.teams[team]
        if club.carried.games and abs(was) == sum(known.get(team, ())):
            continue  # it may have begun in games of which only the totals are known
        # Batches of a day or two must not tell the same streak every time.
        fresh = abs(was) < _STREAK or form.games > 2 or now % 5 == 0
        if abs(now) >= _STREAK and fresh:
            key, worth = ("streak.won", 14) if now > 0 else ("streak.lost", 8)
            facts = standing_facts(team, desk.standings[club.division])
            facts["length"] = number(abs(now))
            yield Angle(key, worth + 4 * min(abs(now), 15), facts, team=team, kind="streak")
        elif abs(was) >= _STREAK:
            yield from _streak_ended(team, was, games)


def _streak_ended(team: str, run: int, games: Sequence[Game]) -> Iterator[Angle]:
    own = (game for game in games if team in (game.away, game.home))
    for length, game in enumerate(own, abs(run)):
        if (game.winner == team) != (run > 0):
            yield Angle(
                "streak.snapped" if run > 0 else "streak.relief",
                10 + 3 * min(length, 15),
                {"length": number(length), "score": score(game)},
                team=team,
                rival=game.winner if run > 0 else game.loser,
                kind="streak",
                dice=game.dice,
            )
            return


def reunion(earlier: Sequence[Game], games: Sequence[Game], desk: Desk) -> Iterator[Angle]:
    """The best fit player whose team met his old team for the first time this season."""
    met = {frozenset((game.away, game.home)) for game in earlier}
    meetings: dict[frozenset[str | None], list[Game]] = {}
    for game in games:
        if (pair := frozenset((game.away, game.home))) not in met:
            meetings.setdefault(pair, []).append(game)
    just_back = {event.player.id for event in desk.events(Returned)}
    players = [
        (who(player, desk.rules), team.id)
        for team in desk.league.teams.values()
        for player in team.roster.values()
        if frozenset((team.id, player.former_team)) in meetings
        and not (player.injury or player.id in just_back)
    ]
    if not players:
        return
    player, team = max(players, key=lambda each: (each[0].worth, each[0].id))
    form = records_in(meetings[frozenset((team, player.former_team))])[team]
    if player.worth >= _STAR and form.wins != form.losses:
        key = "reunion.won" if form.wins > form.losses else "reunion.lost"
        facts = player_facts(player) | {"record": won_lost(form)}
        yield Angle(
            key, 6 * player.worth, facts, team=team, rival=player.former_team, kind="reunion"
        )


def rout(games: Sequence[Game]) -> Iterator[Angle]:
    """Only the batch's worst."""
    game = max(games, key=_margin)
    if (margin := _margin(game)) >= _ROUT:
        yield Angle(
            "rout",
            10 + 1.2 * min(margin, 30),
            {"score": score(game), "margin": margin},
            team=game.winner,
            rival=game.loser,
            kind="rout",
            dice=game.dice,
        )


def _margin(game: Game) -> int:
    return abs(game.score[0] - game.score[1]) if game.score else 0
