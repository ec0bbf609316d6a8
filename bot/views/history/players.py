"""A player's career, the yearly awards, and the Hall of Fame."""

from bot.messages.posts import Embed, EmbedField
from bot.pictures.careers import career_graph
from bot.pictures.figures import Graph
from bot.views.history.league_history import LeagueHistory, join_facts
from bot.views.history.teams import choose_year
from engine.model.grades import Grade
from engine.model.players import HITTER_ATTRIBUTES
from sheets.bot_tabs.history_rows import CHAMPION, HALL_OF_FAME, HonorRow
from sheets.fields.player_kinds import GRADES

_GRADES_LEGEND = "A hitter's grades are Hitting/Power/Defense/Clutch, as each season ended."


def career_embeds(history: LeagueHistory, player_id: str) -> list[Embed]:
    """Return a player's honors, seasons and moves."""
    played, moves = history.past.career(player_id), history.past.moves(player_id)
    teams = {player.id: team for team, player in history.league.all_players()}
    team = teams.get(player_id)
    if team:
        status = team.name
    elif player_id in teams:
        status = "Free agent"
    else:
        status = f"Left the league in {moves[-1][0]}" if moves else "No longer in the league"
    honors = [
        join_facts(year, row.honor, "" if row.honor == HALL_OF_FAME else f"by {row.basis}")
        for year, row in history.honors
        if row.id == player_id
    ]
    champions = {(year, row.team) for year, row in history.seasons if row.has_result(CHAMPION)}
    seasons = []
    for year, row in played:
        title = CHAMPION if (year, row.team) in champions else ""
        role = f"{row.position}, {row.age}"
        seasons.append(join_facts(year, row.team, role, row.grades, row.statistics, title))
    team_id = team.id if team else None
    is_hitter = any("/" in row.grades for _, row in played)
    embeds = [
        history.list_embed(history.players[player_id].name, [status, *honors], team_id),
        history.list_embed("Seasons", seasons, team_id, _GRADES_LEGEND if is_hitter else ""),
    ]
    if moves:
        lines = [join_facts(year, row.what, row.team, row.detail) for year, row in moves]
        embeds.append(history.list_embed("Moves and injuries", lines, team_id))
    return embeds


def career_picture(history: LeagueHistory, player_id: str) -> Graph | None:
    """Return the graph of a player's grades by year, or None with fewer than two seasons."""
    graded: dict[int, list[Grade]] = {}
    for year, row in history.past.career(player_id):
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
    return career_graph(history.players[player_id].name, years, series)


def awards_embeds(history: LeagueHistory, year: int | None) -> list[Embed]:
    """Return the awards of a year, or of the latest."""
    won = [(each, row) for each, row in history.honors if row.honor != HALL_OF_FAME]
    if not won:
        return [history.list_embed("Awards", [])]
    year = choose_year([each for each, _ in won], year)
    items = tuple(_award_field(row) for each, row in won if each == year)
    return [Embed(title=f"{year} awards", items=items)]


def _award_field(row: HonorRow) -> EmbedField:
    basis = f"\nJudged on {row.basis}." if row.basis else ""
    return EmbedField(headline=row.honor, detail=join_facts(row.name, row.team, row.detail) + basis)


def hall_of_fame_embeds(history: LeagueHistory) -> list[Embed]:
    """Return the members of the Hall of Fame, newest first."""
    lines = [
        join_facts(year, row.name, row.team, row.detail)
        for year, row in reversed(history.honors)
        if row.honor == HALL_OF_FAME
    ]
    if not lines:
        return [
            Embed(title=HALL_OF_FAME, text="Nobody yet. A great goes in a year after he leaves.")
        ]
    return [
        history.list_embed(HALL_OF_FAME, lines, note="Each player is shown with his last team.")
    ]
