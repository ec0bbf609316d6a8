"""A season's statistics and a career's totals in a few words, for stories and for the tabs."""

from bot.text.grammar import count_of, join_with_and
from bot.views.labels import format_rate, innings_pitched
from engine.events import PlayerSnapshot
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.totals import CareerTotals


def format_statistics(line: BattingLine | PitchingLine | None) -> str:
    """Return a hitter's or pitcher's main statistics, or nothing if he has none."""
    if isinstance(line, BattingLine):
        return f"{format_rate(line.avg)}, {line.hr} HR, {line.rbi} RBI, {format_rate(line.ops)} OPS"
    if isinstance(line, PitchingLine):
        saves = f", {line.sv} SV" if line.sv else ""
        work = f"{innings_pitched(line.outs)} IP, {line.so} SO"
        return f"{line.w}-{line.losses}{saves}, {line.era:.2f} ERA, {work}"
    return ""


def format_ratings(player: PlayerSnapshot) -> str:
    """Return a prospect's potential, or a player's grades with slashes between."""
    if player.potential is not None:
        return f"potential {player.potential}"
    grades = dict(player.grades)
    return "/".join(str(grades[each]) for each in ("grade", *HITTER_ATTRIBUTES) if each in grades)


def format_honors(career: CareerTotals) -> str:
    """Return what a player won, such as "three awards and one title", or an empty string."""
    won = {"award": career.awards, "title": career.titles}
    return join_with_and([count_of(number, noun) for noun, number in won.items() if number])
