"""A league game played at-bat by at-bat: who takes the field, and what the league keeps of it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.dice import Dice
from engine.events import Injured, InjuryReport
from engine.games.core.game import play_ball
from engine.games.core.players import Rest
from engine.games.core.teams import ActiveTeam, GameRoster
from engine.games.feats import find_feats
from engine.games.registry import league_rule_set
from engine.games.scorebook import Scorebook
from engine.games.squads import RestByKey, Squad
from engine.games.usage.bench import Depth, with_days_off, with_platoons
from engine.games.usage.pace import Pace
from engine.games.usage.real_lineup import with_real_lineup
from engine.games.usage.real_staff import with_real_staff
from engine.model.box_scores import BoxScore
from engine.model.league import Game, GameStart, League
from engine.model.players import Injury, Severity
from engine.model.positions import BENCH
from engine.model.teams import Team
from engine.step_context import RatedLineup, StepContext

_MODERATE_DAYS = 14


class _Side(NamedTuple):
    """One team in one game, before its hitters are picked."""

    squad: Squad
    roster: GameRoster
    pace: Pace | None  # in a replay
    is_makeup: bool


class PlayByPlay:
    """Plays one step's games by the rule set `name`, and records them."""

    def __init__(self, ctx: StepContext, name: str) -> None:
        self._ctx, self._league = ctx, ctx.league
        self._rules = league_rule_set(name, ctx.rules, ctx.league)
        self._scorebook = Scorebook(ctx)
        # By team, with what each was made for: its lineup, and whether there is a DH.
        self._squads: dict[str, tuple[Squad, RatedLineup, bool]] = {}
        _reset_fatigue_if_rules_changed(ctx.league, name)

    def play(self, game: Game, dice: Dice, early: GameStart | None) -> BoxScore:
        """Play a game, record it, and return its box score."""
        league, title = self._league, self._rules.title
        away, home = self._side(game, game.away, early), self._side(game, game.home, early)
        away_roster = self._with_hitters(game, away, home.roster, dice)
        home_roster = self._with_hitters(game, home, away.roster, dice)
        result = play_ball(self._rules, away_roster, home_roster, dice, league.day)
        away_box, home_box = result.away.box(game.away), result.home.box(game.home)
        game.score = result.away.runs, result.home.runs
        game.dice = f"{title}: {away_box.by_inning} at {home_box.by_inning}"
        league.box_scores += 1
        for event in find_feats(game, away_box, home_box, result.walk_off):
            self._ctx.report(event)
        self._record(game, away, result.away)
        self._record(game, home, result.home)
        return BoxScore(
            league.box_scores, league.year, league.day, game.round, title, away_box, home_box
        )

    def _side(self, game: Game, key: str, early: GameStart | None) -> _Side:
        """Return a team with its pitchers for a game.

        One that came to the game `early` has played on since. It starts the pitcher whose turn it
        was, with everyone rested, and the game leaves its rest and its rotation as they are.
        """
        league = self._league
        team, has_dh = league.teams[key], league.has_dh(game.home)
        is_makeup = early is not None and early.team == key
        if early and is_makeup:
            squad, starter = self._new_squad(team, has_dh, {}), early.starter
        else:
            squad, starter = self._current_squad(team, has_dh), team.last_starter
        roster = squad.roster(starter)
        if pace := Pace.of(league, team, game.round > 0):
            roster = with_real_staff(roster, team, pace, league.day, self._rules.may_start)
        return _Side(squad, roster, pace, is_makeup)

    def _current_squad(self, team: Team, has_dh: bool) -> Squad:
        """Return the squad of a team's last game, unless the team has been rated again since."""
        rated = self._ctx.rated_lineups[team.id]
        squad, last_rated, had_dh = self._squads.get(team.id, (None, None, None))
        if not squad or last_rated is not rated or had_dh != has_dh:
            squad = self._new_squad(team, has_dh, self._league.rest)
            self._squads[team.id] = squad, rated, has_dh
        return squad

    def _new_squad(self, team: Team, has_dh: bool, rest: RestByKey) -> Squad:
        lineup = self._ctx.rated_lineups[team.id].lineup
        depth = Depth.of(team, lineup, has_dh) if team.bench or self._league.replay else None
        return Squad(team, lineup, depth, rest)

    def _with_hitters(
        self, game: Game, side: _Side, opponent: GameRoster, dice: Dice
    ) -> GameRoster:
        """Choose today's hitters, if there are more than places, knowing whom they will face."""
        roster = side.roster
        if not roster.bench:
            return roster
        team = side.squad.team
        pitcher = opponent.choose_starter(self._league.day, self._rules.may_start).profile
        if side.pace:
            return with_real_lineup(roster, team, side.pace, pitcher)
        roster = with_platoons(roster, pitcher)
        return roster if game.round else with_days_off(roster, dice.named("days off", team.id))

    def _record(self, game: Game, side: _Side, played_team: ActiveTeam[Any]) -> None:
        """Keep a team's rest, lines and injuries."""
        squad = side.squad
        if not side.is_makeup:
            squad.record_pitchers(played_team)
        self._scorebook.record_lines(game, squad, played_team)
        if played_team.hurt and not self._league.replay:  # real playing time has the real injuries
            _record_injuries(self._ctx, squad.team, played_team.hurt)


def _reset_fatigue_if_rules_changed(league: League, name: str) -> None:
    """Clear the pitchers' fatigue points if another rule set gave them.

    Days of rest mean the same in every game, but one's fatigue points are not another's.
    """
    if league.rest_rules != name:
        league.rest = {key: Rest(*rest)._replace(debt=0) for key, rest in league.rest.items()}
        league.rest_rules = name


def _record_injuries(ctx: StepContext, team: Team, days_by_id: Mapping[str, int]) -> None:
    """Keep out each player whom the game's own rules have injured for some days."""
    for player in team.players_with_bench:
        if days := days_by_id.get(player.id):
            severity = Severity.MINOR if days < _MODERATE_DAYS else Severity.MODERATE
            # Today has yet to be counted off.
            player.injury = Injury(unit="days", left=days + 1, severity=severity)
            slot, hurt = team.slot_of(player) or BENCH, InjuryReport(severity, "days", days)
            event = Injured(team=team.id, player=ctx.snapshot_of(player), slot=slot, hurt=hurt)
            ctx.report(event, None, team)
