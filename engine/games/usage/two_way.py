"""A hitter who also started games on the mound, as a replay has him do."""

from dataclasses import replace

from engine.model.grades import Grade, HrControl
from engine.model.players import Hitter, Pitcher
from engine.model.real_stats import GradesOnImport


def as_starter(player: Hitter) -> Pitcher | None:
    """Return him as a pitcher with the same id, if he really started any games.

    He has no pitching grades that could move, so his card is just that of his record.
    """
    real = player.traits.real
    if not (real and real.pitching and real.pitching.gs):
        return None
    return Pitcher(
        id=player.id,
        name=player.name,
        age=player.age,
        position="SP",
        grades={"grade": Grade.B},
        ceilings={},
        hr_control=HrControl.NEUTRAL,
        stamina=None,
        traits=replace(player.traits, real=real._replace(grades=GradesOnImport(grade=Grade.B))),
    )
