"""Stories of the playoffs: the field, and each series previewed and then told game by game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.news import past
from bot.news.context import NewsContext
from bot.news.playoff_series import (
    finished_series,
    round_name,
    series_result,
    tell_games,
    worst_deficit,
)
from bot.news.stories import Sentence, StoryOutline
from bot.news.team_history import recall_last_season, recall_meeting
from bot.news.topics.feats import how_it_ended
from bot.news.topics.registry import feature, outline_event
from bot.news.votes import report_team_vote, series_poll_key, team_poll
from bot.text.grammar import count_of, join_with_and, spell_number
from bot.text.names import division_name
from bot.text.scores import format_record, format_score, records_in
from bot.text.wording import phrase
from engine.events import GamesPlayed, PlayoffsSeeded, RegularSeasonEnded, SeriesWon
from engine.model.bracket import Series, playoff_bracket, round_count, seed_number
from engine.model.league import Game

_SEEDS_NAMED = 16
_FEW_WINS = 3  # in a very short season, fewer are no record and no gap to speak of
_UPSET = 0.05  # by which the loser's percentage was the better: eight wins in a full season


@outline_event.register
def season_ended(event: RegularSeasonEnded, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield _field_outline(event.seeds, ctx)


@outline_event.register
def field_set(event: PlayoffsSeeded, ctx: NewsContext) -> Iterator[StoryOutline]:
    announced = ctx.earlier.last(past.PlayoffField, year=ctx.year)
    if not (announced and announced.seeds == list(event.seeds)):
        yield _field_outline(event.seeds, ctx)


def _field_outline(seeds: Sequence[str], ctx: NewsContext) -> StoryOutline:
    names = [str(ctx.short_names[key]) for key in seeds]
    if len(names) > _SEEDS_NAMED:
        names[_SEEDS_NAMED:] = [f"{len(names) - _SEEDS_NAMED} more"]
    facts = {"seeds": join_with_and(names), "field": count_of(len(seeds), "club")}
    # It outranks any series, whose result would otherwise be read before the field.
    return StoryOutline(
        "playoff_field",
        90,
        facts,
        notes=[*_division_ties(seeds, ctx), _tie_break(seeds, ctx)],
        kind=past.PlayoffField.kind,
        team=seeds[0],
        remembers=[past.PlayoffField(year=ctx.year, seeds=list(seeds))],
        log_only=len(seeds) == 1,  # there will be no playoffs
    )


def _division_ties(seeds: Sequence[str], ctx: NewsContext) -> Iterator[str]:
    """Yield a sentence for each division that was won on a tie-break."""
    for division, rows in ctx.standings.items():
        tied = [row.team.id for row in rows if row.record == rows[0].record]
        [winner, *others] = sorted(
            tied, key=lambda key: seeds.index(key) if key in seeds else len(seeds)
        )
        if others and winner in seeds:
            record, name = format_record(rows[0].record), division_name(division)
            yield ctx.say("series.division_tie", winner, others[0], record=record, division=name)


def _tie_break(seeds: Sequence[str], ctx: NewsContext) -> str:
    """Return a sentence on any teams that were left out with the same record as the last one in."""
    last_in = seeds[-1]
    left_out = [
        ctx.the_names[key].name
        for key, behind in ctx.games_out.items()
        if key not in seeds and behind <= 0 and ctx.record(key) == ctx.record(last_in)
    ]
    record = ctx.record_text(last_in)
    return (
        ctx.say("series.tie_break", last_in, record=record, others=join_with_and(left_out))
        if left_out
        else ""
    )


@feature
def series_previews(ctx: NewsContext) -> Iterator[StoryOutline]:
    """Outline each series that this step has brought about."""
    league = ctx.league
    for ended in ctx.events(RegularSeasonEnded):
        league = replace(league, seeds=list(ended.seeds))
    if league is ctx.league and not ctx.events(SeriesWon):
        return
    for playoff_round in list(playoff_bracket(league))[-1:]:
        for series in playoff_round:
            if not any(game.counted for game in series.games):
                yield _preview(series, round_count(len(league.seeds)), ctx)


def _preview(series: Series, rounds: int, ctx: NewsContext) -> StoryOutline:
    higher, lower = pair = series.higher, series.lower
    meeting = recall_meeting(higher, lower, ctx)
    facts = {
        "round": round_name(series.round, rounds),
        "length": phrase(
            "series.length" if series.best_of > 1 else "series.one_game",
            best_of=spell_number(series.best_of),
        ),
        "record": ctx.record_text(higher),
        "rival_record": ctx.record_text(lower),
    }
    champion = next((key for key in pair if ctx.league.teams[key].last_title == ctx.year - 1), None)
    notes = [
        _season_series(higher, lower, ctx),
        meeting or (recall_last_season(champion, ctx) if champion else None),
        _best_players(higher, lower, ctx),
    ]
    key, question = series_poll_key(ctx.year, pair), ctx.say("poll.series", higher, lower)
    return StoryOutline(
        "series_preview",
        58,
        facts,
        angle="rematch" if meeting else "",
        notes=notes,
        kind="series_preview",
        team=higher,
        rival=lower,
        poll=team_poll(key, question, pair, ctx),
    )


def _season_series(team: str, rival: str, ctx: NewsContext) -> str:
    pair = {team, rival}
    met = records_in(
        [game for game in ctx.league.schedule if game.score and {game.away, game.home} == pair]
    )
    if not met:
        return ctx.say("series.never_met")
    better, worse = sorted(pair, key=lambda key: (-met[key].wins, key))
    key = "split" if met[better].wins == met[worse].wins else "season"
    return ctx.say(f"series.{key}", better, worse, record=format_record(met[better]))


def _best_players(team: str, rival: str, ctx: NewsContext) -> str:
    """Return a sentence on each side's best healthy player."""
    names = []
    for key in (team, rival):
        healthy = (each for each in ctx.league.teams[key].roster.values() if not each.injury)
        if best := ctx.best_player(healthy):
            names.append(phrase("series.star", **ctx.facts(key, player=best)))
    return ctx.say("series.watch", players=join_with_and(names)) if names else ""


