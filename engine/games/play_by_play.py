"""A league game played at-bat by at-bat: who takes the field, and what the league keeps of it."""

from engine.dice import Dice
from engine.games import scorebook
from engine.games.core.box import TeamBox
from engine.games.core.game import play_ball
from engine.games.core.teams import Rest, Side
from engine.games.feats import feats
from engine.games.registry import league_rule_set
from engine.model.box_scores import Box, TeamLines
from engine.model.league import Game, League
from engine.model.teams import Team
from engine.rules.lineups import Lineup, is_replacement
from engine.step_context import StepContext


def play_by_play(ctx: StepContext, game: Game, name: str, dice: Dice) -> Box | None:
    """A player who is hurt on the field misses only this game: absences are the handbook's (7.1)."""
    league, rules = ctx.league, league_rule_set(name, ctx.rules)
    _forgive_other_debts(league, name)
    away, home = _Dugout(ctx, league.teams[game.away]), _Dugout(ctx, league.teams[game.home])
    played = play_ball(rules, away.side, home.side, dice, league.day)
    lines = TeamLines.of(game.away, played.away), TeamLines.of(game.home, played.home)
    game.score = played.away.runs, played.home.runs
    game.dice = f"{rules.title}: {lines[0].by_inning} at {lines[1].by_inning}"
    if scorebook.was_entered(league, game):
        game.dice += "; played again, and the statistics are the first game's"
        return None
    scorebook.note_entered(league, game)
    league.box_scores += 1
    for event in feats(game, played):
        ctx.report(event)
    for dugout, box in ((away, played.away), (home, played.home)):
        dugout.note_who_pitched(box)
        scorebook.enter(ctx, game, dugout.team, box)
    return Box(league.box_scores, league.year, league.day, game.round, rules.title, *lines)


def _forgive_other_debts(league: League, name: str) -> None:
    """Days of rest mean the same in every game, but one's fatigue points are not another's."""
    if league.rest_rules != name:
        league.rest = {key: Rest(*rest)._replace(debt=0) for key, rest in league.rest.items()}
        league.rest_rules = name


class _Dugout:
    def __init__(self, ctx: StepContext, team: Team) -> None:
        self.team = team
        self._rest = ctx.league.rest
        self._lineup = lineup = ctx.sides[team.id].lineup
        self._keys = _rest_keys(team, lineup)
        rest = {player: self._rest[key] for player, key in self._keys.items() if key in self._rest}
        self.side = Side.of(team, lineup, team.last_starter, rest)

    def note_who_pitched(self, box: TeamBox) -> None:
        """The rotation goes on from whoever started, since a tired player gives up his turn."""
        for player, rest in box.rest.items():
            self._rest[self._keys[player]] = rest
        for slot, starter in self._lineup.rotation.items():
            if starter.id == box.pitchers[0].id:
                self.team.last_starter = slot


def _rest_keys(team: Team, lineup: Lineup) -> dict[str, str]:
    """Every team's replacement for a slot has the same id, but each needs his own rest."""
    staff = (*lineup.rotation.values(), *lineup.bullpen.values(), lineup.closer)
    return {
        player.id: f"{team.id} {player.id}" if is_replacement(player) else player.id
        for player in staff
    }
