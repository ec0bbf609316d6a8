"""What a member can look up, a card for each: a team, a player, and the lists."""

from collections.abc import Iterable, Sequence
from math import inf

from bot.messages.posts import Embed, EmbedField
from bot.text.grammar import count, money
from bot.text.names import name, short_names
from bot.text.scores import won_lost
from config.settings import Settings
from engine.games.play import awaits_score
from engine.model.league import Game, League
from engine.model.players import EVALUATIONS, Injury, Pitcher, Player, Prospect
from engine.model.positions import CLOSER, FREE_MOVES, RELIEVERS, STARTERS, batting_slots
from engine.model.standings import records
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.player_value import worth
from engine.rules.qualities import Qualities, qualities
from engine.rules.salaries import cap, cap_room

MOST_LINES = 20
QUALITIES = {
    "team_grade": "Team Grade",
    "scoring": "Scoring",
    "power": "Power",
    "defense": "Defense",
    "rotation_grade": "Rotation",
    "bullpen_grade": "Bullpen",
    "bullpen_hr_tend": "Bullpen HR",
    "closer_grade": "Closer",
}
_GRADES_KEY = "A hitter's grades are Hitting/Power/Defense/Clutch."
_TEAM_GAMES = 6


def grades(man: Player) -> str:
    if isinstance(man, Pitcher):
        return str(man.grade)
    return "/".join(str(man.grades[each]) for each in ("hitting", "power", "defense", "clutch"))


def room(team: Team, settings: Settings) -> str:
    """Its cap room, or nothing where no cap binds."""
    return "" if cap(team, settings) == inf else money(cap_room(team, settings))


def _all_qualities(rated: Qualities) -> str:
    return " · ".join(f"{label} {getattr(rated, key)}" for key, label in QUALITIES.items())


def _time_out(injury: Injury) -> str:
    if injury.unit == "season":
        return "out for the season"
    return f"out for {count(injury.left, injury.unit.removesuffix('s'))}"


def _line(lead: str, man: Player) -> str:
    pay, hurt = man.salary and money(man.salary), man.injury and _time_out(man.injury)
    facts = filter(None, (f"{lead} {name(man.name)}, {man.age}", grades(man), pay, hurt))
    return " · ".join(map(str, facts))


def _list(title: str, lines: Sequence[str], team: Team | None, key: str = "") -> Embed:
    more = f"And {len(lines) - MOST_LINES} more. " if len(lines) > MOST_LINES else ""
    return Embed(
        title=f"{team.name}: {title.lower()}" if team else title,
        text="\n".join(lines[:MOST_LINES]) or "None.",
        colour=team.colour if team else None,
        footer=(more + key).strip(),
    )


def _items(sections: dict[str, Iterable[str]]) -> tuple[EmbedField, ...]:
    texts = {headline: "\n".join(lines) for headline, lines in sections.items()}
    return tuple(EmbedField(headline=key, detail=text) for key, text in texts.items() if text)


def team_card(league: League, team: Team, rules: Rules) -> Embed:
    settings = league.settings

    def seated(slots: Sequence[str]) -> list[str]:
        return [_line(s, team.roster[s]) if s in team.roster else f"{s} vacant" for s in slots]

    def best_first(slots: Sequence[str]) -> list[str]:
        held = team.roster
        return sorted(slots, key=lambda slot: -worth(held[slot], rules) if slot in held else inf)

    spare = room(team, settings)
    facts = (
        ", ".join(filter(None, (won_lost(records(league)[team.id]), team.division))),
        team.manager and f"Manager: {team.manager}",
        "GM: a person" if team.human else f"GM: {team.gm.risk}, {team.gm.dev}, {team.gm.build}",
        f"Payroll: {money(team.payroll)}" if settings.salaries else "",
        spare and f"Cap room: {spare}",
    )
    sections: dict[str, Iterable[str]] = {
        "Qualities": [_all_qualities(qualities(team, rules, settings.designated_hitter))],
        "Lineup": seated(batting_slots(settings.designated_hitter)),
        "Pitchers": seated([*best_first(STARTERS), *best_first(RELIEVERS), CLOSER]),
        "Injured list": [_line(player.position, player) for player in team.injured_list],
    }
    text = "\n".join(filter(None, facts))
    return Embed(
        title=team.name, text=text, items=_items(sections), colour=team.colour, footer=_GRADES_KEY
    )


