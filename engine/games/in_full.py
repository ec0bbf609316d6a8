"""A league game played at-bat by at-bat: who takes the field, and what the league keeps of it."""

from engine.dice import Dice
from engine.games import scorebook
from engine.games.feats import feats
from engine.games.field.box import TeamBox
from engine.games.field.clubs import Rest, Side
from engine.games.field.game import play_ball
from engine.games.registry import league_rule_set
from engine.league.boxes import Box, TeamLines
from engine.league.league import Game, League
from engine.league.lineups import Lineup, is_replacement
from engine.league.teams import Team
from engine.turn import Turn


def play_by_play(turn: Turn, game: Game, name: str, dice: Dice) -> Box | None:
    """A man who is hurt on the field misses only this game: absences are the handbook's (7.1)."""
    league, rules = turn.league, league_rule_set(name, turn.rules)
    _forgive_other_debts(league, name)
    away, home = _Dugout(turn, league.teams[game.away]), _Dugout(turn, league.teams[game.home])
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
        turn.report(event)
    for dugout, box in ((away, played.away), (home, played.home)):
        dugout.note_who_pitched(box)
        scorebook.enter(turn, game, dugout.team, box)
    return Box(league.box_scores, league.year, league.day, game.round, rules.title, *lines)


def _forgive_other_debts(league: League, name: str) -> None:
    """Days of rest mean the same in every game, but one's fatigue points are not another's."""
    if league.rest_rules != name:
        league.rest = {key: Rest(*rest)._replace(debt=0) for key, rest in league.rest.items()}
        league.rest_rules = name


class _Dugout:
    def __init__(self, turn: Turn, team: Team) -> None:
        self.team = team
        self._rest = turn.league.rest
        self._lineup = lineup = turn.sides[team.id].lineup
        self._keys = _rest_keys(team, lineup)
        rest = {man: self._rest[key] for man, key in self._keys.items() if key in self._rest}
        self.side = Side.of(team, lineup, team.last_starter, rest)

    def note_who_pitched(self, box: TeamBox) -> None:
        """The rotation goes on from whoever started, since a tired man gives up his turn."""
        for man, rest in box.rest.items():
            self._rest[self._keys[man]] = rest
        for slot, starter in self._lineup.rotation.items():
            if starter.id == box.pitchers[0].id:
                self.team.last_starter = slot


def _rest_keys(team: Team, lineup: Lineup) -> dict[str, str]:
    """Every team's replacement for a slot has the same id, but each needs his own rest."""
    staff = (*lineup.rotation.values(), *lineup.bullpen.values(), lineup.closer)
    return {man.id: f"{team.id} {man.id}" if is_replacement(man) else man.id for man in staff}
