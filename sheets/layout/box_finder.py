"""Find each tab's boxes by the layout map's labels, having the map's gaps guessed first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count, takewhile

from sheets.fields import meanings, players, teams
from sheets.fields.formats import CityAndNickname, SingleCell, Template, parse_template
from sheets.fields.meanings import AS_IT_IS, OF_TEAMS, Meaning
from sheets.fields.patterns import LINE_BREAK
from sheets.fields.shapes import has_letters, is_nickname
from sheets.fields.words import match_key, slug, tidy
from sheets.grid import Value
from sheets.layout.boxes import LabeledBox, find_boxes
from sheets.layout.diagnostics import Place
from sheets.layout.following import bind_box
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.guess.labels import guess_team_fact, meaning_by_values
from sheets.layout.map import NEAREST, UNDECIDED, YOURS, LabelEntry, LayoutMap
from sheets.layout.tab_layout import TabLayout
from sheets.layout.vocabulary import CITY, NICKNAME, finding_field, label_words

_NAME_PARTS = {CITY: meanings.CITY, NICKNAME: meanings.NICKNAME}
_MIN_REPEATS = 3


class BoxFinder:
    """Fills in each layout's `boxes`, and adds an entry to the map for each new label."""

    def __init__(self, stored: LayoutMap, context: GuessContext) -> None:
        self._context = context
        self._learned: dict[str, LabelEntry] = {}
        in_doubt = any(entry.meaning == UNDECIDED for entry in stored.labels.values())
        self._may_learn = (in_doubt or not stored.labels) and not context.format_1

    def find(self, layouts: Sequence[TabLayout], layout_map: LayoutMap) -> None:
        decided = {key: each for key, each in layout_map.labels.items() if each.meaning}
        entries = {key: copy(each) for key, each in self._learned.items()} | decided
        known = {key: OF_TEAMS.named(each.meaning) for key, each in entries.items()}
        words = label_words({key: finding_field(each) for key, each in known.items() if each})
        sides = {key: each.side for key, each in entries.items()}
        found = {each: find_boxes(each.index, each.tables, words, sides) for each in layouts}
        by_label: dict[str, list[LabeledBox]] = {}
        for box in (box for boxes in found.values() for box in boxes if box.text):
            by_label.setdefault(match_key(box.text), []).append(box)
        layout_map.labels = {
            k: e
            for k, e in entries.items()
            if k in by_label or k in self._learned or e.meaning == YOURS
        }
        for key, boxes in by_label.items():
            entry = layout_map.labels.setdefault(key, self._propose(boxes))
            entry.example = tidy(boxes[0].place.cell.value)
        for layout, boxes in found.items():
            layout.boxes = _join_names(layout, list(_follow(layout, boxes, layout_map)), layout_map)

    def _propose(self, boxes: Sequence[LabeledBox]) -> LabelEntry:
        first = boxes[0]
        meaning = _NAME_PARTS.get(first.field) or meaning_by_values(
            first.field, [b.place.cell.value for b in boxes]
        )
        if not self._context.format_1:
            return LabelEntry(first.text, meaning.name, first.side)
        is_old = teams.BOXES.meanings(first.text) and first.side == NEAREST
        return LabelEntry(first.text, OF_TEAMS.of(first.field).name if is_old else YOURS)

    def learn_labels(self, layouts: Sequence[TabLayout], layout_map: LayoutMap) -> bool:
        """Guess at unknown labels that most teams have, and return whether any is now known."""
        if not self._may_learn:
            return False
        rosters = [each for each in layouts if each.tables]
        team_count = sum(
            [line.position for line in table.player_lines].count("SS") == 1
            for layout in rosters
            for table in layout.tables
        )
        known = len(self._learned)
        taken = {box.field for layout in rosters for box in layout.boxes if box.text}
        unknown = _unknown_labels(rosters)
        for layout in (each for each in layouts if not each.tables):
            unknown |= _unknown_side_labels(layout)
        for text, values in unknown.items():
            if (
                len(values) >= max(_MIN_REPEATS, 0.7 * team_count)
                and match_key(text) not in layout_map.labels
                and not players.COLUMNS.meanings(text)
                and not any(field.kind.fits(text) for field in teams.KNOWN_BY_VALUE)
            ):
                meaning, doubt = guess_team_fact(text, values, taken, self._context)
                if doubt or meaning != YOURS or f"label-{slug(text)}" in self._context.answers:
                    entry = LabelEntry(text, meaning, example=tidy(values[0]), doubt=doubt)
                    self._learned[match_key(text)] = layout_map.labels[match_key(text)] = entry
        return any(OF_TEAMS.named(entry.meaning) for entry in [*self._learned.values()][known:])


