"""A league game played at-bat by at-bat: who takes the field, and what the league keeps of it."""

from collections.abc import Mapping
from typing import Any

from engine.dice import Dice
from engine.events import Injured, InjuryReport
from engine.games import scorebook
from engine.games.core.game import play_ball
from engine.games.core.players import Rest
from engine.games.core.rules import RuleSet
from engine.games.core.teams import ActiveTeam, GameRoster
from engine.games.feats import find_feats
from engine.games.registry import league_rule_set
from engine.games.usage.bench import Depth, with_days_off, with_platoons
from engine.games.usage.pace import Pace
from engine.games.usage.real_lineup import with_real_lineup
from engine.games.usage.real_staff import with_real_staff
from engine.model.box_scores import BoxScore
from engine.model.league import Game, GameStart, League
from engine.model.players import Injury, Severity
from engine.model.positions import BENCH
from engine.model.teams import Team
from engine.rules.lineups import Lineup, is_replacement
from engine.step_context import StepContext

_MODERATE_DAYS = 14


def play_by_play(
    ctx: StepContext, game: Game, name: str, dice: Dice, early: GameStart | None
) -> BoxScore:
    """Play a game by the rule set `name`, record it, and return its box score."""
    league, rules = ctx.league, league_rule_set(name, ctx.rules, ctx.league)
    _reset_fatigue_if_rules_changed(league, name)
    away, home = (
        _LeagueEntrant(
            ctx, game, league.teams[key], rules, early if early and early.team == key else None
        )
        for key in (game.away, game.home)
    )
    away.pick_hitters(home, dice)
    home.pick_hitters(away, dice)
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
        if played_team.hurt and not league.replay:  # real playing time has the real injuries in it
            _record_injuries(ctx, entrant.team, played_team.hurt)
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


class _LeagueEntrant:
    """A league's team in one game: it brings its pitchers' rest in, and takes it back out.

    One that came to the game `early` has played on since. It starts the pitcher whose turn it was,
    with everyone rested, and the game leaves its rest and its rotation as they are.
    """

    def __init__(
        self, ctx: StepContext, game: Game, team: Team, rules: RuleSet[Any], early: GameStart | None
    ) -> None:
        league, lineup = ctx.league, ctx.rated_lineups[team.id].lineup
        self.team = team
        self._day, self._may_start = league.day, rules.may_start
        self._is_makeup, self._is_playoff = early is not None, game.round > 0
        self._rest = {} if early else league.rest
        self._pace = Pace.of(league, team, self._is_playoff)
        has_depth = team.bench or league.replay
        depth = Depth.of(team, lineup, league.has_dh(game.home)) if has_depth else None
        self._lineup = lineup = depth.lineup if depth else lineup
        self._keys = _rest_keys(team, lineup)
        rest = {player: self._rest[key] for player, key in self._keys.items() if key in self._rest}
        starter = early.starter if early else team.last_starter
        if starter not in lineup.rotation:  # he has been hurt since
            starter = lineup.starter_after(starter)
        self.roster = GameRoster.from_lineup(team, lineup, starter, rest)
        if depth:
            self.roster = depth.added_to(self.roster)
        if self._pace:
            self.roster = with_real_staff(self.roster, team, self._pace, self._day, self._may_start)

    def pick_hitters(self, opponent: "_LeagueEntrant", dice: Dice) -> None:
        """Choose today's hitters, if there are more than places, knowing whom they will face."""
        if not self.roster.bench:
            return
        pitcher = opponent.roster.choose_starter(self._day, self._may_start).profile
        if self._pace:
            self.roster = with_real_lineup(self.roster, self.team, self._pace, pitcher)
            return
        self.roster = with_platoons(self.roster, pitcher)
        if not self._is_playoff:
            self.roster = with_days_off(self.roster, dice.named("days off", self.team.id))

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
    staff = (*lineup.rotation.values(), *lineup.bullpen.values(), lineup.closer, *team.bench)
    return {
        player.id: f"{team.id} {player.id}" if is_replacement(player) else player.id
        for player in staff
    }
