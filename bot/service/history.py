"""What a step adds to the News, History, Seasons, Careers and Honours tabs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.messages.button_ids import short_token
from bot.news.changes import describe_absence
from bot.news.edition import Edition
from bot.text.grammar import count_of, format_money, join_with_and
from bot.text.names import display_name
from bot.text.scores import format_record
from bot.views.history.wording import format_honors, format_ratings, format_statistics
from engine import events as e
from engine.draft.events import Drafted
from engine.franchises import TeamRenamed
from engine.honors.awards import season_line, season_players
from engine.model.league import League
from engine.model.standings import standings
from engine.model.teams import Team
from engine.model.totals import Award, AwardBasis
from engine.rules import Rules
from sheets.bot_tabs.history_rows import (
    CHAMPION,
    HALL_OF_FAME,
    PLAYOFFS,
    RUNNER_UP,
    CareerRow,
    HistoryRow,
    HonorRow,
    SeasonRow,
)
from sheets.bot_tabs.journals import CAREERS_JOURNAL, HONORS_JOURNAL, SEASONS_JOURNAL, Journal
from sheets.fields.totals import RIVALS, TALLY
from sheets.grid import Value

_MOVES: dict[type[e.Event], str] = {
    Drafted: "Drafted",
    e.CallUp: "Called up",
    e.Signing: "Signed",
    e.Retired: "Retired",
    e.Release: "Released",
    e.ProspectDropped: "Dropped",
    e.ContractEnded: "Contract ended",
    e.WentUnsigned: "Went unsigned",
}


class NewsRow(NamedTuple):
    """A story, as the News tab keeps it."""

    team: str  # its name
    headline: str
    story: str
    dice: str

    @property
    def key(self) -> str:
        """A short id, which fits in a Discord autocomplete choice."""
        return short_token(self.headline, self.story, self.dice)


def news_rows(edition: Edition, league: League) -> list[NewsRow]:
    """Return an edition's public stories, best first."""
    names = {key: team.name for key, team in league.teams.items()}
    return [
        NewsRow(names.get(story.team or "", ""), story.headline, story.text, story.dice)
        for story in edition.stories
        if story.channel != "commissioner"
    ]


def history_rows(events: Sequence[e.Event], league: League) -> Iterator[HistoryRow]:
    """Yield moves, injuries and changes to the league. Only a row about a player has an id."""
    for event in events:
        team = _team_name(league, event.team)
        match event:
            case e.PlayerEvent() if move := _move(event, league):
                yield _row(event.player, team, *move)
            case e.Traded(sent=sent, received=received):
                partner = _team_name(league, event.partner)
                yield from _trade_rows(team, received, partner, sent)
                yield from _trade_rows(partner, sent, team, received)
            case e.TeamJoined():
                yield HistoryRow("Joined", team)
            case e.GmReplaced(before=before, gm=gm):
                detail = f"In place of {before.name}" if before.name else ""
                yield HistoryRow("New GM", team, gm.name, detail=detail)
            case TeamRenamed():
                yield HistoryRow("Renamed", team, detail=f"Formerly {event.before}")
            case e.SeasonClosed() if league.keeps_schedule:
                yield from _scores(league)


def _row(player: e.PlayerSnapshot, team: str, what: str, detail: str) -> HistoryRow:
    return HistoryRow(what, team, player.name, player.age, detail, player.id)


def _trade_rows(
    team: str, arriving: Sequence[e.PlayerSnapshot], source: str, price: Sequence[e.PlayerSnapshot]
) -> Iterator[HistoryRow]:
    """Yield a row for each player who joins a team in a trade."""
    for player in arriving:
        others = join_with_and([each.name for each in arriving if each is not player])
        company = f" with {others}" if others else ""
        paid = join_with_and([each.name for each in price])
        yield _row(player, team, "Traded", f"from {source}{company}, for {paid}")


