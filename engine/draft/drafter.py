"""The computer GM's draft pick, made by whichever profile his team has (Appendix D)."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from engine.dice import Dice
from engine.draft.board import ANYONE, DraftBoard, DraftCandidate, PlayerQuery
from engine.draft.profiles import PickRule, PositionFilter, draft_config
from engine.model.players import Pitcher, Player
from engine.model.positions import PITCHER_ROLES, natural_position, roster_slots, table_position
from engine.model.teams import Team

_QUALITY_PLAYER = PlayerQuery("quality player")


class DraftChoice(NamedTuple):
    """The player whom a team picks, and the slot that he takes."""

    player: Player
    slot: str
    wanted: str  # the types of player that the deciding rule asked for; empty if a person chose


class Drafter:
    """Makes one pick for the team on the clock, which must have an opening."""

    def __init__(self, team: Team, board: DraftBoard) -> None:
        self._team, self._board = team, board
        self._profile = draft_config().profile(team.gm)
        self._openings = board.openings(team)
        self._drafted = [
            DraftCandidate(player, natural_position(slot)) for slot, player in team.roster.items()
        ]
        self._position_order = (
            draft_config().ties.order.get(team.gm.build) or self._weakest_squads()
        )

    def choose(self, dice: Dice) -> DraftChoice:
        """Return the pick of the first rule that applies and finds a player."""
        return next(
            choice
            for rule, relaxed in self._rules_in_order(dice)
            if self._applies(rule) and (choice := self._follow(rule, relaxed))
        )

    def _rules_in_order(self, dice: Dice) -> Iterator[tuple[PickRule, bool]]:
        """Yield each rule to try, and whether to relax it. The die is rolled only if reached."""
        early = self._profile.early_rules(len(self._drafted) + 1)
        yield from ((rule, relaxed) for relaxed in (False, True) for rule in early)
        yield from ((rule, False) for rule in self._profile.guide)
        if die := self._profile.otherwise:
            yield PickRule(take=(die.roll(dice, "Next pick"),)), False
        yield PickRule(), False

    def _applies(self, rule: PickRule) -> bool:
        """Return whether the team is still short of what the rule counts."""
        if rule.until is None:
            return True
        enough = self._count(rule.until) if isinstance(rule.until, str) else rule.until
        return self._count(rule.counting or rule.take[0]) < enough

    def _count(self, type_name: str) -> int:
        return sum(self._board.is_of_type(type_name, *each) for each in self._drafted)

    def _follow(self, rule: PickRule, relaxed: bool) -> DraftChoice | None:
        """Return the best pick that the rule allows, or None if nobody meets it."""
        positions = self._filter_positions(rule.where) if rule.where else list(self._openings)
        candidates = [
            each
            for type_name in rule.take
            for each in self._board.best(PlayerQuery(type_name, relaxed), positions)
        ]
        if not candidates:
            return None
        player, position = max(candidates, key=lambda each: self._merit(each, rule))
        wanted = rule.where or " or ".join(rule.take)
        if relaxed:
            wanted = f"nearest to {wanted}"
        return DraftChoice(player, self._openings[position], wanted)

    def _filter_positions(self, where: PositionFilter) -> list[str]:
        positions = list(self._openings)
        if where == "other side":
            needs_pitcher = self._count("pitcher") < self._count("hitter")
            return [
                position for position in positions if (position in PITCHER_ROLES) == needs_pitcher
            ]
        if where == "new position":
            return [position for position in positions if self._is_new_position(position)]
        query = _QUALITY_PLAYER if where == "fewest good" else ANYONE
        counts = {position: self._board.count(query, position) for position in positions}
        fewest = min(filter(None, counts.values()), default=None)
        return [position for position in positions if counts[position] == fewest] or positions

    def _is_new_position(self, position: str) -> bool:
        return all(
            table_position(position) != table_position(each.position) for each in self._drafted
        )

    def _merit(self, candidate: DraftCandidate, rule: PickRule) -> tuple[object, ...]:
        """Return a sort key: the rule's measure, the GM's preferences, then the tie-breakers."""
        player, position = candidate
        measures = self._board.measures(player)
        order = self._position_order
        rank = next((rank for rank, squad in enumerate(order) if position in squad), len(order))
        preferred_types = (*rule.preferring, *self._profile.prefers)
        return (
            measures[rule.by] if len(rule.take) > 1 else 0,
            [self._preference(type_name, candidate) for type_name in preferred_types],
            measures["worth"],
            self._team.gm.favors(isinstance(player, Pitcher)),
            self._is_new_position(position),
            -rank,
            measures.get("clutch", 0),
            (player.stamina or 0) if isinstance(player, Pitcher) else 0,
            measures["youth"],
            player.id,
        )

    def _preference(self, type_name: str, candidate: DraftCandidate) -> tuple[int, ...]:
        """Return a sort key that puts players of this type above others, best first."""
        if not self._board.is_of_type(type_name, *candidate):
            return ()
        by = draft_config().player_types[type_name].by
        return (self._board.measures(candidate.player)[by] if by else 0,)

    def _weakest_squads(self) -> tuple[frozenset[str], ...]:
        """Return the team's squads, weakest first. A vacant slot is worth nothing."""
        worths = dict.fromkeys(roster_slots(designated_hitter=False), 0)
        worths |= {
            slot: self._board.measures(player)["worth"]
            for slot, player in self._team.roster.items()
        }

        def strength(squad: frozenset[str]) -> float:
            return fmean([worths[slot] for slot in worths if natural_position(slot) in squad])

        return tuple(sorted(draft_config().ties.squads, key=strength))
