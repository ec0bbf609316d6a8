"""What a batch of games did to the race: new leaders, clinches and eliminations."""

from collections.abc import Iterator, Sequence

from bot.news.desk import Desk
from bot.news.stories import Angle
from bot.text.grammar import count
from bot.text.names import division_name
from bot.text.scores import won_lost
from bot.text.wording import phrase, sentence
from config.steps import Step
from engine.model.league import Game
from engine.model.race import Race

_MAGIC = 10  # a magic number is news when it first falls below this


def race_angles(games: Sequence[Game], desk: Desk) -> Iterator[Angle]:
    """A score typed ahead of its day is left out until then, so that each clinch is told once."""
    ahead = [game for game in desk.league.schedule if not game.counted]
    before, after = Race(desk.league, [*ahead, *games]), Race(desk.league, ahead)
    for rows in desk.standings.values():
        teams = [row.team.id for row in rows]
        settled = [angle for team in teams for angle in _settled(team, before, after, desk)]
        yield from settled
        if len(teams) > 1 and desk.league.phase is not Step.QUARTER:
            told = {angle.team for angle in settled}
            yield from (
                each for each in _at_top(teams, before, after, desk) if each.team not in told
            )


def _facts(team: str, race: Race, desk: Desk) -> dict[str, object]:
    left = race.left[team]
    return {
        "division": division_name(desk.league.teams[team].division),
        "record": won_lost(race.records[team]),
        "left": phrase("race.left" if left else "race.none_left", games=count(left, "game")),
    }


def _settled(team: str, before: Race, after: Race, desk: Desk) -> Iterator[Angle]:
    was, now, club = before.outlook(team), after.outlook(team), desk.league.teams[team]
    last, notes = club.last_season, []
    if now.won_division and not was.won_division:
        key, score = "clinch.division" if len(desk.standings) > 1 else "clinch.pennant", 72
    elif now.clinched and not was.clinched:
        key, score = "clinch", 62
    elif now.eliminated and not was.eliminated:
        key, score = "elimination", 30
    else:
        return
    if key == "elimination" and club.last_title == desk.year - 1:
        key, score = "elimination.champions", 60
    elif key == "elimination" and last and last.playoffs:
        notes.append(sentence("race.fell", record=won_lost(last.record)))
        score += 10
    elif now.clinched and not was.clinched and last and not last.playoffs:
        memory = "race.from_last" if last.last_place else "race.missed"
        notes.append(sentence(memory, record=won_lost(last.record)))
        score += 6
    facts = _facts(team, after, desk)
    yield Angle(key, score, facts, notes=notes, team=team, kind=key.partition(".")[0])


def _at_top(teams: Sequence[str], before: Race, after: Race, desk: Desk) -> Iterator[Angle]:
    if not (leader := _sole_leader(teams, after)):
        return
    facts, old = _facts(leader, after, desk), _sole_leader(teams, before)
    if old and old != leader:
        score = 56 if desk.league.phase is Step.PLAYOFFS else 40
        yield Angle("lead", score, facts, team=leader, rival=old, kind="lead")
    elif (
        0
        < (magic := after.magic_number(leader) or 0)
        < _MAGIC
        <= (before.magic_number(leader) or 0)
    ):
        yield Angle("magic_number", 42, facts | {"magic": magic}, team=leader, kind="magic_number")


def _sole_leader(teams: Sequence[str], race: Race) -> str | None:
    first, second, *_ = sorted(teams, key=lambda key: -race.records[key].percentage)
    return first if race.records[first].percentage > race.records[second].percentage else None
