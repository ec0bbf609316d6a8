"""Choose among a story's lines, so that none comes back while another has not had its turn."""

from collections.abc import Iterable, Sequence

from bot.text.grammar import one_line
from bot.text.templates import Facts, capitalize_first, placeholders
from bot.text.wording import (
    MAX_LINE_LENGTH,
    HouseLines,
    check_house_lines,
    fill_wording,
    phrases,
    stable_hash,
    story_wordings,
)


class LinePicker:
    """Picks the line that was used longest ago."""

    def __init__(self, seed: object, house_lines: HouseLines = (), earlier: Iterable[int] = ()):
        check_house_lines(house_lines)
        self._seed = seed
        self._turns = {line: turn for turn, line in enumerate(earlier, 1)}
        self._turn = self._first_turn = max(self._turns.values(), default=0)
        self._house_lines: dict[str, list[str]] = {}
        for key, line in house_lines:
            lines = self._house_lines.setdefault(key.strip().lower(), [])
            lines.append(one_line(line, MAX_LINE_LENGTH))

    @property
    def used(self) -> list[int]:
        """What it has picked, in the order of last use, for a later picker's `earlier`."""
        lines = (line for line, turn in self._turns.items() if turn > self._first_turn)
        return sorted(lines, key=self._turns.__getitem__)

    def has_house_lines(self, key: str) -> bool:
        return key in self._house_lines

    def headline(self, key: str, facts: Facts, angle: str = "") -> str:
        """Return a headline, shipped or the league's own. One for the `angle` is preferred.

        A league's line waits if a fact is missing, as the rival of a champion named by hand is.
        """
        own = (each for each in self._house_lines.get(key, ()) if placeholders(each) <= set(facts))
        preferred = [*own, *(phrases()["angle"][angle] if angle else ())]
        line = self._pick([*preferred, *story_wordings()[key].headlines], preferred)
        return capitalize_first(fill_wording(key, line, facts))

    def detail(self, key: str, facts: Facts) -> str:
        """Return the first sentence of a story, if its wording has any."""
        lines = story_wordings()[key].details
        line = self._pick(lines) if len(lines) > 1 else "".join(lines)
        return capitalize_first(fill_wording(key, line, facts))

    def sentence(self, key: str, facts: Facts) -> str:
        """Return a phrase as a sentence. If it has variants, they take turns."""
        group, name = key.split(".", 1)
        lines = phrases()[group][name]
        line = lines if isinstance(lines, str) else self._pick(lines)
        return capitalize_first(fill_wording(key, line, facts))

    def _pick(self, lines: Sequence[str], preferred: Sequence[str] = ()) -> str:
        def order(line: str) -> tuple[int, bool, int]:
            last_turn = self._turns.get(stable_hash(line), 0)
            return last_turn, line not in preferred, stable_hash(self._seed, line)

        line = min(lines, key=order)
        self._turn += 1
        self._turns[stable_hash(line)] = self._turn
        return line
