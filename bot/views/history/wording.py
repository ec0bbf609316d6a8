"""A season's figures and a career's totals in a few words, for stories and for the tabs."""

from bot.text.grammar import count, listed
from bot.views.games.box_scores import innings_pitched
from engine.events import Who
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.totals import Career


def share(value: float) -> str:
    """A batting average or a winning percentage."""
    return f"{value:.3f}".removeprefix("0")


def figures(line: BattingLine | PitchingLine | None) -> str:
    if isinstance(line, BattingLine):
        return f"{share(line.avg)}, {line.hr} HR, {line.rbi} RBI, {share(line.ops)} OPS"
    if isinstance(line, PitchingLine):
        saves = f", {line.sv} SV" if line.sv else ""
        work = f"{innings_pitched(line.outs)} IP, {line.so} SO"
        return f"{line.w}-{line.losses}{saves}, {line.era:.2f} ERA, {work}"
    return ""


def ratings(man: Who) -> str:
    if man.potential is not None:
        return f"potential {man.potential}"
    grades = dict(man.grades)
    return "/".join(str(grades[each]) for each in ("grade", *HITTER_ATTRIBUTES) if each in grades)


def winnings(career: Career) -> str:
    """Such as "three awards and one title". It is empty if he won nothing."""
    won = {"award": career.awards, "title": career.titles}
    return listed([count(number, noun) for noun, number in won.items() if number])
