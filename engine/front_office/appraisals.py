"""What one GM thinks each player is worth, by his outlook and his traits."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.players import Pitcher, Player, Prospect
from engine.model.teams import GM
from engine.rules import Rules
from engine.rules.projections import Calendar, project_prospect, projector
from engine.rules.schema import Role


class Outlook(NamedTuple):
    """How a GM sees the seasons ahead."""

    is_contending: bool = True
    calendar: Calendar = Calendar()


class Appraiser:
    """Weighs a player's wins now against his wins later, and remembers the result."""

    def __init__(self, gm: GM, outlook: Outlook, rules: Rules) -> None:
        self._rules, self._calendar = rules, outlook.calendar
        self._project = projector(rules, outlook.calendar)
        self.weights = _weights(rules, gm, outlook.is_contending)
        self._known: dict[int, tuple[Player, dict[Role, float]]] = {}  # by id()

    def worths(self, player: Player) -> dict[Role, float]:
        """Return his worth in each role that his kind of player can fill."""
        if known := self._known.get(id(player)):
            return known[1]
        present, future = self.weights[isinstance(player, Pitcher)]
        if player.injury and player.is_out_for_season and not self._calendar.is_season_over:
            present = 0
        worths = {}
        for role, now, later in self._project(player):
            worths[role] = present * now + future * later
        self._known[id(player)] = player, worths  # he is stored so that his id() stays his
        return worths

    def prospect_worth(self, prospect: Prospect) -> float:
        _, future = self.weights[prospect.is_pitcher]
        return future * project_prospect(prospect, self._rules)

    def forget(self, player: Player) -> None:
        """Appraise him afresh next time, since his contract or his role has changed."""
        self._known.pop(id(player), None)


@lru_cache(maxsize=1024)
def _weights(rules: Rules, gm: GM, is_contending: bool) -> dict[bool, tuple[float, float]]:
    """Return what a win counts for now and later, by whether it is a pitcher's."""
    present = rules.valuation.present.share(gm.dev, is_contending)
    likings = {each: rules.valuation.focus if gm.favors(each) else 1 for each in (False, True)}
    return {key: (like * present, like * (1 - present)) for key, like in likings.items()}
