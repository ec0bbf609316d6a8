"""Players whom many teams look at, listed once in a form that each can sift quickly."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from engine.front_office.depth_charts import SLOT_GROUPS, SlotGroup
from engine.model.players import Player
from engine.rules.projections import Projection

# For each group of slots, who could fill them, after the wins that he would add now and later.
_ByGroup = defaultdict[SlotGroup, list[tuple[float, float, Player]]]


class Candidates:
    """Healthy players, each listed under every group of slots that he could fill."""

    def __init__(
        self, project: Callable[[Player], Projection], players: Iterable[Player] = ()
    ) -> None:
        # By whether they are pitchers.
        self.listed: dict[bool, _ByGroup] = {False: defaultdict(list), True: defaultdict(list)}
        for player in players:
            if player.injury is None:
                projection = project(player)
                wins, by_group = projection.wins, self.listed[projection.is_pitcher]
                for group in SLOT_GROUPS[projection.position]:
                    by_group[group].append((wins[group.index], wins[group.index + 1], player))

    def extend(self, others: "Candidates") -> None:
        for is_pitcher, by_group in others.listed.items():
            for group, listed in by_group.items():
                self.listed[is_pitcher][group] += listed
