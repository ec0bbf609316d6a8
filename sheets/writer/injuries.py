"""Writing the INJ and Dur cells. Their own words stay for as long as they are true."""

from functools import cached_property

from engine.model.league import League
from engine.model.players import Injury, Player, Prospect
from sheets.fields import injuries, players
from sheets.fields.injuries import Calendar
from sheets.fields.words import is_blank
from sheets.grid import Value
from sheets.layout.ledger import Facts
from sheets.layout.tables import Line
from sheets.writer.cells import CellWriter
from sheets.writer.placing import Posting


class InjuryWriter:
    def __init__(self, league: League, pen: CellWriter) -> None:
        self._league, self._pen = league, pen

    def clear(self, line: Line) -> None:
        mark = line.value(players.INJURED)
        if not is_blank(mark) and not injuries.says_healthy(mark):
            self._pen.put(line.place(players.INJURED), False if _has_tick_boxes(line) else None)
        if not is_blank(line.value(players.DURATION)):
            self._pen.put(line.place(players.DURATION), None)

    def write(self, posting: Posting, line: Line) -> Facts:
        """Returns what the row cannot show."""
        player, columns = posting.man, line.table.columns
        if isinstance(player, Prospect) or (injury := player.injury) is None:
            self.clear(line)
            return {}
        if posting.seat and posting.seat.queried and posting.seat.man == player:
            return {}
        duration = injuries.show_duration(injury, starter=player.position == "SP")
        hidden: Facts = {players.NEXT_SEASON: injury.next_season}
        if players.INJURED not in columns and players.DURATION not in columns:
            return hidden | {
                players.INJURED: injuries.show_mark(injury),
                players.DURATION: duration,
            }
        mark = _mark(posting, line, injury) if players.INJURED in columns else None
        if not self._says(player, posting.team, mark, line.value(players.DURATION)):
            if players.DURATION in columns:
                self._pen.put(line.place(players.DURATION), duration)
            else:
                mark = injuries.show_together(injury, duration)
        if players.INJURED in columns and not self._pen.put(line.place(players.INJURED), mark):
            mark = line.value(players.INJURED)
        if injury.severity and injuries.severity_of(mark) != injury.severity:
            hidden[players.INJURED] = str(injury.severity)
        return hidden

    def _says(self, player: Player, team: str, mark: Value, duration: Value) -> bool:
        """A date of return, unlike a count of days, stays true as the days go by."""
        try:
            typed = injuries.read_injury(mark, duration, self._calendar.clock(player, team))
        except ValueError:
            return False
        now = player.injury
        return bool(typed and now and (typed.unit, typed.left) == (now.unit, now.left))

    @cached_property
    def _calendar(self) -> Calendar:
        return Calendar(self._league)


def _has_tick_boxes(line: Line) -> bool:
    return all(isinstance(each, bool) for each in line.table.habit(players.INJURED) or [None])


def _mark(posting: Posting, line: Line, injury: Injury) -> Value:
    """What they typed, such as `hamstring`, for as long as it is the same injury."""
    if _has_tick_boxes(line):
        return True
    was = posting.was
    if was and was.man and not isinstance(was.man, Prospect) and was.man.injury:
        typed = was.line.value(players.INJURED)
        if was.man.injury.severity == injury.severity and not is_blank(typed):
            return typed
    return injuries.show_mark(injury)
