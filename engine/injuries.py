"""Injuries: who is hurt, how badly, and when he is back (5.5, 5.6, 7)."""

from collections.abc import Container
from typing import Literal

from config.steps import SECOND_HALF
from engine.dice import Dice
from engine.events import Injured, InjuryReport, RatingChange, Retired, ReturnedFromInjury
from engine.front_office.moves import remove_from_team
from engine.model.league import FULL_SEASON
from engine.model.players import GAMES_PER_START, Injury, Pitcher, Player, Severity
from engine.model.positions import DH
from engine.model.teams import Team
from engine.ratings import move_ceiling, move_rating
from engine.step_context import StepContext
from engine.tables import D66, FACES


def roll_game_injury(ctx: StepContext, team: Team, dice: Dice) -> None:
    """Roll who is hurt and how badly, for a team that failed its injury check.

    This is 7.1 from its second step. A roll for a player who is already absent is void.
    """
    rules = ctx.rules.injuries
    slot = rules.slot.roll(dice, "Injured player")
    for _ in FACES:  # bounded, in case a house table holds nothing but the DH
        if slot == DH and not ctx.settings.designated_hitter:
            slot = rules.slot.roll(dice, "Injured player")
    if (player := team.roster.get(slot)) and player.injury is None:
        hurt = injure(ctx, team, player, rules.severity, dice)
        ctx.report(
            Injured(team=team.id, player=ctx.snapshot_of(player), slot=slot, hurt=hurt), dice, team
        )
        report_if_retired(ctx, team, player, hurt)


def injure(
    ctx: StepContext, team: Team, player: Player, table: D66[Severity], dice: Dice
) -> InjuryReport:
    """Roll an injury on this severity table, and apply it. The caller reports it."""
    severity = table.roll(dice, "Severity")
    if severity is not Severity.SEASON_ENDING:
        unit, length = _roll_time_missed(ctx, player, severity, dice)
        hurt = InjuryReport(severity, unit, length)
        player.injury = (
            Injury(unit="games", left=length * GAMES_PER_START, severity=severity)
            if unit == "starts"
            else Injury(unit="days", left=length, severity=severity)
        )
    elif ctx.rules.injuries.career_ending.roll(dice, "Career ending"):
        remove_from_team(team, player)
        team.lost_career = True
        return InjuryReport(severity, "season", career_ending=True)
    else:
        hurt = InjuryReport(
            severity, "season", next_season=_roll_games_missed_next_season(ctx, dice)
        )
        player.injury = Injury(unit="season", severity=severity, next_season=hurt.next_season)
    if ctx.settings.lasting_harm and severity in (Severity.MAJOR, Severity.SEASON_ENDING):
        limb, harm = _roll_lasting_harm(ctx, player, dice)
        return hurt._replace(limb=limb, harm=tuple(harm))
    return hurt


def report_if_retired(
    ctx: StepContext, team: Team, player: Player, hurt: InjuryReport | None
) -> None:
    """Report his retirement if the injury ended his career (7.2)."""
    if hurt and hurt.career_ending:
        event = Retired(
            team=team.id,
            player=ctx.snapshot_of(player),
            hof_path=player.hof_path,
            through_injury=True,
        )
        ctx.report(event)


def _roll_time_missed(
    ctx: StepContext, player: Player, severity: Severity, dice: Dice
) -> tuple[Literal["days", "starts"], int]:
    """Roll the starts or days missed. Days are scaled to the length of the season."""
    rules = ctx.rules.injuries
    if player.position == "SP":
        return "starts", rules.starts[severity].roll(dice, "Starts missed")
    faces, base = (dice.d6(), dice.d6()), rules.days[severity]
    days = dice.note("Days missed", faces, sum(faces) + base, ((severity.lower(), base),))
    return "days", max(round(days * ctx.season_games / FULL_SEASON), 1)


def _roll_games_missed_next_season(ctx: StepContext, dice: Dice) -> int:
    """Roll how far a second-half injury runs into next season (7.3)."""
    if ctx.league.phase not in SECOND_HALF:
        return 0
    percent = ctx.rules.injuries.next_season.roll(dice, "Percent of next season missed")
    return round(percent * ctx.season_games / 100)


def _roll_lasting_harm(
    ctx: StepContext, player: Player, dice: Dice
) -> tuple[str, list[RatingChange]]:
    """Roll the injured limb, and lower the rating that it affects (7.4)."""
    rules = ctx.rules
    tables = (
        rules.injuries.pitcher_harm if isinstance(player, Pitcher) else rules.injuries.hitter_harm
    )
    limb = tables.limb.roll(dice, "Limb")
    rating = (tables.leg if limb == "leg" else tables.arm).roll(dice, "Lasting harm")
    if rating == "hr_control" or rating == "stamina":
        return limb, move_rating(player, rating, -1, rules, rules.development.most_stamina)
    if rating == "none" or rating not in player.grades:
        return limb, []
    return limb, move_ceiling(player, rating, -1)


class InjuryTracker:
    """Counts down the injuries that can end this season."""

    def __init__(self, ctx: StepContext) -> None:
        self._ctx = ctx
        self._injured: dict[str, tuple[Team | None, Player]] = {}
        for team in ctx.teams:
            self.track(team, team.players_with_bench)
        self.track(None, ctx.league.free_agents)
        self._events_seen = len(ctx.events)

    def track(self, team: Team | None, players: list[Player]) -> None:
        """Start counting down the injuries of these players. `team` is None for free agents."""
        for player in players:
            if player.injury and not player.is_out_for_season:
                self._injured[player.id] = team, player

    def _track_new_injuries(self) -> None:
        """Start counting down whatever injuries the step has reported since the last day."""
        events = self._ctx.events
        for event in events[self._events_seen :]:
            if isinstance(event, Injured) and event.team:
                team = self._ctx.league.teams[event.team]
                self.track(team, team.players_with_bench)
        self._events_seen = len(events)

    def pass_day(self, played: list[str], present: Container[str | None] | None = None) -> None:
        """Count one day off each injury, and report who returns.

        `played` has a team's id for each game that it played. Free agents heal by the day.
        With `present`, the day passes only for those teams, where None is the free agents.
        """
        self._track_new_injuries()
        healed = []
        for player_id, (team, player) in self._injured.items():
            key, injury = team.id if team else None, player.injury
            if present is None or key in present:
                assert injury
                injury.left -= played.count(key) if key and injury.unit == "games" else 1
                if injury.left <= 0:
                    healed.append(player_id)
        for player_id in sorted(healed):
            team, player = self._injured.pop(player_id)
            player.injury = None
            if team:
                event = ReturnedFromInjury(team=team.id, player=self._ctx.snapshot_of(player))
                self._ctx.report(event, None, team)
