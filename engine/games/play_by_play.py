"""A league game played at-bat by at-bat: who takes the field, and what the league keeps of it."""

from typing import Any

from engine.dice import Dice
from engine.games import scorebook
from engine.games.core.game import play_ball
from engine.games.core.players import Rest
from engine.games.core.teams import ActiveTeam, GameRoster
from engine.games.feats import find_feats
from engine.games.registry import league_rule_set
from engine.model.box_scores import BoxScore
from engine.model.league import Game, GameStart, League
from engine.model.teams import Team
from engine.rules.lineups import Lineup, is_replacement
from engine.step_context import StepContext


def play_by_play(
    ctx: StepContext, game: Game, name: str, dice: Dice, early: GameStart | None
) -> BoxScore:
    """Play a game by the rule set `name`, record it, and return its box score.

    A player who is hurt on the field misses only this game: absences are the handbook's (7.1).
    """
    league, rules = ctx.league, league_rule_set(name, ctx.rules, ctx.league)
    _reset_fatigue_if_rules_changed(league, name)
    away, home = (
        _LeagueEntrant(ctx, league.teams[key], early if early and early.team == key else None)
        for key in (game.away, game.home)
    )
    result = play_ball(rules, away.roster, home.roster, dice, league.day)
    away_box, home_box = result.away.box(game.away), result.home.box(game.home)
    game.score = result.away.runs, result.home.runs
    game.dice = f"{rules.title}: {away_box.by_inning} at {home_box.by_inning}"
    league.box_scores += 1
    for event in find_feats(game, away_box, home_box, result.walk_off):
        ctx.report(event)
    for entrant, played_team in ((away, result.away), (home, result.home)):
        entrant.record_pitchers(played_team)
        scorebook.record_lines(ctx, game, entrant.team, played_team)
    return BoxScore(
        league.box_scores, league.year, league.day, game.round, rules.title, away_box, home_box
    )


def _reset_fatigue_if_rules_changed(league: League, name: str) -> None:
    """Clear the pitchers' fatigue points if another rule set gave them.

    Days of rest mean the same in every game, but one's fatigue points are not another's.
    """
    if league.rest_rules != name:
        league.rest = {key: Rest(*rest)._replace(debt=0) for key, rest in league.rest.items()}
        league.rest_rules = name


class _LeagueEntrant:
    """A league's team in one game: it brings its pitchers' rest in, and takes it back out.

    One that came to the game `early` has played on since. It starts the pitcher whose turn it was,
    with everyone rested, and the game leaves its rest and its rotation as they are.
    """

    def __init__(self, ctx: StepContext, team: Team, early: GameStart | None) -> None:
        self.team = team
        self._is_makeup = early is not None
        self._rest = {} if early else ctx.league.rest
        self._lineup = lineup = ctx.rated_lineups[team.id].lineup
        self._keys = _rest_keys(team, lineup)
        rest = {player: self._rest[key] for player, key in self._keys.items() if key in self._rest}
        starter = early.starter if early else team.last_starter
        if starter not in lineup.rotation:  # he has been hurt since
            starter = lineup.starter_after(starter)
        self.roster = GameRoster.from_lineup(team, lineup, starter, rest)

    def record_pitchers(self, played_team: ActiveTeam[Any]) -> None:
        """Save the rest of those who pitched, and who started.

        The rotation goes on from whoever started, since a tired player gives up his turn.
        """
        if self._is_makeup:
            return
        for player, rest in played_team.rest.items():
            self._rest[self._keys[player]] = rest
        for slot, starter in self._lineup.rotation.items():
            if starter.id == played_team.pitchers[0].id:
                self.team.last_starter = slot


def _rest_keys(team: Team, lineup: Lineup) -> dict[str, str]:
    """Return each pitcher's key in `League.rest`, by his id.

    Every team's replacement for a slot has the same id, but each needs his own rest.
    """
    staff = (*lineup.rotation.values(), *lineup.bullpen.values(), lineup.closer)
    return {
        player.id: f"{team.id} {player.id}" if is_replacement(player) else player.id
        for player in staff
    }
