"""What winter does to a player, and how careers are honored and end."""

from collections.abc import Iterator

from bot.news.changes import tell_changes
from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import count, ordinal
from bot.text.names import name, position, profile
from bot.text.scores import won_lost
from bot.text.wording import phrase, sentence
from bot.views.history.wording import figures, winnings
from engine.events import (
    AwardWon,
    Breakthrough,
    Developed,
    HofPathChanged,
    Inducted,
    ManagerHonoured,
    PlayerEvent,
    Retired,
    WentUnsigned,
)
from engine.model.totals import Award

_VETERAN = 32
_WEIGHTS = {"hr_control": 0.5, "stamina": 0.5, "clutch": 0.5}  # against a grade's 1


def _out_of_the_game(event: PlayerEvent, desk: Desk) -> bool:
    """Nobody cares what winter did to a player who has no team, or who retires the same day."""
    return event.team is None or any(isinstance(each, Retired) for each in desk.about(event.player))


@cover.register
def developed(event: Developed, desk: Desk) -> Iterator[Angle]:
    net = sum((each.after - each.before) * _WEIGHTS.get(each.rating, 1) for each in event.changes)
    key = "up" if net > 0 else "ageing" if event.player.age >= _VETERAN else "down"
    changed = tell_changes(event.changes)
    routine = _out_of_the_game(event, desk) or net == 0
    yield Angle(f"development.{key}", 12 * abs(net) - 20, changed=changed, routine=routine)


@cover.register
def breakthrough(event: Breakthrough, desk: Desk) -> Iterator[Angle]:
    raised = next(change for change in event.changes if change.ceiling)
    facts = {"tool": phrase(f"tool.{raised.rating}")}
    changed = tell_changes(event.changes)
    yield Angle("breakthrough", 30, facts, changed, routine=_out_of_the_game(event, desk))


@cover.register
def retired(event: Retired, desk: Desk) -> Iterator[Angle]:
    old, notes = event.player.former_team, []
    if event.team is None and old in desk.clubs:
        notes.append(sentence("move.last_with", club=desk.clubs[old]))
    if event.team is None:
        key, score = "retirement.free_agent", 8 + 30 * event.hof_path
    else:
        key, score = ("retirement.great", 55) if event.hof_path else ("retirement", 28)
    if any(player.id == event.player.id for player in desk.league.ballot):
        notes.append(sentence("honour.hall_awaits"))
        score += 20
    # The injury's own story has told of a career that it ended.
    yield Angle(key, score, notes=notes, routine=event.through_injury)


@cover.register
def unsigned(event: WentUnsigned, desk: Desk) -> Iterator[Angle]:
    yield Angle("unsigned", 4, channel="transactions")


@cover.register
def hof_path(event: HofPathChanged, desk: Desk) -> Iterator[Angle]:
    key, score = ("hof_path.on", 30) if event.on_path else ("hof_path.off", 18)
    yield Angle(key, score, routine=_out_of_the_game(event, desk))


@cover.register
def award(event: AwardWon, desk: Desk) -> Iterator[Angle]:
    assert event.team
    record = won_lost(desk.rows[event.team].record)
    case = sentence("honour.grades", profile=profile(event.player), record=record)
    notes = [sentence("honour.statistics", figures=figures(event.line)) if event.line else case]
    if event.earlier:
        notes.append(sentence("honour.again", nth=ordinal(event.earlier + 1)))
    score = 56 if event.award in (Award.MVP, Award.PITCHER) else 44
    yield Angle("award", score, {"award": event.award}, notes=notes)


@cover.register
def manager_award(event: ManagerHonoured, desk: Desk) -> Iterator[Angle]:
    facts = {"manager": name(event.manager), "record": won_lost(event.record)}
    notes = [sentence("honour.before", record=won_lost(event.before))] if event.before else []
    yield Angle("manager_award", 60, facts, notes=notes)


@cover.register
def inducted(event: Inducted, desk: Desk) -> Iterator[Angle]:
    player = event.man
    seasons = count(player.career.seasons, "season")
    facts = {"man": name(player.name), "role": position(player.position), "seasons": seasons}
    notes = [sentence("honour.won", won=won)] if (won := winnings(player.career)) else []
    if event.team:
        notes.append(sentence("honour.last", year=player.year, club=desk.clubs[event.team]))
    yield Angle("induction", 90, facts, notes=notes)
