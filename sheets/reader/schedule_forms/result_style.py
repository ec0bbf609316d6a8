"""Guess the style in which a schedule's games and results are written."""

import re
from collections import Counter
from collections.abc import Sequence

from sheets.fields.game_results import (
    OWN_FIRST,
    VISITOR_FIRST,
    WINNER_FIRST,
    ShownResult,
    named_runs,
    result_pattern,
    runs_by_name,
    unplayed_texts,
    unplayed_word,
)
from sheets.fields.game_text import (
    NUMBER,
    RESULT_MARKS,
    TEAM,
    GameText,
    GameToken,
    is_win,
    placeholders,
)
from sheets.fields.words import any_of, match_key, mentions, tidy
from sheets.layout.cell_rules import GAMES, command_for
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.game_logs import AGAINST_HEADING, FOR_HEADING, RESULT_HEADING, SCORE_HEADING
from sheets.reader.listings import (
    BEFORE,
    BLOCKS,
    GRID,
    NO_RESULT,
    PLAYED,
    UNPLAYED,
    FoundSchedule,
    Listing,
    Style,
    parse_style,
    style_text,
)
from sheets.reader.schedule_forms.grids import SCORE_CELL
from sheets.reader.schedule_forms.result_cells import ResultCells, own_first, won_by_mark
from sheets.reader.tab_roles import IGNORE

TIME_OR_DATE = re.compile(r"\d:\d\d|\d/\d")
_ORDERS = (OWN_FIRST, WINNER_FIRST, VISITOR_FIRST, VISITOR_FIRST[::-1], OWN_FIRST[::-1])
_WHOSE_FIRST = {"the visitor": VISITOR_FIRST, "the home team": VISITOR_FIRST[::-1]}
_HOME_FIRST = any_of(r"(home|hosts?)( \w+){0,4} (first|on top|left)")
_SCORE_SHAPES = ("mNN", "NNm", "NN")
_INNINGS = 9
_TOO_MANY_FOR_CHANCE = 8


