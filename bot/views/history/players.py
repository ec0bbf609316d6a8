"""A player's career, the yearly awards, and the Hall of Fame."""

from bot.messages.posts import Embed, EmbedField
from bot.pictures.careers import career_graph
from bot.pictures.figures import Graph
from bot.views.history.almanac import Almanac, line
from bot.views.history.teams import year_among
from engine.model.grades import Grade
from engine.model.players import HITTER_ATTRIBUTES
from sheets.bot_tabs.history_rows import CHAMPION, HALL_OF_FAME, HistoryRow, HonourRow
from sheets.fields.players import GRADES

_GRADES_KEY = "A hitter's grades are Hitting/Power/Defense/Clutch, as each season ended."


def career(almanac: Almanac, key: str) -> list[Embed]:
    played, moves = almanac.past.career(key), almanac.past.moves(key)
    teams = {player.id: team for team, player in almanac.league.everyone()}
    club = teams.get(key)
    gone = f"Left the league in {moves[-1][0]}" if moves else "No longer in the league"
    heading = [club.name if club else "Free agent" if key in teams else gone]
    heading += [
        line(year, row.honour, row.honour != HALL_OF_FAME and f"by {row.basis}")
        for year, row in almanac.honours
        if row.id == key
    ]
    champions = {(year, row.team) for year, row in almanac.seasons if row.result == CHAMPION}
    seasons = [
        line(year, row.team, f"{row.position}, {row.age}", row.grades, row.statistics, title)
        for year, row in played
        for title in [(year, row.team) in champions and CHAMPION]
    ]
    team = club.id if club else None
    hits = any("/" in row.grades for _, row in played)
    cards = [
        almanac.card(almanac.men[key].name, heading, team),
        almanac.card("Seasons", seasons, team, _GRADES_KEY * hits),
    ]
    if moves:
        cards.append(almanac.card("Moves and injuries", [_move(*each) for each in moves], team))
    return cards


def _move(year: int, row: HistoryRow) -> str:
    return line(year, row.what, row.team, row.detail)


def career_picture(almanac: Almanac, key: str) -> Graph | None:
    """His grades by year. It takes two seasons to make an arc."""
    graded: dict[int, list[Grade]] = {}
    for year, row in almanac.past.career(key):
        if all(map(GRADES.fits, cells := row.grades.split("/"))):
            graded[year] = list(map(GRADES.read, cells))
    if len(graded) < 2:
        return None
    years = list(range(min(graded), max(graded) + 1))
    labels = ("grade",) if len(graded[years[-1]]) == 1 else HITTER_ATTRIBUTES
    by_label = {year: dict(zip(labels, each, strict=False)) for year, each in graded.items()}
    series = {
        label.title(): [by_label.get(year, {}).get(label) for year in years] for label in labels
    }
    return career_graph(almanac.men[key].name, years, series)


def awards(almanac: Almanac, year: int | None) -> list[Embed]:
    """Those of a year, or of the latest."""
    won = [(each, row) for each, row in almanac.honours if row.honour != HALL_OF_FAME]
    if not won:
        return [almanac.card("Awards", [])]
    year = year_among([each for each, _ in won], year)
    items = tuple(_award(row) for each, row in won if each == year)
    return [Embed(title=f"{year} awards", items=items)]


def _award(row: HonourRow) -> EmbedField:
    basis = row.basis and f"\nJudged on {row.basis}."
    return EmbedField(headline=row.honour, detail=line(row.name, row.team, row.detail) + basis)


def hall_of_fame(almanac: Almanac) -> list[Embed]:
    lines = [
        line(year, row.name, row.team, row.detail)
        for year, row in reversed(almanac.honours)
        if row.honour == HALL_OF_FAME
    ]
    if not lines:
        return [
            Embed(title=HALL_OF_FAME, text="Nobody yet. A great goes in a year after he leaves.")
        ]
    return [almanac.card(HALL_OF_FAME, lines, note="Each man is shown with his last team.")]