def player_card(league: League, team: Team | None, man: Player | Prospect) -> Embed:
    lines = [f"{man.position}, age {man.age}, {team.name if team else 'free agent'}"]
    if isinstance(man, Prospect):
        lines.append(f"Prospect. Potential: {_potentials(man)}")
    else:
        lines += _ratings(man)
        pay = money(man.salary) if league.settings.salaries else ""
        if team:
            lines.append(f"Contract: {count(man.years, 'year')}{pay and f' at {pay}'}")
        elif pay:
            lines.append(f"Asks {pay}")
        if man.injury:
            lines.append(f"Injured: {_time_out(man.injury)}")
    return Embed(title=man.name, text="\n".join(lines), colour=team.colour if team else None)


def _ratings(man: Player) -> list[str]:
    lines = [
        f"{key.title()}: {grade}"
        + (f" (ceiling {man.ceilings[key]})" if key in man.ceilings else "")
        for key, grade in man.grades.items()
    ]
    if isinstance(man, Pitcher):
        lines.append(f"HR control: {man.hr_control}")
        lines += [f"Stamina: {man.stamina}"] if man.stamina else []
    return lines


def _potentials(man: Prospect) -> str:
    return " → ".join(str(man.potentials[at]) for at in EVALUATIONS if at in man.potentials)


def _clubs(league: League, team: Team | None) -> list[tuple[Team, str]]:
    """The teams that a list covers, each with what follows its players' lines."""
    if team:
        return [(team, "")]
    return [(league.teams[key], f" · {short}") for key, short in short_names(league).items()]


def prospects_card(league: League, team: Team | None) -> Embed:
    players = [(player, tag) for team, tag in _clubs(league, team) for player in team.prospects]
    players.sort(key=lambda each: -each[0].potential)
    lines = [f"{m.position} {name(m.name)}, {m.age} · {_potentials(m)}{tag}" for m, tag in players]
    return _list("Prospects", lines, team, "The figures are his potential through the year.")


def free_agents_card(league: League, position: str | None, rules: Rules) -> Embed:
    players = [
        player
        for player in league.free_agents
        if position in (None, player.position, *FREE_MOVES[player.position])
    ]
    players.sort(key=lambda man: -worth(man, rules))
    return _list(
        "Free agents", [_line(player.position, player) for player in players], None, _GRADES_KEY
    )


def injuries_card(league: League, team: Team | None, rules: Rules) -> Embed:
    players = [
        (player, tag)
        for team, tag in _clubs(league, team)
        for player in team.players
        if player.injury
    ]
    players.sort(key=lambda each: -worth(each[0], rules))
    return _list(
        "Injuries", [_line(player.position, player) + tag for player, tag in players], team
    )


def schedule_card(league: League, team: Team | None) -> Embed:
    """A team's last and next few games, or the league's last and next day."""
    names = short_names(league)
    games = sorted([*league.schedule, *league.playoffs], key=lambda game: game.day)
    games = [game for game in games if not team or team.id in (game.away, game.home)]
    past, coming = [g for g in games if g.counted], [g for g in games if not g.counted]
    if team:
        past, coming = past[-_TEAM_GAMES:], coming[:_TEAM_GAMES]
    else:
        past = [game for game in past if game.day == past[-1].day][:MOST_LINES]
        coming = [game for game in coming if game.day == coming[0].day][:MOST_LINES]

    def line(game: Game) -> str:
        when, away, home = f"{league.date_of(game.day):%d %b}", names[game.away], names[game.home]
        if game.score:
            return f"{when} · {away} {game.score[0]}, {home} {game.score[1]}"
        return f"{when} · {away} at {home}" + " · at the table" * awaits_score(game, league.teams)

    items = _items({"Latest": map(line, past), "Next": map(line, coming)})
    return Embed(
        title=f"{team.name}: schedule" if team else "Schedule",
        text="" if items else "No games are scheduled yet.",
        items=items,
        colour=team.colour if team else None,
    )
