"""The one computer GM, who drafts by whichever profile his team has (Appendix D)."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from engine.dice import Dice
from engine.draft.board import ANYONE, Board, Candidate, Want
from engine.draft.profiles import Line, Where, playbook
from engine.model.players import Pitcher, Player
from engine.model.positions import ROLES, natural_position, position_of, roster_slots
from engine.model.teams import Team

_GOOD = Want("quality player")


class Choice(NamedTuple):
    man: Player
    slot: str
    wanted: str  # the kinds of player that the deciding line asked for; empty if a person chose


class Drafter:
    """One team, on the clock. It must have an opening."""

    def __init__(self, team: Team, board: Board) -> None:
        self._team, self._board = team, board
        self._profile = playbook().profile(team.gm)
        self._openings = board.openings(team)
        self._drafted = [
            Candidate(player, natural_position(at)) for at, player in team.roster.items()
        ]
        self._order = playbook().ties.order.get(team.gm.build) or self._weakest_squads()

    def choose(self, dice: Dice) -> Choice:
        return next(
            choice
            for line, relaxed in self._instructions(dice)
            if self._holds(line) and (choice := self._follow(line, relaxed))
        )

    def _instructions(self, dice: Dice) -> Iterator[tuple[Line, bool]]:
        """In order. The die is rolled only if it is reached."""
        early = self._profile.early_pick(len(self._drafted) + 1)
        yield from ((line, relaxed) for relaxed in (False, True) for line in early)
        yield from ((line, False) for line in self._profile.guide)
        if die := self._profile.otherwise:
            yield Line(take=(die.roll(dice, "Next pick"),)), False
        yield Line(), False

    def _holds(self, line: Line) -> bool:
        if line.until is None:
            return True
        enough = self._count(line.until) if isinstance(line.until, str) else line.until
        return self._count(line.counting or line.take[0]) < enough

    def _count(self, kind: str) -> int:
        return sum(self._board.is_a(kind, *each) for each in self._drafted)

    def _follow(self, line: Line, relaxed: bool) -> Choice | None:
        places = self._narrowed(line.where) if line.where else list(self._openings)
        found = [
            each for kind in line.take for each in self._board.best(Want(kind, relaxed), places)
        ]
        if not found:
            return None
        player, place = max(found, key=lambda each: self._merit(each, line))
        wanted = line.where or " or ".join(line.take)
        return Choice(player, self._openings[place], f"nearest to {wanted}" if relaxed else wanted)

    def _narrowed(self, where: Where) -> list[str]:
        places = list(self._openings)
        if where == "other side":
            short_of_arms = self._count("pitcher") < self._count("hitter")
            return [place for place in places if (place in ROLES) == short_of_arms]
        if where == "new position":
            return [place for place in places if self._is_new(place)]
        want = _GOOD if where == "fewest good" else ANYONE
        left = {place: players for place in places if (players := self._board.count(want, place))}
        return [place for place in left if left[place] == min(left.values())] or places

    def _is_new(self, place: str) -> bool:
        return all(position_of(place) != position_of(each.place) for each in self._drafted)

    def _merit(self, candidate: Candidate, line: Line) -> tuple[object, ...]:
        """The line's own measure, the GM's preferences, and then the appendix's tie-breakers."""
        player, place = candidate
        his = self._board.measures(player)
        ranks = (rank for rank, places in enumerate(self._order) if place in places)
        return (
            his[line.by] if len(line.take) > 1 else 0,
            [self._liking(kind, candidate) for kind in (*line.preferring, *self._profile.prefers)],
            his["worth"],
            self._team.gm.favours(isinstance(player, Pitcher)),
            self._is_new(place),
            -next(ranks, len(self._order)),
            his.get("clutch", 0),
            player.stamina or 0 if isinstance(player, Pitcher) else 0,
            his["youth"],
            player.id,
        )

    def _liking(self, kind: str, candidate: Candidate) -> tuple[int, ...]:
        if not self._board.is_a(kind, *candidate):
            return ()
        by = playbook().kinds[kind].by
        return (self._board.measures(candidate.man)[by] if by else 0,)

    def _weakest_squads(self) -> tuple[frozenset[str], ...]:
        """Weakest first. A vacant slot is worth nothing."""
        worths = dict.fromkeys(roster_slots(designated_hitter=False), 0)
        worths |= {
            at: self._board.measures(player)["worth"] for at, player in self._team.roster.items()
        }

        def strength(squad: frozenset[str]) -> float:
            return fmean([worths[slot] for slot in worths if natural_position(slot) in squad])

        return tuple(sorted(playbook().ties.squads, key=strength))
