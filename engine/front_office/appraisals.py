"""What one GM thinks each player is worth, by his outlook and his traits."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.players import Player, Prospect
from engine.model.positions import POSSIBLE_MOVES
from engine.model.teams import GM
from engine.rules import Rules
from engine.rules.projections import SLOT_INDEX, Calendar, Projection, project_prospect, projector

Weights = tuple[float, float]  # what a win counts for now, and later


class Outlook(NamedTuple):
    """How a GM sees the seasons ahead."""

    is_contending: bool = True
    calendar: Calendar = Calendar()


class Appraiser:
    """Weighs a player's wins now against his wins later."""

    def __init__(self, gm: GM, outlook: Outlook, rules: Rules) -> None:
        self._rules, self._calendar = rules, outlook.calendar
        self.project = projector(rules, outlook.calendar).project
        present = rules.valuation.present.share(gm.dev, outlook.is_contending)
        self.weights: dict[bool, Weights] = {}  # by whether it is a pitcher's win
        for is_pitcher in (False, True):
            liking = rules.valuation.focus if gm.favors(is_pitcher) else 1
            self.weights[is_pitcher] = liking * present, liking * (1 - present)

    def worth(self, player: Player, slot: str = "", projection: Projection | None = None) -> float:
        """Return his worth in a slot, or at his own position. `projection` is his, if at hand."""
        projection = projection or self.project(player)
        present, future = self.weights[projection.is_pitcher]
        if player.injury and player.is_out_for_season and not self._calendar.is_season_over:
            present = 0
        index = SLOT_INDEX[slot or POSSIBLE_MOVES[projection.position][0]]
        return present * projection.wins[index] + future * projection.wins[index + 1]

    def prospect_worth(self, prospect: Prospect) -> float:
        _, future = self.weights[prospect.is_pitcher]
        return future * project_prospect(prospect, self._rules)


appraiser = lru_cache(maxsize=256)(Appraiser)
