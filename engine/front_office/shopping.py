"""Which free agents a computer GM wants (6.2), best first."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from engine.front_office.candidates import Candidates
from engine.front_office.valuation import Valuation, calendar_of
from engine.model.players import Player
from engine.rules.projections import projector
from engine.step_context import StepContext


class FreeAgentPool:
    """The healthy free agents of one market, each projected once for every GM who looks."""

    def __init__(self, ctx: StepContext) -> None:
        self._ctx, self._margin = ctx, ctx.rules.valuation.worthwhile
        self._project = projector(ctx.rules, calendar_of(ctx.league)).project
        self._free: set[str] = set()  # ids
        self._all, self._new = Candidates(self._project), Candidates(self._project)

    def refresh(self) -> None:
        """Take in those who have become free agents since the last time."""
        free = self._free
        unseen = [each for each in self._ctx.league.free_agents if each.id not in free]
        self._new = Candidates(self._project, unseen)
        self._all.extend(self._new)
        free.update([player.id for player in unseen])

    def take(self, player: Player) -> None:
        """Take out a player who has signed."""
        self._free.discard(player.id)

    def targets(self, valuation: Valuation, *, only_new: bool) -> Iterator[Player]:
        """Yield a team's worthwhile upgrades who are still free, best first and then cheapest.

        Each queues by what he could add on the field, and his pay is weighed only if he reaches the
        front.
        """
        players = self._new if only_new else self._all
        queue = [  # of (-gain, salary, id, whether his pay is weighed, player)
            (-gain, player.salary, player.id, False, player)
            for gain, player in valuation.sift(players, self._margin)
            if player.id in self._free
        ]
        heapify(queue)
        while queue:
            _, _, _, is_weighed, player = heappop(queue)
            if player.id not in self._free:
                continue
            if is_weighed:
                yield player
            elif (gain := valuation.signing(player, player.salary)) >= self._margin:
                heappush(queue, (-gain, player.salary, player.id, True, player))
