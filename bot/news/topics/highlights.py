"""The smaller stories in a batch of games: streaks, a player against his old team, and a rout."""

from collections.abc import Iterator, Sequence

from bot.news.context import NewsContext
from bot.news.stories import Sentence, StoryOutline
from bot.news.team_history import recall_forecast, recall_hot_seat, recall_meeting, surprise
from bot.text.grammar import spell_number
from bot.text.scores import format_record, format_score, margin_of, records_in, standing_facts
from engine.events import ReturnedFromInjury, snapshot_player
from engine.model.league import Game
from engine.model.race import streaks

_LONG_STREAK = 8
_ROUT_MARGIN = 14  # runs between the teams
_REUNION_WORTH = 5  # the least for a story: that of a B+ player


def streak_outlines(
    earlier: Sequence[Game], games: Sequence[Game], ctx: NewsContext
) -> Iterator[StoryOutline]:
    """Yield an outline for each long streak that these games extended or ended."""
    before, after, earlier_records = (
        streaks(earlier),
        streaks([*earlier, *games]),
        records_in(earlier),
    )
    for team_id, form in sorted(records_in(games).items()):
        was, now = before.get(team_id, 0), after[team_id]
        team = ctx.league.teams[team_id]
        if team.carried_record.games and abs(was) == sum(earlier_records.get(team_id, ())):
            continue  # it may have begun in games of which only the totals are known
        # Batches of a day or two must not report the same streak every time.
        fresh = abs(was) < _LONG_STREAK or form.games > 2 or now % 5 == 0
        if abs(now) >= _LONG_STREAK and fresh:
            key, points = ("streak.won", 14) if now > 0 else ("streak.lost", 8)
            facts = standing_facts(team_id, ctx.standings[team.division])
            facts["length"] = spell_number(abs(now))
            yield StoryOutline(
                key,
                points + 4 * min(abs(now), 15),
                facts,
                notes=[_meaning_of_streak(team_id, now, ctx)],
                team=team_id,
                kind="streak",
                most=2,
            )
        elif abs(was) >= _LONG_STREAK:
            yield from _streak_ended(team_id, was, games)


def _meaning_of_streak(team: str, streak: int, ctx: NewsContext) -> Sentence:
    """Return what a streak means for a manager in doubt, or for a team that is surprising."""
    doubts = recall_hot_seat(team, ctx, "doubts.helps" if streak > 0 else "doubts.hurts")
    return doubts or (recall_forecast(team, ctx) if surprise(team, ctx) * streak > 0 else None)


def _streak_ended(team_id: str, streak: int, games: Sequence[Game]) -> Iterator[StoryOutline]:
    """Yield the outline of the game that ended a streak, which is negative if it was of losses."""
    own = (game for game in games if team_id in (game.away, game.home))
    for length, game in enumerate(own, abs(streak)):
        if (game.winner == team_id) != (streak > 0):
            yield StoryOutline(
                "streak.snapped" if streak > 0 else "streak.relief",
                10 + 3 * min(length, 15),
                {"length": spell_number(length), "score": format_score(game)},
                team=team_id,
                rival=game.winner if streak > 0 else game.loser,
                kind="streak",
                dice=game.dice,
            )
            return


def reunion_outlines(
    earlier: Sequence[Game], games: Sequence[Game], ctx: NewsContext
) -> Iterator[StoryOutline]:
    """Yield an outline for the best healthy player to meet his old team for the first time."""
    met = {frozenset((game.away, game.home)) for game in earlier}
    meetings: dict[frozenset[str | None], list[Game]] = {}
    for game in games:
        if (pair := frozenset((game.away, game.home))) not in met:
            meetings.setdefault(pair, []).append(game)
    just_back = {event.player.id for event in ctx.events(ReturnedFromInjury)}
    players = [
        (snapshot_player(player, ctx.rules), team.id)
        for team in ctx.league.teams.values()
        for player in team.roster.values()
        if frozenset((team.id, player.former_team)) in meetings
        and not (player.injury or player.id in just_back)
    ]
    if not players:
        return
    player, team_id = max(players, key=lambda each: (each[0].worth, each[0].id))
    form = records_in(meetings[frozenset((team_id, player.former_team))])[team_id]
    if player.worth >= _REUNION_WORTH and form.games > 1 and form.wins != form.losses:
        key = "reunion.won" if form.wins > form.losses else "reunion.lost"
        facts = {"record": format_record(form)}
        yield StoryOutline(
            key, 14, facts, team=team_id, rival=player.former_team, player=player, kind="reunion"
        )


def rout_outlines(games: Sequence[Game], ctx: NewsContext) -> Iterator[StoryOutline]:
    """Yield an outline for the most lopsided of the games, if it was a rout."""
    game = max(games, key=margin_of)
    if (margin := margin_of(game)) >= _ROUT_MARGIN:
        yield StoryOutline(
            "rout",
            10 + 1.2 * min(margin, 30),
            {"score": format_score(game), "margin": margin, "date": ctx.date_of(game)},
            notes=[recall_meeting(game.winner or "", game.loser or "", ctx)],
            team=game.winner,
            rival=game.loser,
            kind="rout",
            dice=game.dice,
        )
