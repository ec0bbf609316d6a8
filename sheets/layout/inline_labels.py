"""Find the labels and values that share a cell, as in `Mgr: Clem Birchall | Budget $180M`."""

import re
from functools import lru_cache
from typing import NamedTuple

from sheets.fields import teams
from sheets.fields.field import Field, FieldIndex
from sheets.fields.shapes import is_person_name
from sheets.fields.tokens import is_prose
from sheets.fields.words import any_of, mentions, tidy

PARK_WORDS = any_of("park|parc|field|grounds?|yards?|stadium|estadio|dome|diamond|bowl|commons")

_WORD = re.compile(r"[^\s:=|·•;,(]+")
_AFTER_LABEL = re.compile(r"(?P<sign>\s*[:=]| [-–—] )?\s*(?=\S)")
_NEW_FACT = re.compile(r"(?:^|[|·;,(/\n]|(?<=\s)[-–—•\s]|(?<=[\w)•*]{3})\.)\s*")
_BRACKET = r"\((?!(?:s|semi|dot)\))|(?<!\(s)(?<!\(semi)(?<!\(dot)\)"  # but not those of a Semi-
_PUNCTUATION = re.compile(rf"(\s*(?:{_BRACKET}|[,/|·;\n\[\]])\s*|\s+[-–—]+\s+)")
_UNKNOWN_LABEL = re.compile(r"\w+(?: \w+)?: +")
_FULL_STOP = r"(?<=[\w)•*]{3})\."  # and not the dot of Jr.
_OUT_OF = re.compile(r"(\S+)( ?/ ?| (?:out )?of )(\S+)( budget| cap)?", re.IGNORECASE)
_LONGEST_LABEL = 4  # words
_LEAST_BUDGET = 0.8  # of the payroll. A smaller sum after it may be the room that is left
TRAILING = {
    teams.GM_NAME: teams.GM_QUALITIES,
    teams.BALLPARK: (teams.BALLPARK_QUALITY,),
    teams.PAYROLL: (teams.BUDGET,),
}


class InlineFact(NamedTuple):
    """One of a cell's values, and the text between it and the value before."""

    before: str
    field: Field
    value: str
    label: str = ""  # empty if it is known by its value alone


class InlineFacts(NamedTuple):
    """All of a cell's values, and the text after the last."""

    facts: tuple[InlineFact, ...] = ()
    after: str = ""


@lru_cache(maxsize=1024)
def find_inline_facts(text: str, words: FieldIndex) -> InlineFacts:
    """Return the labeled values in a text, each followed by any facts that trail it."""
    labels = [] if is_prose(text) else _labels_in(text, words)
    facts: list[InlineFact] = []
    taken, ends = 0, [*(start for start, _, _ in labels[1:]), len(text)]
    for (_, value_start, label), end in zip(labels, ends, strict=False):
        field = words.likeliest(label) or teams.BALLPARK
        value, is_last = text[value_start:end], end == len(text)
        value = re.sub(f"{_FULL_STOP}$", "", value) if is_last else _without_separator(value)
        first, *trailing = (found := split_trailing(field, value)).facts
        facts += [first._replace(before=text[taken:value_start], label=label), *trailing]
        taken = value_start + len(value) - len(found.after)
    return InlineFacts(tuple(facts), text[taken:] if facts else "")


def _without_separator(value: str) -> str:
    """Return a value without what divides it from the next label. A dot may be its own."""
    return re.sub(rf"(?:\s*[|,;/·–—(-]|\s•|\s|{_FULL_STOP})*$", "", value)


def _labels_in(text: str, words: FieldIndex) -> list[tuple[int, int, str]]:
    """Return where each label starts, where its value does, and the label."""
    spans = [found.span() for found in _WORD.finditer(text)]
    fact_starts = {found.end() for found in _NEW_FACT.finditer(text)}
    labels: list[tuple[int, int, str]] = []
    for first, (start, _) in enumerate(spans):
        if labels and start <= labels[-1][1]:
            continue
        is_new_fact = start in fact_starts
        if not (is_new_fact or (labels and ":" in text[start:])):
            continue
        for _, end in reversed(spans[first : first + _LONGEST_LABEL]):
            label, gap = text[start:end], _AFTER_LABEL.match(text, end)
            if re.search("[:=|·;,]|[-–—/]$", label) or not (field := words.likeliest(label)):
                continue
            is_signed = bool(gap and gap["sign"] and (is_new_fact or (labels and ":" in gap[0])))
            if gap and (
                is_signed or (is_new_fact and _needs_no_sign(field, text[gap.end() :], words))
            ):
                labels.append((start, gap.end(), tidy(label)))
            break
        if start and is_new_fact and (not labels or labels[-1][0] < start):
            name = unknown.end() if (unknown := _UNKNOWN_LABEL.match(text, start)) else start
            is_park = _is_ballpark(text, name) and not _has_ballpark(labels, words)
            labels += [(start, name, "")] if is_park else []
    return labels


