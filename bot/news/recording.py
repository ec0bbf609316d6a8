"""What the chronicle keeps of a step's events, whether or not they made the news."""

from collections.abc import Iterator

from bot.news import past
from bot.news.context import NewsContext
from bot.news.playoff_series import finished_series, round_name, worst_deficit
from bot.news.votes import trade_poll_key
from bot.text.names import display_name
from config.steps import Step
from engine import events as e
from engine.front_office.proposals import is_at_trade_deadline
from engine.model.players import Severity

LEFT_BY_CHOICE = ("health", "mutual")  # the stories of managers who were not fired

_GRAVE = (Severity.MAJOR, Severity.SEASON_ENDING)


def record_events(ctx: NewsContext) -> Iterator[past.PastEvent]:
    """Yield the past events for an edition's events, in order."""
    for event in ctx.events(e.Event):
        if isinstance(event, e.PlayerEvent):
            yield from _of_player(event, ctx)
        else:
            yield from _of_teams(event, ctx)


def _of_player(event: e.PlayerEvent, ctx: NewsContext) -> Iterator[past.PastEvent]:
    year, team, subject = ctx.year, event.team or "", event.player.id
    match event:
        case e.NewProspect(player=player):
            yield past.NewProspect(year=year, team=team, subject=subject, billing=player.worth)
        case e.CallUp(potential=potential):
            billing = float(ctx.rules.rookies.ceiling[potential])
            yield past.CallUp(year=year, team=team, subject=subject, billing=billing)
        case e.Storyline(hurt=hurt) | e.Injured(hurt=hurt) if hurt and hurt.severity in _GRAVE:
            ended = hurt.unit == "season"
            yield past.Injury(year=year, team=team, subject=subject, ended_season=ended)
        case e.Storyline() if moved := [each for each in event.changes if not each.ceiling]:
            rating, rose = "all" if moved[1:] else moved[0].rating, moved[0].after > moved[0].before
            yield past.Storyline(year=year, team=team, subject=subject, rating=rating, rose=rose)
        case e.Signing():
            yield past.Signing(year=year, team=team, subject=subject)
        case e.Release():
            yield past.Release(year=year, team=team, subject=subject)
        case e.ContractEnded():
            yield past.ContractEnded(year=year, team=team, subject=subject)
        case e.AwardWon(award=award):
            yield past.Award(year=year, team=team, subject=subject, award=award.value)


def _of_teams(event: e.Event, ctx: NewsContext) -> Iterator[past.PastEvent]:
    year, team = ctx.year, event.team or ""
    match event:
        case e.Traded():
            yield past.Trade(
                year=year,
                team=team,
                rival=event.partner,
                subject=trade_poll_key(event, year),
                gets={player.id: player.name for player in event.received},
                gives={player.id: player.name for player in event.sent},
                at_deadline=ctx.step is Step.HALF or is_at_trade_deadline(ctx.league),
            )
        case e.SeriesWon():
            name = round_name(event.round, event.rounds)
            trailed = worst_deficit(team, finished_series(event, ctx.league))
            yield past.Series(year=year, team=team, rival=event.loser, round=name, trailed=trailed)
        case e.Champion(runner_up=runner_up):
            yield past.Title(year=year, team=team, rival=runner_up or "")
        case e.SeasonClosed():
            yield from _seasons(event, ctx)
        case e.ManagerHired(manager=manager):
            yield past.Hiring(year=year, team=team, subject=manager)
        case e.ManagerFired():
            wins, losses = ctx.record(team)
            yield past.Firing(
                year=year,
                team=team,
                subject=event.manager,
                wins=wins,
                losses=losses,
                gm=_gm_before(team, ctx),
                seasons=year - event.since + 1 if event.since else 0,
                was_fired=event.story not in LEFT_BY_CHOICE,
            )


def _gm_before(team: str, ctx: NewsContext) -> str:
    """Return who ran a team as the step began."""
    replaced = (each.before.name for each in ctx.events(e.GmReplaced) if each.team == team)
    return display_name(next(replaced, "")) or ctx.gm_name(team)


def _seasons(event: e.SeasonClosed, ctx: NewsContext) -> Iterator[past.PastEvent]:
    for team, finish in sorted(event.finishes.items()):
        wins, losses = finish.record
        yield past.Season(
            year=ctx.year, team=team, wins=wins, losses=losses, playoffs=finish.playoffs
        )
    best, so_far = next(iter(ctx.games_out)), ctx.earlier.last(past.BestSeason)
    wins, losses = record = ctx.record(best)
    if not so_far or record.percentage > so_far.record.percentage:
        yield past.BestSeason(year=ctx.year, team=best, wins=wins, losses=losses)
