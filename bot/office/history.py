"""What goes into the History tab: seasons, and everyone who leaves a team or the league."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import events as e
from engine.franchises import TeamJoined, TeamRenamed
from engine.league.league import League
from sheets.grid import Value

_DEPARTURES: dict[type[e.Event], str] = {
    e.Retired: "Retired",
    e.Release: "Released",
    e.ProspectDropped: "Dropped",
    e.ContractEnded: "Contract ended",
    e.WentUnsigned: "Went unsigned",
}


class HistoryRow(NamedTuple):
    what: str
    team: str = ""
    name: str = ""
    position: str = ""
    age: Value = None
    wins: Value = None
    losses: Value = None
    detail: str = ""
    id: str = ""


def history_rows(events: Sequence[e.Event], league: League) -> Iterator[HistoryRow]:
    for event in events:
        if isinstance(event, e.PlayerEvent) and (what := _DEPARTURES.get(type(event))):
            man, team = event.player, league.teams[event.team].name if event.team else ""
            grades = "/".join(str(grade) for _, grade in man.grades) or f"potential {man.potential}"
            yield HistoryRow(what, team, man.name, man.position, man.age, detail=grades, id=man.id)
        elif isinstance(event, TeamJoined) and event.team:
            yield HistoryRow("Joined", league.teams[event.team].name, id=event.team)
        elif isinstance(event, TeamRenamed) and event.team:
            now = league.teams[event.team].name
            yield HistoryRow("Renamed", now, detail=f"Formerly {event.before}", id=event.team)
        elif isinstance(event, e.SeasonClosed):
            yield from _season(event, league)


def _season(event: e.SeasonClosed, league: League) -> Iterator[HistoryRow]:
    for key, finish in event.finishes.items():
        team = league.teams[key]
        result = "Champion" if key == league.champion else "Playoffs" * finish.playoffs
        detail = ", ".join(filter(None, (team.division, result)))
        wins, losses = finish.record
        yield HistoryRow("Season", team.name, team.manager, "", None, wins, losses, detail, key)
    for game in league.schedule if league.keeps_schedule else ():
        if game.score:
            away, home = league.teams[game.away].name, league.teams[game.home].name
            result = f"{league.date_of(game.day)}: {away} {game.score[0]}, {home} {game.score[1]}"
            yield HistoryRow("Game", home, away, detail=result)
