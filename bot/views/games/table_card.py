"""All that the table needs to play a game: as rows for the terminal, and as a card to print."""

from bot.pictures.figures import CardSide, CardTable, TableCard
from bot.text.names import display_name
from bot.views.games.matchup import Matchup, MatchupTeam
from bot.views.labels import QUALITY_LABELS
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.positions import CLOSER, STARTERS
from engine.rules import Rules

_SKIPPED = ("Out", "", "", "")
_AFTER_THE_GAME = (
    "Afterward, enter the score, visitors first. Commish then rolls for injuries and moves the "
    "rotations on."
)


def table_card(matchup: Matchup, rules: Rules) -> TableCard:
    """Return the one-page card of a matchup."""
    away, home = matchup.away, matchup.home
    chance = rules.instant.home_wins[home.grade][away.grade]
    instant = (
        f"Instant Results: {away.grade} at {home.grade}. The home team wins on {chance.label}."
    )
    return TableCard(
        title=matchup.title,
        subtitle=describe_ballpark(home),
        sides=(_side(away, "Visitors"), _side(home, "Home")),
        notes=(instant, _AFTER_THE_GAME) if matchup.game else (instant,),
    )


def _side(side: MatchupTeam, role: str) -> CardSide:
    return CardSide(
        name=side.team.name,
        role=role,
        color=side.team.color,
        tables=(
            CardTable(widths=(1, 3), rows=tuple(team_qualities_shown(side).items())),
            batters_table(side),
            pitchers_table(side),
        ),
        note=f"Injured: {hurt}" if (hurt := injured_names(side)) else "",
    )


def describe_ballpark(home: MatchupTeam) -> str:
    """Return the line that gives the home team's ballpark and its quality."""
    ballpark = home.team.ballpark, str(home.team.ballpark_quality)
    return f"Ballpark: {', '.join(filter(None, ballpark))}"


def injured_names(side: MatchupTeam) -> str:
    """Return the names of a team's injured players, with commas between."""
    return ", ".join(player.name for player in side.team.players if player.injury)


def team_qualities_shown(side: MatchupTeam) -> dict[str, str]:
    """Return a team's qualities and its starter, by their labels."""
    starter = side.lineup.rotation[side.starter]
    shown = {label: str(getattr(side.qualities, key)) for key, label in QUALITY_LABELS.items()}
    shown[QUALITY_LABELS["team_grade"]] = str(side.grade)
    if side.team.flashy:
        shown[QUALITY_LABELS["defense"]] += ", Flashy"
    name = display_name(starter.name)
    return shown | {"Starter": f"{name} ({starter.grade}, {starter.hr_control})"}


def batters_table(side: MatchupTeam) -> CardTable:
    """Return the batters' grades and finders, with any range that is left to the bench."""
    hits, homers = side.team.finders.get("hit_finder", {}), side.team.finders.get("hr_finder", {})
    players = {
        slot: (player.name, *(str(player.grades[each]) for each in HITTER_ATTRIBUTES))
        for slot, player in side.lineup.batters.items()
    }
    others = ("Other", *("" for _ in HITTER_ATTRIBUTES))
    rows = (
        (
            slot if slot in players else "",
            *players.get(slot, others),
            hits.get(slot, ""),
            homers.get(slot, ""),
        )
        for slot in players | hits | homers
    )
    return CardTable(
        headings=("", "Batter", "H", "P", "D", "CL", "Hit finder", "HR finder"),
        widths=(11, 58, 11, 11, 11, 11, 27, 27),
        rows=tuple(rows),
    )


def pitchers_table(side: MatchupTeam) -> CardTable:
    """Return the pitchers' ratings and finders, with today's starter marked.

    A starter whose turn is skipped keeps his row, so that every roll on the finder is there.
    """
    lineup, finder = side.lineup, side.team.finders.get("finder", {})
    staff = {**lineup.rotation, **lineup.bullpen, CLOSER: lineup.closer}
    ratings = {
        slot: (each.name, str(each.grade), str(each.hr_control), str(each.stamina or ""))
        for slot, each in staff.items()
    }
    slots = dict.fromkeys([*(slot for slot in STARTERS if slot in finder or slot in staff), *staff])
    rows = ((slot, *ratings.get(slot, _SKIPPED), finder.get(slot, "")) for slot in slots)
    return CardTable(
        headings=("", "Pitcher", "GR", "HR", "ST", "Finder"),
        widths=(14, 67, 12, 28, 10, 19),
        rows=tuple(rows),
        marked=side.starter,
    )
