"""Find the commissioner's own words for values, such as Stingy for an HR Control."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE, ChoiceKind
from sheets.fields.meanings import OF_PLAYERS
from sheets.fields.words import is_blank, slug, tidy
from sheets.layout.diagnostics import Place, quote
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.map import MEANINGS, Doubt, LayoutMap, Subject, WordEntry
from sheets.layout.tab_layout import TabLayout
from sheets.layout.view import word_key
from sheets.layout.vocabulary import translate_values

_MIN_USES = 3  # of unknown words for one field, below which they are slips of the finger


def propose_words(
    layout_map: LayoutMap, layouts: Sequence[TabLayout], context: GuessContext
) -> Iterator[tuple[Doubt, Place]]:
    """Add an entry for each unknown word that is a habit, and yield the doubts that remain."""
    filled: dict[tuple[Subject, Field], list[Place]] = {}
    for subject, field, place in _choice_cells(layouts):
        if not (is_blank(place.cell.value) or place.cell.error):
            filled.setdefault((subject, field), []).append(place)
    for (subject, field), found in filled.items():
        words = [] if context.format_1 else [tidy(place.cell.value) for place in found]
        lowered = _in_another_case(field, words)
        lowered -= {word.text for word in layout_map.words}
        places = [p for p in found if p.cell.value in lowered or not field.kind.fits(p.cell.value)]
        if not places:
            continue
        uses = Counter(word_key(place.cell.value) for place in places)
        name = MEANINGS[subject].of(field).name
        shipped = translate_values(MEANINGS[subject].of(field), (p.cell.value for p in places))
        if len({word_key(word) for word in shipped}) > len(set(shipped.values())):
            shipped = {}  # two words for one value mean that there are degrees of it
        explained = context.notes.key_to(field, [place.cell.value for place in places])
        is_habit = (
            (shipped and len(places) > 1)
            or max(uses.values()) >= _MIN_USES
            or len(uses) > _MIN_USES
        )
        if not (isinstance(field.kind, ChoiceKind) and is_habit):
            continue
        for place in {word_key(place.cell.value): place for place in reversed(places)}.values():
            word = tidy(place.cell.value)
            question = f"word-{slug(name)}-{_word_id(word)}"
            answer = context.answers.get(question) or (explained | shipped).get(place.cell.value)
            value = str(field.kind.read(answer)) if field.kind.fits(answer) else ""
            layout_map.words.append(WordEntry(name, word, value))
            if not value:
                message = f"Which {name} does {quote(word)} stand for?"
                yield Doubt(question, message, field.kind.options, word), place


def _in_another_case(field: Field, words: Sequence[str]) -> set[str]:
    """Return the words that are used in capitals too but never as a Semi-, which case may mark."""
    usual = {word for word, uses in Counter(words).items() if uses >= _MIN_USES}
    facts = set(map(field.kind.read, words))
    return {
        word
        for word in usual
        if not word.isupper() and word.upper() in usual
        if field.kind.fits(f"{word}•") and field.kind.read(f"{word}•") not in facts
    }


def _word_id(word: str) -> str:
    """Return a word as part of an id. A sign such as `+` is spelled in hex, to tell it apart."""
    signs = "".join(each for each in word if not (each.isalnum() or each.isspace()))
    return "-".join(filter(None, (slug(word), signs.encode().hex())))


def _choice_cells(layouts: Sequence[TabLayout]) -> Iterator[tuple[Subject, Field, Place]]:
    """Yield the cells that should hold one of a few words, and may not."""
    for layout in layouts:
        for table in layout.tables:
            for field in (f for f in table.columns if isinstance(f.kind, ChoiceKind)):
                odd = (
                    line
                    for line in table.player_lines
                    if field.kind.read(line.value(field)) is UNREADABLE
                    or field is players.HR_CONTROL
                    if line.could_have(field)
                )
                yield from (("players", field, e.place(field)) for e in odd if field in OF_PLAYERS)
        for box in (each for each in layout.boxes if each.field in teams.FACTS and layout.tables):
            yield "teams", box.field, box.place
        for header in layout.team_lists:
            rows = header.rows(layout.team_lists)
            for field in header.columns.keys() & set(teams.KNOWN_BY_VALUE):
                yield from (("teams", field, header.place(row, field)) for row in rows)
