"""The embeds that a member can look up: a team, a player, the schedule and lists of players."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf

from bot.messages.posts import Embed, EmbedField
from bot.text.grammar import count_of, describe_pay, format_money
from bot.text.names import display_name, short_names
from bot.text.scores import format_record
from bot.views.labels import QUALITY_LABELS, describe_injury, format_cap_room, format_grades
from engine.games.holds import is_awaiting_score
from engine.model.league import Game, League
from engine.model.players import (
    EVALUATIONS,
    Hitter,
    Pitcher,
    Player,
    Prospect,
)
from engine.model.positions import CLOSER, FREE_MOVES, RELIEVERS, STARTERS, batting_slots
from engine.model.standings import team_records
from engine.model.teams import Team
from engine.phases.year import awaited_games
from engine.rules import Rules
from engine.rules.lineups import defense_lost
from engine.rules.player_value import player_worth
from engine.rules.qualities import Qualities, team_qualities

_GRADES_LEGEND = "A hitter's grades are Hitting/Power/Defense/Clutch."
_TEAM_GAMES = 6
_BENCH_SHOWN = 12  # of each kind: a real season's team has used far more than a message can list


def _all_qualities(rated: Qualities) -> str:
    return " · ".join(f"{label} {getattr(rated, key)}" for key, label in QUALITY_LABELS.items())


def _player_line(lead: str, player: Player) -> str:
    """Return a player's line in a list, starting with his slot or position."""
    facts = [f"{lead} {display_name(player.name)}, {player.age}", format_grades(player)]
    if player.salary:
        facts.append(format_money(player.salary))
    if player.injury:
        facts.append(describe_injury(player.injury))
    return " · ".join(facts)


def _list_embed(title: str, lines: Sequence[str], team: Team | None, legend: str = "") -> Embed:
    """Return an embed that lists the lines."""
    return Embed(
        title=f"{team.name}: {title.lower()}" if team else title,
        text="\n".join(lines) or "None.",
        color=team.color if team else None,
        footer=legend,
    )


def section_fields(sections: Mapping[str, Iterable[str]]) -> tuple[EmbedField, ...]:
    """Return a field for each section that has any lines."""
    texts = {headline: "\n".join(lines) for headline, lines in sections.items()}
    return tuple(EmbedField(headline=key, detail=text) for key, text in texts.items() if text)


def _describe_gm(league: League, team: Team) -> str:
    if team.human_gm:
        return display_name(league.person_name(team.human_gm))
    traits = f"{team.gm.risk}, {team.gm.dev}, {team.gm.build}"
    return f"{display_name(team.gm.name)} ({traits})" if team.gm.name else traits


def _slot_line(team: Team, slot: str, rules: Rules) -> str:
    if not (player := team.roster.get(slot)):
        return f"{slot} vacant"
    lost = defense_lost(player, slot, rules)
    return _player_line(slot, player) + (f" · out of position, Defense -{lost}" if lost else "")


def _batting_order(team: Team) -> str:
    """Return the names in the order that the GM has set, without any who have left the lineup."""
    names = {player.id: display_name(player.name) for player in team.roster.values()}
    return ", ".join(names[key] for key in team.batting_order if key in names)


def _bench_lines(team: Team, kind: type[Player], rules: Rules) -> list[str]:
    """Return the best of the bench's hitters or pitchers, and how many more there are."""
    players = [player for player in team.bench if isinstance(player, kind)]
    players.sort(key=lambda player: -player_worth(player, rules))
    lines = [_player_line(player.position, player) for player in players[:_BENCH_SHOWN]]
    more = len(players) - len(lines)
    return [*lines, f"and {more} more"] if more else lines


def team_embed(league: League, team: Team, rules: Rules) -> Embed:
    """Return a team's record, staff, qualities and roster."""
    settings = league.settings

    def slot_lines(slots: Sequence[str]) -> list[str]:
        return [_slot_line(team, slot, rules) for slot in slots]

    def best_first(slots: Sequence[str]) -> list[str]:
        roster = team.roster
        if team.human_gm:  # who has put them in an order of his own
            return list(slots)
        return sorted(
            slots, key=lambda slot: -player_worth(roster[slot], rules) if slot in roster else inf
        )

    room_left = format_cap_room(team, settings)
    facts = (
        ", ".join(filter(None, (format_record(team_records(league)[team.id]), team.division))),
        f"Manager: {team.manager}" if team.manager else "",
        f"GM: {_describe_gm(league, team)}",
        f"Payroll: {format_money(team.payroll)}" if settings.salaries else "",
        f"Cap room: {room_left}" if room_left else "",
    )
    sections: dict[str, Iterable[str]] = {
        "Qualities": [_all_qualities(team_qualities(team, rules, settings.designated_hitter))],
        "Lineup": slot_lines(batting_slots(settings.designated_hitter)),
        "Pitchers": slot_lines([*best_first(STARTERS), *best_first(RELIEVERS), CLOSER]),
        "Batting order": [_batting_order(team)],
        "Bench": _bench_lines(team, Hitter, rules),
        "Spare pitchers": _bench_lines(team, Pitcher, rules),
        "Injured list": [_player_line(player.position, player) for player in team.injured_list],
        "Released, and still paid": [
            f"{each.name}: {describe_pay(each.salary, each.years)}"
            for each in team.released_contracts
        ],
    }
    text = "\n".join(filter(None, facts))
    return Embed(
        title=team.name,
        text=text,
        items=section_fields(sections),
        color=team.color,
        footer=_GRADES_LEGEND,
    )