def playoff_game_outlines(games: Sequence[Game], ctx: NewsContext) -> Iterator[StoryOutline]:
    """Yield an outline for each series that these games moved on, and that is not yet told."""
    told = {won.team for won in ctx.events(SeriesWon)}
    for series in (each for playoff_round in playoff_bracket(ctx.league) for each in playoff_round):
        latest = [game for game in series.games if game in games]
        if latest and series.winner not in told:
            yield _game_outline(series, latest[-1], ctx)


def _game_outline(series: Series, game: Game, ctx: NewsContext) -> StoryOutline:
    winner, loser = game.winner or "", game.loser or ""
    wins, losses = series.wins(winner), series.wins(loser)
    needed = series.best_of // 2 + 1
    if series.winner:
        state = "won"
    elif wins == losses:
        state = "decider" if wins == needed - 1 else "tied"
    elif wins > losses:
        state = "one_away" if wins == needed - 1 else "leads"
    else:
        state = "alive" if losses == needed - 1 else "trails"
    tally = f"{max(wins, losses)}-{min(wins, losses)}"
    facts = {
        "number": wins + losses,
        "score": format_score(game),
        "round": round_name(series.round, round_count(len(ctx.league.seeds))),
    }
    return StoryOutline(
        "games.playoffs",
        50 + 2 * (wins + losses),
        facts,
        angle="series_clinched" if series.winner else "",
        notes=[
            how_it_ended(game, ctx),
            ctx.say(f"series_state.{state}", winner, loser, tally=tally),
            _series_vote(winner, loser, ctx) if series.winner else "",
        ],
        kind="playoff_game",
        team=winner,
        rival=loser,
        dice=game.dice,
    )


@outline_event.register
def series(event: SeriesWon, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    games = finished_series(event, ctx.league)
    if worst_deficit(event.team, games):
        key, points = "series.comeback", 76
    elif is_upset(event, ctx):
        key, points = "series.upset", 72
    elif event.losses == 0 and event.wins > 1:
        key, points = "series.sweep", 66
    elif event.wins - event.losses == 1 and event.losses:
        key, points = "series.distance", 68
    else:
        key, points = "series", 62
    facts = {
        "result": series_result(event, games),
        "games": event.wins + event.losses,
        "round": round_name(event.round, event.rounds),
        "seed": seed_number(ctx.league, event.team),
        "rival_seed": seed_number(ctx.league, event.loser),
    }
    yield StoryOutline(
        key,
        points,
        facts,
        notes=tell_series(event, ctx),
        rival=event.loser,
        # The champion's story tells of the final, and a series that ended early was told then.
        log_only=event.round == event.rounds or _was_told_before(games, ctx),
    )


def _was_told_before(games: Sequence[Game], ctx: NewsContext) -> bool:
    latest = [game for each in ctx.events(GamesPlayed) for game in each.games]
    return bool(latest) and not any(game in latest for game in games)


def is_upset(won: SeriesWon, ctx: NewsContext) -> bool:
    winner, loser = ctx.record(won.team or ""), ctx.record(won.loser)
    is_telling = min(winner.wins, loser.wins - winner.wins) >= _FEW_WINS
    return is_telling and loser.percentage - winner.percentage >= _UPSET


def tell_series(won: SeriesWon, ctx: NewsContext) -> list[Sentence]:
    """Return the sentences on a finished series: its games, what was remarkable, and the vote."""
    winner, games = won.team or "", finished_series(won, ctx.league)
    trailed = worst_deficit(winner, games)
    wins = {"wins": ctx.record(winner).wins, "rival_wins": ctx.record(won.loser).wins}
    return [
        *tell_games(games, ctx),
        *(how_it_ended(game, ctx) for game in games[-1:]),
        ctx.say("series.comeback", winner, trailed=trailed) if trailed else "",
        ctx.say("series.upset", winner, won.loser, None, **wins) if is_upset(won, ctx) else "",
        recall_meeting(winner, won.loser, ctx, has_won=True),
        _series_vote(winner, won.loser, ctx),
    ]


def _series_vote(winner: str, loser: str, ctx: NewsContext) -> str:
    return report_team_vote(series_poll_key(ctx.year, (winner, loser)), "series_vote", winner, ctx)