def _move(event: e.PlayerEvent, league: League) -> tuple[str, str] | None:
    """Return what happened and its detail, if it belongs in his career."""
    if isinstance(event, e.Injured | e.Storyline) and event.hurt:
        return "Injured", _injury(event.hurt)
    if not (what := _MOVES.get(type(event))):
        return None
    if isinstance(event, e.Signing) and league.settings.salaries:
        return what, f"{count_of(event.years, 'year')} at {format_money(event.salary)}"
    return what, f"{event.player.position}, {format_ratings(event.player)}"


def _team_name(league: League, key: str | None) -> str:
    return league.teams[key].name if key else ""


def _injury(hurt: e.InjuryReport) -> str:
    cost = "ended his career" if hurt.career_ending else f"out for {describe_absence(hurt)}"
    return f"{hurt.severity.lower()}, {cost}"


def _scores(league: League) -> Iterator[HistoryRow]:
    """Yield each team's home results, before the commissioner's own schedule is wiped."""
    hosted: dict[str, list[str]] = {}
    for game in league.schedule:
        if game.score:
            visitor, (allowed, scored) = display_name(league.teams[game.away].name), game.score
            result = f"{league.date_of(game.day)} {scored}-{allowed} v {visitor}"
            hosted.setdefault(game.home, []).append(result)
    for key, results in hosted.items():
        yield HistoryRow("Home games", league.teams[key].name, detail="; ".join(results))


def yearly_rows(
    events: Sequence[e.Event], league: League, rules: Rules
) -> Iterator[tuple[Journal, Iterable[Sequence[Value]]]]:
    """Yield the Seasons, Careers and Honours journals, each with its new rows."""
    closed = any(isinstance(event, e.SeasonClosed) for event in events)
    yield SEASONS_JOURNAL, _seasons(events, league) if closed else ()
    yield CAREERS_JOURNAL, _careers(league, rules) if closed else ()
    yield HONORS_JOURNAL, _honors(events, league)


def _seasons(events: Sequence[e.Event], league: League) -> Iterator[SeasonRow]:
    runners_up = [event.runner_up for event in events if isinstance(event, e.Champion)]

    def result(team: Team) -> str:
        if team.last_title == league.year:
            return CHAMPION
        if team.id in runners_up:
            return RUNNER_UP
        return PLAYOFFS if team.id in league.seeds else ""

    for division, rows in standings(league).items():
        for place, (team, record, _) in enumerate(rows, 1):
            tallies = team.franchise_record, team.manager_record, team.gm_record
            yield SeasonRow._make(
                (
                    *(team.name, division, place, *record, result(team)),
                    *(tally.name if tally else "" for tally in tallies[1:]),
                    *(TALLY.write(tally, ()) for tally in tallies),
                    *(RIVALS.write(team.rivals, ()), team.id),
                )
            )


def _careers(league: League, rules: Rules) -> Iterator[CareerRow]:
    for team, player in season_players(league):
        grades = format_ratings(e.snapshot_player(player, rules))
        line = format_statistics(season_line(league.stats, player))
        yield CareerRow(
            player.name, team.name, player.position, player.age, grades, line, player.id
        )


def _honors(events: Sequence[e.Event], league: League) -> Iterator[HonorRow]:
    for event in events:
        match event:
            case e.AwardWon(player=player, award=award):
                figures = format_statistics(event.line) or format_ratings(player)
                detail = f"{player.position}, {figures}"
                row = HonorRow(award.value, player.name, "", event.basis.value, detail, player.id)
            case e.ManagerHonored():
                basis, detail = AwardBasis.RESULTS.value, format_record(event.record)
                row = HonorRow(Award.MANAGER.value, event.manager, "", basis, detail)
            case e.Inducted(candidate=great):
                career = great.career
                facts = great.position, count_of(career.seasons, "season"), format_honors(career)
                basis, detail = f"{career.points} career points", ", ".join(filter(None, facts))
                row = HonorRow(HALL_OF_FAME, great.name, "", basis, detail, great.id)
            case _:
                continue
        yield row._replace(team=_team_name(league, event.team), team_id=event.team or "")
