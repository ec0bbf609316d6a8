"""Two teams as they would take the field, for an exhibition or a game at the table."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple, Self

from bot.lookup import (
    find_game,
    find_optional_team,
    find_player,
    is_game_name,
    open_games,
    parse_game,
)
from bot.views.questions import describe_game
from config.errors import CommishError
from engine.games.core.choices import Manager
from engine.games.core.teams import GameRoster
from engine.games.holds import days_to_play, is_awaiting_score, meeting_name
from engine.games.usage.bench import exhibition_roster
from engine.games.usage.real_lineup import real_order
from engine.model.grades import Grade
from engine.model.league import Game, League
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.finders import refresh_finders
from engine.rules.lineups import Lineup, build_lineup
from engine.rules.qualities import Qualities, dynamic_grade, lineup_qualities


class MatchupTeam(NamedTuple):
    """One team of a matchup, with today's lineup and starter."""

    team: Team  # with finders that fit today's lineup
    lineup: Lineup
    qualities: Qualities
    starter: str  # a slot
    grade: Grade  # for Instant Results

    @classmethod
    def of(
        cls, league: League, rules: Rules, team: Team, starter: str | None, game: Game | None = None
    ) -> Self:
        """Prepare a copy of a team for a game.

        Unless he is named, the starter is the one whose turn comes in `game`, or next.
        """
        team, settings = copy(team), league.settings
        refresh_finders(team, rules, settings.designated_hitter)
        players = build_lineup(team, rules, settings.designated_hitter)
        if league.replay and not team.batting_order:
            team.batting_order = tuple(players.batters[at].id for at in real_order(players.batters))
        slot = (
            _named_starter(team, players, starter)
            if starter
            else _next_starter(league, team, players, game)
        )
        rated = lineup_qualities(players, rules)
        grade = rated.team_grade
        if settings.dynamic_team_grade:
            grade = dynamic_grade(rated, players.rotation[slot].grade, rules)
        return cls(team, players, rated, slot, grade)

    def game_roster(self, has_dh: bool, manager: Manager | None = None) -> GameRoster:
        """Return the team's roster for an exhibition, for which everyone is rested."""
        roster = exhibition_roster(self.team, self.lineup, self.starter, has_dh)
        return replace(roster, manager=manager)


class Matchup(NamedTuple):
    """Two teams, and their game at the table if they have one."""

    title: str
    away: MatchupTeam
    home: MatchupTeam
    game: Game | None


def find_matchup(
    league: League,
    rules: Rules,
    typed: str | None,
    away_starter: str | None,
    home_starter: str | None,
) -> Matchup:
    """Return the matchup that is named, or else that of the next game at the table."""
    away, home, game = _find_teams_and_game(league, typed or "")
    return Matchup(
        describe_game(league, game) if game else f"{away.name} at {home.name}",
        MatchupTeam.of(league, rules, away, away_starter, game),
        MatchupTeam.of(league, rules, home, home_starter, game),
        game,
    )


def _find_teams_and_game(league: League, typed: str) -> tuple[Team, Team, Game | None]:
    """Return the visitors, the home team and their game, from a game or from one team's name."""
    if not is_game_name(league, typed):
        game = _next_game(league, find_optional_team(league, typed))
    elif typed in open_games(league) or (named := parse_game(league, typed)).when:
        game = find_game(league, typed)
    else:
        theirs = (each for each in games_awaiting_score(league) if named.matches(league, each))
        return named.away, named.home, next(theirs, None)
    return league.teams[game.away], league.teams[game.home], game


def _next_game(league: League, team: Team | None) -> Game:
    """Return the next game at the table. A team that has none gives its next game of any kind."""
    games = games_awaiting_score(league)
    if team:
        games += (game for game in open_games(league).values() if not game.score)
        games = [game for game in games if team.id in (game.away, game.home)]
    if not games:
        lacking = f"of {team.name} is to come" if team else "is reserved for the table"
        raise CommishError(f"No game {lacking}. Name two teams, as in 'Owls at Foxes'.")
    return games[0]


def _named_starter(team: Team, players: Lineup, typed: str) -> str:
    if (slot := typed.strip().upper()) in players.rotation:
        return slot
    player = find_player(players.rotation.values(), typed, team)
    return next(slot for slot, each in players.rotation.items() if each is player)


def _next_starter(league: League, team: Team, players: Lineup, game: Game | None) -> str:
    """Return the slot whose turn comes in `game`, or next."""
    for early in league.early_starts.get(meeting_name(game), ()) if game else ():
        if early.team == team.id and early.starter in players.rotation:
            return early.starter
    slot = players.starter_after(team.last_starter)
    for earlier in open_games(league).values() if game else ():
        if earlier is game:
            break
        if team.id in days_to_play(league, earlier):
            slot = players.starter_after(slot)
    return slot


def games_awaiting_score(league: League) -> list[Game]:
    """Return the reserved games that still need a score, soonest first."""
    return [game for game in open_games(league).values() if is_awaiting_score(game, league.teams)]