def _unknown_labels(layouts: Sequence[TabLayout]) -> dict[str, list[Value]]:
    """Return the texts that belong to no table or box, each with the values next to it."""
    found: dict[str, list[Value]] = {}
    uses = Counter(text for each in layouts for text, at in each.index.texts.items() for _ in at)
    for layout in layouts:
        index = layout.index
        boxed = {at for box in layout.boxes if box.text for at in box.cells}
        for text, addresses in index.texts.items():
            for row, column in (
                at for at in addresses if at not in boxed and not index.is_claimed(at)
            ):
                label, _, inline = text.partition(": ")
                if inline.strip() and match_key(label):
                    found.setdefault(tidy(label), []).append(tidy(inline))
                    continue
                area = index.area((row, column))
                near = ((row, area.right + 1), (area.bottom + 1, column))
                free = (at for at in near if at not in boxed and not index.is_claimed(at))
                values = [value for at in free if (value := index.value(*at)) is not None]
                is_label_too = (
                    len(values) > 1
                    and uses[str(values[0])] == uses[text]
                    and not text.endswith(":")
                )
                if values and match_key(text):
                    found.setdefault(tidy(text).rstrip(": "), []).append(values[is_label_too])
    return found


def _unknown_side_labels(layout: TabLayout) -> dict[str, list[Value]]:
    """Return the unread labels of a table that has a column for each team, with their values."""
    labels = [box.label for box in layout.boxes if box.text and box.field in teams.FACTS]
    if len(labels) < 2 or len({column for _, column in labels}) > 1:
        return {}
    (top, left), index = labels[0], layout.index
    columns = list(takewhile(lambda at: index.value(top, at) is not None, count(left + 1)))
    found = {}
    for row in takewhile(lambda row: has_letters(index.value(row, left)), count(top)):
        values = [index.value(row, column) for column in columns]
        if (row, left) not in labels and sum(value is not None for value in values) > 2:
            found[tidy(index.value(row, left)).rstrip(": ")] = values
    return found


def _follow(
    layout: TabLayout, boxes: list[LabeledBox], layout_map: LayoutMap
) -> Iterator[LabeledBox]:
    """Yield the boxes that the map says to read, through a format where their cells need one."""
    for box in boxes:
        entry = layout_map.labels.get(match_key(box.text))
        meaning = OF_TEAMS.named(entry.meaning) if entry else OF_TEAMS.of(box.field)
        if meaning is None:
            continue
        words = layout_map.words_for("teams", meaning.field)
        if box.others or box.after or meaning.conversion is not AS_IT_IS or words:
            cell_format = (
                _template(box, meaning) if box.place.label or box.others else SingleCell(meaning)
            )
            places = bind_box(layout.tab, cell_format, [box.place.address], layout_map)
            yield from (box._replace(field=field, place=place) for field, place in places.items())
        else:
            yield box._replace(field=finding_field(meaning))


def _template(box: LabeledBox, first: Meaning) -> Template:
    """Return the format of a cell that holds its own labels, as in `Mgr: Clem | GM: Virgil`."""
    later = "".join(
        f"{text}{meaning_by_values(field, [value]).placeholder}"
        for text, field, value, _ in box.others
    )
    text = f"{box.place.label}{first.placeholder}{later}{box.after}"
    return parse_template(text.replace("\n", LINE_BREAK), OF_TEAMS)


def _nickname_over(city: LabeledBox, layout: TabLayout) -> LabeledBox | None:
    """Return a box for the cell over a city, if a nickname heads that team's column."""
    label, value = ((row - 1, column) for row, column in city.cells)
    is_nickname_there = is_nickname(layout.index.value(*value)) and not layout.tables
    return LabeledBox(NICKNAME, label, Place(layout.tab, value)) if is_nickname_there else None


def _join_names(
    layout: TabLayout, boxes: list[LabeledBox], layout_map: LayoutMap
) -> list[LabeledBox]:
    """Replace each City box and the Nickname box after it with one for the team's name."""
    cities = [box for box in boxes if box.field is CITY]
    names = [box for box in boxes if box.field is NICKNAME] or [
        b for b in boxes if b.field is teams.NAME
    ]
    names = names or [each for city in cities if (each := _nickname_over(city, layout))]
    kept = [box for box in boxes if box.field not in _NAME_PARTS]
    for city, name in zip(cities, names, strict=False):
        is_whole = match_key(tidy(city.place.cell.value)) in match_key(tidy(name.place.cell.value))
        if not (is_whole or city.place.label or name.place.label):
            sources = [city.place.address, name.place.address]
            place = bind_box(layout.tab, CityAndNickname(), sources, layout_map)[teams.NAME]
            first = min(city, name, key=lambda box: box.label)
            kept = [box for box in kept if box is not name] + [
                first._replace(field=teams.NAME, place=place)
            ]
    return sorted(kept, key=lambda box: box.label)
