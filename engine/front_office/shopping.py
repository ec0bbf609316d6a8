"""Which free agents a computer GM wants (6.2), best first."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from engine.front_office.valuation import ProjectedPlayer, Valuation, project_players
from engine.model.players import Player
from engine.step_context import StepContext


class FreeAgentPool:
    """The healthy free agents of one market, each projected once for every GM who looks."""

    def __init__(self, ctx: StepContext) -> None:
        self._ctx, self._margin = ctx, ctx.rules.valuation.worthwhile
        self._free: dict[str, ProjectedPlayer] = {}  # by id
        self._new: list[ProjectedPlayer] = []

    def refresh(self) -> None:
        """Take in those who have become free agents since the last time."""
        unseen = [each for each in self._ctx.league.free_agents if each.id not in self._free]
        self._new = project_players(self._ctx, unseen)
        self._free |= {each[0].id: each for each in self._new}

    def take(self, player: Player) -> None:
        """Take out a player who has signed."""
        self._free.pop(player.id, None)

    def targets(self, valuation: Valuation, *, only_new: bool) -> Iterator[Player]:
        """Yield a team's worthwhile upgrades who are still free, best first and then cheapest.

        Each queues by what he could add on the field, and his pay is weighed only if he reaches the
        front.
        """
        players = self._new if only_new else self._free.values()
        queue = [  # of (-gain, salary, id, whether his pay is weighed, player)
            (-gain, player.salary, player.id, False, player)
            for gain, player in valuation.sift(players, self._margin)
        ]
        heapify(queue)
        while queue:
            *_, is_weighed, player = heappop(queue)
            if player.id not in self._free:
                continue
            if is_weighed:
                yield player
            elif (gain := valuation.signing(player, player.salary)) >= self._margin:
                heappush(queue, (-gain, player.salary, player.id, True, player))
