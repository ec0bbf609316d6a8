"""The playoffs, a round or a game to a step. The handbook leaves them to the commissioner."""

from collections.abc import Iterator
from itertools import count

from config.steps import Step
from engine.dice import Dice
from engine.events import Champion, GamesPlayed, PlayoffsSeeded, SeasonClosed, SeriesWon
from engine.games.holds import first_open_day, next_day, playing_day, stopping_days
from engine.games.play import GameResolver
from engine.honors.season import honor_season
from engine.injuries import InjuryTracker
from engine.model.box_scores import BoxScore
from engine.model.bracket import Series, playoff_bracket, round_count
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import Game, League
from engine.model.standings import playoff_field, ranking
from engine.step_context import Stage, StepContext


def _ask_approval(ctx: StepContext) -> Iterator[Decision]:
    if ctx.settings.approve_playoffs:
        yield Decision(topic=Topic.PLAYOFFS, options=(YES,), default=None)


def final_seeds(ctx: StepContext) -> list[str]:
    """Return the seeds that the season has earned, which are the same in whichever step."""
    league = ctx.league
    ties = ctx.league_dice.named(league.year, Step.PLAYOFFS).named("ties")
    return playoff_field(league, list(ranking(league, ties)))


def _seed_teams(ctx: StepContext) -> None:
    ctx.league.seeds = final_seeds(ctx)


def _play_round(ctx: StepContext) -> None:
    """Play each series of the round to its end, or until it waits for a typed score.

    Game by game, the first step only lists the opening games, and each later one plays a day.
    """
    league, injuries = ctx.league, InjuryTracker(ctx)
    resolver = GameResolver(ctx, ctx.playoff_rules)
    completed: list[Game] = []
    boxes: list[BoxScore] = []
    if not (rounds_so_far := list(playoff_bracket(league))):
        _crown_champion(ctx, league.seeds[0], runner_up=None)  # a field of one
        return
    is_opening = not league.playoffs
    if is_opening:  # announced only now, since playoffs by hand may have other teams
        ctx.report(PlayoffsSeeded(seeds=tuple(league.seeds)))
    number = len(rounds_so_far)
    if not any(series.games for series in rounds_so_far[-1]):
        league.day += 1  # a day of rest
        injuries.pass_day([])
    this_round = rounds_so_far[-1]
    for day in count(first_open_day(league)):
        this_round = [each.brought_up_to_date(league) for each in this_round]
        undecided = [each for each in this_round if not each.winner]
        games = [(each, _list_next_game(ctx, each)) for each in undecided]
        waiting = stopping_days(league, (game for _, game in games))
        is_enough = ctx.settings.is_game_by_game and (is_opening or completed)
        if day > league.day and (is_enough or all(game.home in waiting for _, game in games)):
            break
        with playing_day(league, day, waiting) as present:
            todays = [(each, game) for each, game in games if game.home in present]
            for each, game in todays:
                if box := resolver.resolve(game, _game_dice(ctx, each, game)):
                    boxes.append(box)
            played = [key for _, game in todays for key in (game.away, game.home)]
            injuries.pass_day(played, present)
        completed += (game for _, game in todays)
    if completed:
        league.series_lengths[number - 1 :] = [rounds_so_far[-1][0].best_of]
        ctx.report(GamesPlayed(games=tuple(completed), boxes=tuple(boxes)))
    if not undecided:
        _report_round(ctx, this_round)
    ctx.unfinished = league.champion is None


def _game_dice(ctx: StepContext, series: Series, game: Game) -> Dice:
    wins = series.wins(game.home), series.wins(game.away)
    return ctx.dice.named(series.round, series.higher, *wins)


def _list_next_game(ctx: StepContext, series: Series) -> Game:
    """Return the series' next game, adding it to the playoffs if it is not there yet.

    It is listed before it is played, so that its score can be typed.
    """
    if waiting := [game for game in series.games if not game.counted]:
        return waiting[0]
    ctx.league.playoffs.append(game := series.next_game(next_day(ctx.league, series.higher)))
    return game


def _report_round(ctx: StepContext, finished: list[Series]) -> None:
    last = round_count(len(ctx.league.seeds))
    for series in finished:
        winner = series.winner
        assert winner
        loser = series.opponent(winner)
        wins, losses = series.wins(winner), series.wins(loser)
        ctx.report(
            SeriesWon(
                team=winner, loser=loser, wins=wins, losses=losses, round=series.round, rounds=last
            )
        )
        if series.round == last:
            _crown_champion(ctx, winner, runner_up=loser)


def _crown_champion(ctx: StepContext, champion: str, runner_up: str | None) -> None:
    team = ctx.league.teams[champion]
    ctx.report(Champion(team=champion, runner_up=runner_up, last_title=team.last_title))
    ctx.league.champion, team.last_title = champion, ctx.league.year


def _drop_unplayed(ctx: StepContext) -> None:
    """Remove games with no score, so that playoffs finished by hand wait for none."""
    ctx.league.playoffs = [game for game in ctx.league.playoffs if game.score]
    ctx.league.held = {}


def _ask_results(ctx: StepContext) -> Iterator[Decision]:
    """Ask the commissioner who won and who took part, if the playoffs were done by hand."""
    league = ctx.league
    teams = dict.fromkeys((*league.seeds, *sorted(league.playing_teams)))
    if all(team.last_title != league.year for team in ctx.teams):
        yield Decision(topic=Topic.CHAMPION, options=(*teams, NO), default=None)
    if not (league.champion or league.playoffs):
        yield Decision(topic=Topic.FIELD, options=(YES, *teams), default=None)


def _take_named_field(league: League) -> None:
    """Replace the seeds with the teams that the commissioner has named, if any."""
    answers = (each.answer or "" for each in league.decisions if each.topic is Topic.FIELD)
    if named := {key for answer in answers for key in answer.split(",")}:
        league.seeds = [key for key in ranking(league) if key in named] or league.seeds


def _crown_by_hand(ctx: StepContext) -> None:
    league = ctx.league
    _take_named_field(league)
    for decision in league.decisions:
        if decision.topic is Topic.CHAMPION and decision.answer in league.teams:
            if decision.answer not in league.seeds:
                league.seeds.append(decision.answer)
            _crown_champion(ctx, decision.answer, runner_up=None)


def _close_season(ctx: StepContext) -> None:
    league = ctx.league
    ctx.report(
        SeasonClosed(
            year=league.year,
            finishes=ctx.finishes,
            stats=league.stats,
            playoff_stats=league.playoff_stats,
        )
    )


STAGES = (
    Stage(_seed_teams, _ask_approval, bookkeeping=True),
    Stage(_play_round),
    Stage(_drop_unplayed, bookkeeping=True),
    Stage(_crown_by_hand, _ask_results, bookkeeping=True),
    Stage(honor_season, bookkeeping=True),
    Stage(_close_season, bookkeeping=True),
)