def player_embed(league: League, team: Team | None, player: Player | Prospect) -> Embed:
    """Return a player's ratings, contract and health. `team` is None for a free agent."""
    lines = [f"{player.position}, age {player.age}, {team.name if team else 'free agent'}"]
    if isinstance(player, Prospect):
        lines.append(f"Prospect. Potential: {_potentials(player)}")
    else:
        lines += _ratings(player)
        pay = format_money(player.salary) if league.settings.salaries else ""
        if team and player in team.bench:
            lines.append("On the bench, and so not on the payroll")
        if team and (player.years or player not in team.bench):
            length = count_of(player.years, "year")
            lines.append(f"Contract: {length} at {pay}" if pay else f"Contract: {length}")
        elif pay and not team:
            lines.append(f"Asks {pay}")
        if player.injury:
            lines.append(f"Injured: {describe_injury(player.injury)}")
    return Embed(title=player.name, text="\n".join(lines), color=team.color if team else None)


def _ratings(player: Player) -> list[str]:
    lines = [
        f"{key.title()}: {grade}"
        + (f" (ceiling {player.ceilings[key]})" if key in player.ceilings else "")
        for key, grade in player.grades.items()
    ]
    if isinstance(player, Pitcher):
        lines.append(f"HR control: {player.hr_control}")
        if player.stamina:
            lines.append(f"Stamina: {player.stamina}")
    return lines


def _potentials(player: Prospect) -> str:
    return " → ".join(str(player.potentials[at]) for at in EVALUATIONS if at in player.potentials)


def _teams_with_suffixes(league: League, team: Team | None) -> list[tuple[Team, str]]:
    """Return the teams that a list covers, each with the suffix for its players' lines."""
    if team:
        return [(team, "")]
    return [(league.teams[key], f" · {short}") for key, short in short_names(league).items()]


def prospects_embed(league: League, team: Team | None) -> Embed:
    """Return the prospects of a team, or of the league, best first."""
    players = [
        (player, suffix)
        for owner, suffix in _teams_with_suffixes(league, team)
        for player in owner.prospects
    ]
    players.sort(key=lambda each: -each[0].potential)
    lines = [
        f"{player.position} {display_name(player.name)}, {player.age} · "
        f"{_potentials(player)}{suffix}"
        for player, suffix in players
    ]
    return _list_embed("Prospects", lines, team, "The figures are his potential through the year.")


def free_agents_embed(league: League, position: str | None, rules: Rules) -> Embed:
    """Return the free agents, or those who can play a position, best first."""
    players = [
        player
        for player in league.free_agents
        if position in (None, player.position, *FREE_MOVES[player.position])
    ]
    players.sort(key=lambda player: -player_worth(player, rules))
    return _list_embed(
        "Free agents",
        [_player_line(player.position, player) for player in players],
        None,
        _GRADES_LEGEND,
    )


def injuries_embed(league: League, team: Team | None, rules: Rules) -> Embed:
    """Return the injured players of a team, or of the league, best first."""
    players = [
        (player, suffix)
        for owner, suffix in _teams_with_suffixes(league, team)
        for player in owner.players_with_bench
        if player.injury
    ]
    players.sort(key=lambda each: -player_worth(each[0], rules))
    return _list_embed(
        "Injuries",
        [_player_line(player.position, player) + suffix for player, suffix in players],
        team,
    )


def _why_unplayed(league: League, game: Game) -> str:
    if is_awaiting_score(game, league.teams):
        return " · at the table"
    return " · on hold" if league.held.keys() & {game.away, game.home} else ""


def schedule_embed(league: League, team: Team | None) -> Embed:
    """Return a team's last and next few games, or the league's last and next day."""
    names = short_names(league)
    games = sorted([*league.schedule, *league.playoffs], key=lambda game: game.day)
    games = [game for game in games if not team or team.id in (game.away, game.home)]
    past = [game for game in games if game.counted]
    coming = [game for game in games if not game.counted]
    if team:
        past, coming = past[-_TEAM_GAMES:], coming[:_TEAM_GAMES]
    else:
        past = [game for game in past if game.day == past[-1].day]
        next_day = next((game.day for game in coming if game.day > league.day), None)
        awaited = awaited_games(league)
        coming = [game for game in coming if game.day == next_day or game in awaited] or coming

    def line(game: Game) -> str:
        when, away, home = f"{league.date_of(game.day):%d %b}", names[game.away], names[game.home]
        if game.score:
            return f"{when} · {away} {game.score[0]}, {home} {game.score[1]}"
        return f"{when} · {away} at {home}{_why_unplayed(league, game)}"

    items = section_fields({"Latest": map(line, past), "Next": map(line, coming)})
    return Embed(
        title=f"{team.name}: schedule" if team else "Schedule",
        text="" if items else "No games are scheduled yet.",
        items=items,
        color=team.color if team else None,
    )