class StyleGuesser:
    """Fills in what the layout map does not say of one schedule's style."""

    def __init__(self, found: FoundSchedule, cells: ResultCells, diagnostics: Diagnostics) -> None:
        self._entry, self._listings = found.entry, found.listings
        self._cells, self._diagnostics = cells, diagnostics
        self._style = parse_style(found.entry.style)
        self._has_venues = any(
            each.is_home is not None and (not each.text or each.text.numbers)
            for each in found.listings
        )

    def settle(self) -> Style:
        """Return the style, and put it in the schedule's entry as far as its cells show it."""
        style = self._style
        if self._entry.form in (BLOCKS, GRID):
            self._settle_venues()
        self._settle_unplayed()
        if not self._has_style() or (PLAYED not in style and self._cells.samples(PLAYED)):
            style |= self._style_with_teams() or self._guess_style()
        self._entry.style = style_text(style)
        return style if self._has_style() else style | self._style_by_headings()

    def _has_style(self) -> bool:
        return bool(self._style.keys() - {UNPLAYED, NO_RESULT})

    def _settle_unplayed(self) -> None:
        """Find what stands in for a result, in the columns that hold whole scores."""
        for key in (key for key in self._cells.keys if key != BEFORE):
            column = self._cells.column(key)
            if key in self._style or any(len(text.numbers) == 2 for text in column):
                self._cells.unplayed |= (unplayed := unplayed_texts(column))
                if not self._has_style() and (word := unplayed_word(column, unplayed)):
                    self._style[NO_RESULT] = word
        self._cells.unplayed.add(self._style.get(NO_RESULT, ""))

    def _settle_venues(self) -> None:
        """Decide who is at home where no sign says, and how a game still to play is written."""
        signed = [each for each in self._listings if each.is_home is not None]
        if UNPLAYED not in self._style:
            is_home = signed[0].is_home if signed else self._assume_venue()
            sides = ["home", "visitor"] if is_home else ["visitor", "home"]
            texts = (each.text for each in self._listings if each.text)
            if text := next((t for t in texts if not t.numbers), None):
                sides = sides if text.is_home in (None, is_home) else sides[::-1]
                pattern = text.pattern(dict(zip(text.of_kind(TEAM), sides, strict=True)))
            else:
                pattern = "{home} vs {visitor}" if is_home else "{visitor} @ {home}"
            self._style[UNPLAYED] = pattern
        for listing in self._listings:
            if listing.is_home is None:
                listing.is_home = placeholders(self._style[UNPLAYED])[:1] == ["home"]

    def _assume_venue(self) -> bool:
        is_grid = self._entry.form == GRID
        notes = (tidy(cell.value) for cell in self._listings[0].place.tab.cells.values())
        if not is_grid and any(mentions(note, _HOME_FIRST) for note in notes):
            return True
        guess = "each row's team is at home" if is_grid else "the visitor is named first"
        self._diagnostics.warn(
            self._listings[0].place,
            f"Nothing here says who is at home, so Commish takes it that {guess}. If not, swap "
            "{home} and {visitor} in this schedule's line of Commish Layout.",
        )
        return is_grid

    def _models(self) -> dict[str, GameText]:
        """Return a typical cell from each column that holds a part of the results."""
        if own := self._cells.samples(PLAYED):
            # Its sign for the host must suit the games that will be written like it.
            to_play = [e.is_home for e in self._listings if not self._cells.text(e, PLAYED)]
            return {PLAYED: next((each for each in own if [each.is_home] == to_play[:1]), own[0])}
        typical: dict[str, list[tuple[str, GameText]]] = {}
        for key in self._cells.keys:
            samples = [
                text for text in self._cells.samples(key) if not TIME_OR_DATE.search(text.text)
            ]
            samples = [text for text in samples if key != BEFORE or text.shape == NUMBER]
            if 2 * len(samples) > len(self._cells.samples(key)) and not self._is_running_count(key):
                shape = Counter(text.shape for text in samples).most_common(1)[0][0]
                model = next(text for text in samples if text.shape == shape)
                typical.setdefault(shape, []).append((key, model))
        scores = [each for shape in _SCORE_SHAPES for each in typical.get(shape, ())]
        runs = self._run_columns(typical.get(NUMBER, []))
        marks = [each for each in typical.get("m", ()) if is_win(each[1].text) is not None]
        marks += typical.get(TEAM, ())
        return dict(marks[:1] + scores[:1] + (runs if not scores else []))

    def _run_columns(self, numeric: list[tuple[str, GameText]]) -> list[tuple[str, GameText]]:
        """Return the two columns that hold runs, of those that hold numbers, or else none."""
        found = {key: model for key, model in numeric if not self._is_innings(key)}
        before = found.pop(BEFORE, None)
        runs = list(found.items())[:2]
        if before and [len(self._cells.samples(key)) for key in found] == [
            len(self._cells.samples(BEFORE))
        ]:
            runs.insert(0, (BEFORE, before))
        return runs if len(runs) == 2 else []

    def _is_innings(self, key: str) -> bool:
        numbers = [number for text in self._cells.samples(key) for number in text.numbers]
        is_mostly_nine = 2 * numbers.count(_INNINGS) > len(numbers)
        return len(numbers) > 3 and (is_mostly_nine or min(numbers) >= _INNINGS)

    def _is_running_count(self, key: str) -> bool:
        """Return whether a column counts each team's games so far, as its record does."""
        played: Counter[str] = Counter()
        for listing in self._listings:
            if text := self._cells.text(listing, key):
                played[listing.first] += 1
                if sum(text.numbers) != played[listing.first]:
                    return False
        return max(played.values()) > 1

    def _style_with_teams(self) -> Style:
        """Return the style of a column whose results name a team, if there is one."""
        for key in self._cells.keys:
            shown = []
            for each in self._listings:
                sides = (each.second, each.first) if each.is_home else (each.first, each.second)
                if (text := self._cells.text(each, key)) and (score := named_runs(text, *sides)):
                    shown.append(ShownResult(text, *sides, score))
            if 2 * len(shown) > len(self._cells.samples(key)):
                return {key: result_pattern(shown)}
        return {}

    def _guess_style(self) -> Style:
        if not (models := self._models()):
            return {}
        results = [(each, *self._cells.parts(each, list(models))) for each in self._listings]
        marks = _mark_pair({match_key(mark) for _, _, mark in results if mark})
        scored = [
            (each, runs, self._cells.has_won(each, list(models), won_by_mark(mark, marks)))
            for each, runs, mark in results
            if len(runs) == 2
        ]
        names = iter(self._guess_order(scored, list(models)))
        style = {}
        for key, text in models.items():
            parts: dict[GameToken, str] = dict(zip(text.of_kind(NUMBER), names, strict=False))
            if mark := text.result_mark:
                parts[mark] = "/".join(marks).lower() if mark.text.islower() else "/".join(marks)
            is_winner = key != PLAYED and text.shape == TEAM
            style[key] = "{winner}" if is_winner else text.pattern(parts | self._name_parts(text))
        return style

    def _name_parts(self, text: GameText) -> dict[GameToken, str]:
        if not text.teams:
            return {}
        if not any(character.isdigit() for character in text.fixture.text) and (
            not text.has_runs_by_teams or len(text.teams) == 1
        ):
            return {text.fixture: "game"}
        return dict(zip(text.of_kind(TEAM), ("first team", "second team"), strict=False))

    def _guess_order(
        self, scored: Sequence[tuple[Listing, list[int], bool | None]], keys: Sequence[str]
    ) -> Sequence[str]:
        """Return whose runs come first: by the W or L, or else by the other team's log."""

        def fits(order: Sequence[str], listing: Listing, runs: list[int], won: bool) -> bool:
            is_home = bool(listing.is_home)
            own = own_first(order, runs[0], runs[1], won, is_home=is_home)
            return [runs_by_name(*own, is_home=is_home)[name] for name in order] == runs

        if marked := [(each, runs, won) for each, runs, won in scored if won is not None]:
            return max(_ORDERS, key=lambda order: sum(fits(order, *each) for each in marked))
        shown = {(each.first, each.second, *runs) for each, runs, _ in scored}
        same = sum((b, a, x, y) in shown for a, b, x, y in shown)
        mirrored = sum((b, a, y, x) in shown for a, b, x, y in shown)
        are_apart = self._entry.form == BLOCKS and all(
            not each.text or each.text.has_runs_by_teams for each, _, _ in scored
        )
        is_one_sided = len(scored) >= _TOO_MANY_FOR_CHANCE and all(
            r[0] > r[1] for _, r, _ in scored
        )
        is_headed_winner = all(each.won for each, _, _ in scored)
        if is_one_sided and not (
            is_headed_winner or (are_apart and (len(keys) == 2 or PLAYED in keys))
        ):
            self._diagnostics.error(
                scored[0][0].place,
                "Every score has the larger number first, so who won is not known. Add a W or an "
                "L to each, or give the runs in the order of the teams, or describe a game's "
                f"cells, as in {command_for(scored[0][0].place.tab.title, GAMES)}.",
            )
        elif is_one_sided and not self._has_venues:
            self._ask_about_hosts(scored[0][0].place)
        elif not is_one_sided and same > mirrored and self._entry.form not in (BLOCKS, GRID):
            return self._ask_order(scored[0][0].place)
        return OWN_FIRST[::-1] if mentions(keys[0], AGAINST_HEADING) else OWN_FIRST

    def _ask_about_hosts(self, place: Place) -> None:
        self._diagnostics.insist(
            "hosts",
            place,
            "Each played game names its winner first, so who was at home is not known. Put the "
            "host after each, such as at Otters, or say where it is, as in "
            f"{command_for(place.tab.title, GAMES)}. Answer ignore to go on without knowing.",
            [IGNORE],
        )

    def _ask_order(self, place: Place) -> Sequence[str]:
        message = "Both teams show each score the same way round. Whose runs come first?"
        answer = self._diagnostics.insist("runs-first", place, message, list(_WHOSE_FIRST))
        return _WHOSE_FIRST.get(answer or "", VISITOR_FIRST)

    def _style_by_headings(self) -> Style:
        """Return a style for a schedule that has no result yet, if its headings leave a place."""

        def headed(pattern: re.Pattern[str]) -> str:
            return next((key for key in self._cells.keys if mentions(key, pattern)), "")

        score, style = "{runs for}-{runs against}", {}
        if headed(FOR_HEADING) and headed(AGAINST_HEADING):
            style = {headed(FOR_HEADING): "{runs for}", headed(AGAINST_HEADING): "{runs against}"}
        elif key := headed(SCORE_HEADING) or next(
            (k for k in self._cells.keys if k == SCORE_CELL), ""
        ):
            style = {key: score}
        if key := headed(RESULT_HEADING):
            style.setdefault(key, "{W/L}" if style else f"{{W/L}} {score}")
        return style


def _mark_pair(keys: set[str]) -> tuple[str, str]:
    return max(RESULT_MARKS, key=lambda pair: len(keys & set(map(match_key, pair))))
