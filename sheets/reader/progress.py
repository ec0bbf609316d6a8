"""Where a league stands that has not been adopted yet."""

from collections import Counter
from math import ceil

from engine.league.league import League, Step
from engine.league.players import EVALUATIONS
from engine.league.standings import records
from engine.league.teams import Record
from sheets.fields import men, teams
from sheets.fields.field import Field
from sheets.layout.inquiry import Inquiry, Place
from sheets.reader.sources import Club, Sources

# What comes next, by how many of the three marks are done.
_AFTER_MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER, Step.PLAYOFFS)
_THIS_SEASON, _LAST_SEASON = "this season", "last season"

QUESTIONS = ("year", "records", "next-step")


def days_over(league: League) -> int:
    """Up to the last day with a score, but never past a game that is still to be played."""
    scored = max((game.day for game in league.schedule if game.score), default=0)
    return min([scored, *(game.day - 1 for game in league.schedule if not game.score)])


def typed_record(club: Club) -> tuple[Record, Place] | None:
    def first(field: Field) -> Place | None:
        return next((p for p in club.places.get(field, ()) if field.kind.fits(p.cell.value)), None)

    if (wins := first(teams.WINS)) and (losses := first(teams.LOSSES)):
        return Record(*(teams.WINS.kind.read(place.cell.value) for place in (wins, losses))), wins
    both = first(teams.RECORD)
    return both and (teams.RECORD.kind.read(both.cell.value), both)


def carry_records(league: League, sources: Sources, inquiry: Inquiry) -> None:
    """Won-lost records with no scores behind them are games already played."""
    typed = {club.id: found for club in sources.clubs if (found := typed_record(club))}
    most = max((record.games for record, _ in typed.values()), default=0)
    if not most or any(game.score for game in league.schedule):
        return
    place = next(iter(typed.values()))[1]
    if not _marks_rolled(league, sources) and (
        league.schedule or 2 * most >= league.settings.games
    ):
        answer = inquiry.choose(
            "records",
            place,
            "No prospect has been evaluated during this season. Which season's records are these?",
            (_THIS_SEASON, _LAST_SEASON),
        )
        if answer != _THIS_SEASON:
            return
    for team, (record, _) in typed.items():
        league.teams[team].carried = record
    wins, losses = map(sum, zip(*(record for record, _ in typed.values()), strict=True))
    if wins != losses:
        inquiry.warn(place, f"The records add up to {wins} wins but {losses} losses.")


def next_phase(league: League, sources: Sources, inquiry: Inquiry) -> Step:
    played = [record.games for record in records(league).values()]
    rolled = _marks_rolled(league, sources)
    if not any(played) and not rolled:
        return Step.SPRING if _evaluations(league)["spring"] else Step.PIPELINE
    marks = [ceil(league.season_games * quarters / 4) for quarters in (1, 2, 3)]
    passed = sum(min(played) >= mark for mark in marks)
    reached = sum(max(played) >= mark for mark in marks)
    if rolled is None:
        return _AFTER_MARKS[passed]
    if passed - 1 <= rolled <= reached:
        return _AFTER_MARKS[rolled]
    answer = inquiry.choose(
        "next-step",
        None,
        f"Teams have played up to {max(played)} of {league.season_games} games, but the prospects "
        f"have been evaluated at {rolled} of the three marks. What comes next? If the season's "
        "length is wrong, adopt with --games.",
        [Step.PIPELINE, Step.SPRING] * (not any(played)) + list(_AFTER_MARKS),
    )
    return Step(answer) if answer else _AFTER_MARKS[rolled]


def _evaluations(league: League) -> dict[str, bool]:
    """Whether most prospects have each of this year's."""
    prospects = [prospect for team in league.teams.values() for prospect in team.prospects]
    filled = Counter(at for prospect in prospects for at in prospect.potentials)
    return {at: 2 * filled[at] > len(prospects) for at in EVALUATIONS[1:]}


def _marks_rolled(league: League, sources: Sources) -> int | None:
    """None where the sheet has no columns that would tell."""
    if not any(men.POTENTIALS[-1] in s.line.table.columns for s in sources.seats if s.man):
        return None
    done = list(_evaluations(league).values())
    return max((marks for marks, rolled in enumerate(done) if rolled), default=0)
