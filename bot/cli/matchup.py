"""Print what a game at the table needs to know of its two teams."""

from collections.abc import Iterator

from bot.cli.terminal import say, show_table
from bot.views.games.matchup import MatchupTeam
from bot.views.profiles import QUALITY_LABELS
from bot.views.questions import describe_game
from engine.model.league import Game, League
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.positions import CLOSER


def show_matchup(league: League, away: MatchupTeam, home: MatchupTeam, game: Game | None) -> None:
    """Print both teams' qualities, batters, pitchers and injuries."""
    say(describe_game(league, game) if game else f"{away.team.name} at {home.team.name}", "bold")
    ballpark = home.team.ballpark, str(home.team.ballpark_quality)
    say(f"Ballpark: {', '.join(filter(None, ballpark))}\n")
    ours, theirs = _qualities(away), _qualities(home)
    show_table(
        ("", away.team.name, home.team.name), ((key, ours[key], theirs[key]) for key in ours)
    )
    for side in (away, home):
        say()
        headings = "", "Batter", "Hit", "Power", "Def", "Clutch", "Hit finder", "HR finder"
        show_table(headings, _batters(side), side.team.name)
        show_table(("", "Pitcher", "Grade", "HR", "Stamina", "Finder", ""), _pitchers(side))
    for side in (away, home):
        if hurt := [player.name for player in side.team.players if player.injury]:
            say(f"Injured for {side.team.name}: {', '.join(hurt)}")


def _qualities(side: MatchupTeam) -> dict[str, str]:
    starter = side.lineup.rotation[side.starter]
    shown = {label: str(getattr(side.qualities, key)) for key, label in QUALITY_LABELS.items()}
    shown[QUALITY_LABELS["team_grade"]] = str(side.grade)
    if side.team.flashy:
        shown[QUALITY_LABELS["defense"]] += ", Flashy"
    return shown | {"Starter": f"{starter.name} ({starter.grade}, {starter.hr_control})"}


def _batters(side: MatchupTeam) -> Iterator[tuple[object, ...]]:
    hits, homers = side.team.finders.get("hit_finder", {}), side.team.finders.get("hr_finder", {})
    for slot, player in side.lineup.batters.items():
        grades = (player.grades[each] for each in HITTER_ATTRIBUTES)
        yield slot, player.name, *grades, hits.get(slot), homers.get(slot)


def _pitchers(side: MatchupTeam) -> Iterator[tuple[object, ...]]:
    lineup, finder = side.lineup, side.team.finders.get("finder", {})
    for slot, player in {**lineup.rotation, **lineup.bullpen, CLOSER: lineup.closer}.items():
        starts = "starts" if slot == side.starter else None
        yield (
            slot,
            player.name,
            player.grade,
            player.hr_control,
            player.stamina,
            finder.get(slot),
            starts,
        )