def _is_ballpark(text: str, start: int) -> bool:
    """Whether a ballpark's name stands here, with no label, among a cell's other facts."""
    part = re.split("[|·;\n]", text[start:])[0].strip()
    name, *quality = split_trailing(teams.BALLPARK, part).facts
    is_among_others = bool(re.search("[|·;\n]", text)) and mentions(name.value, PARK_WORDS)
    is_name = is_person_name(name.value) and not teams.BALLPARK_QUALITY.kind.fits(name.value)
    return is_name and (bool(quality) or is_among_others)


def _has_ballpark(labels: list[tuple[int, int, str]], words: FieldIndex) -> bool:
    return any(words.likeliest(label) in (None, teams.BALLPARK) for _, _, label in labels)


def _needs_no_sign(field: Field, rest: str, words: FieldIndex) -> bool:
    """Whether a value could be nothing else, as after Manager. `GM Roster Build` is all label."""
    value = re.split(rf"\s\s|{_FULL_STOP} ", _PUNCTUATION.split(rest)[0])[0].rstrip(".")
    if field in (teams.MANAGER, teams.GM_NAME):
        return is_person_name(value) and not any(map(words.meanings, value.split()[:2]))
    if field is teams.BALLPARK:
        return " " in value and value[0].isupper() and mentions(value, PARK_WORDS)
    is_telling = field in (teams.BUDGET, teams.PAYROLL, *teams.GM_QUALITIES)
    return is_telling and field.kind.fits(split_trailing(field, value).facts[0].value)


def split_trailing(first: Field, text: str) -> InlineFacts:
    """Return a value and the facts that follow it, as in `Alder Wharf (Hitter's Park)`."""
    if first is teams.PAYROLL:
        return _split_payroll(text)
    fields = list(TRAILING.get(first, ()))
    name, *pieces = _PUNCTUATION.split(text)
    facts, pending = [InlineFact("", first, name)], ""
    for before, value in zip(pieces[::2], pieces[1::2], strict=True):
        pending += before
        if field := next((each for each in fields if each.kind.fits(value)), None):
            fields.remove(field)
            facts.append(InlineFact(pending, field, value))
            pending = ""
        elif len(facts) > 1 or "|" in pending or "·" in pending:
            pending += value  # something else, which is kept as it is
        elif value:
            return InlineFacts((InlineFact("", first, text),))
    return InlineFacts(tuple(facts), pending)


def _split_payroll(text: str) -> InlineFacts:
    """Return a payroll, and the budget too if it follows, as in `131.5 of 180`."""
    money = teams.BUDGET.kind
    if (found := _OUT_OF.fullmatch(text)) and money.fits(found[1]) and money.fits(found[3]):
        payroll, between, budget, after = found.groups("")
        if money.read(budget) > _LEAST_BUDGET * money.read(payroll):
            first = InlineFact("", teams.PAYROLL, payroll)
            return InlineFacts((first, InlineFact(between, teams.BUDGET, budget)), after)
    return InlineFacts((InlineFact("", teams.PAYROLL, text),))


@lru_cache(maxsize=1024)
def find_gm_qualities(text: str) -> InlineFacts:
    """Return a GM's ways if a text has several, as `Style: Aggressive / Win Now` has."""
    if is_prose(text):
        return InlineFacts()
    fields, facts, pending = list(teams.GM_QUALITIES), [], ""
    for piece in re.split(r"(\s*[(),/|·;:\[\]]\s*|\s+[-–—]+\s+)", text):
        if field := next((each for each in fields if each.kind.fits(piece)), None):
            fields.remove(field)
            facts.append(InlineFact(pending, field, piece))
            pending = ""
        else:
            pending += piece
    return InlineFacts(tuple(facts), pending) if len(facts) > 1 else InlineFacts()
