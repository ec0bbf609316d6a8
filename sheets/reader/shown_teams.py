"""Read who runs each team, its market, its color and its last season, from a book not yet ours."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.model.teams import MarketSize, SeasonFinish, WinLossRecord
from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.kinds import YesNoKind
from sheets.fields.words import (
    any_of,
    is_blank,
    latest_year,
    mentions,
    plain_words,
    split_words,
    tidy,
)
from sheets.grid import Value
from sheets.reader.mentions import Mention, MentionFinder, TeamValues
from sheets.reader.sources import SheetTeam
from sheets.reader.tab_roles import NOT_CURRENT

_RUN_BY = "(?:played|run|managed|controlled|owned|coached) by"
_PERSON = re.compile(
    rf"{_RUN_BY}|(?:team )?owners?(?: name| gm)?|gm owner|human(?: \w+)?|person|user(?:name)?|"
    "control(?:ler)?|who|who runs it|real (?:gm|name|person)|discord(?: name| id| handle| user)?|"
    "(?:cpu|ai) (?:or )?human|dueno|propietario|proprietaire|besitzer|humano|humain"
)
# These usually head invented names, but not if the computer is among them.
_PERSON_OR_NOT = ("gm", "gm name", "general manager", "manager", "mgr", "coach", "player", "type")
_PERSON_IN_NOTE = re.compile(
    rf"(?:\b{_RUN_BY}:?|\b(?:owner|human(?: gm)?):) +([^·|;,()]+?)"
    r"(?= [-–—] | *[·|;,()]|(?<=\w{3})\.(?: |$)|$)",
    re.IGNORECASE,
)
_UNNAMED = re.compile("human|person|user|player")
_PAST = r"(?:last|prev|previous|prior) (?:year|yr|season)s?|prev|ly"
_WINS, _LOSSES = "w|wins|won", "l|losses|lost"
_RECORD = "|record|rec|w l|finish|result"
_PLAYOFFS = re.compile(r"(?:made )?(?:the )?(?:playoffs?|post ?season)")
_REACHED = any_of(r"champ\w*|finals?|semi\w*|won|lost|runner up|wild ?card|wc")
_CHAMPION = r"(?:league |world (?:series )?)?champ(?:ion)?s?"
_COLOR = re.compile("(?:team |primary )?colou?r")
_YES_NO = YesNoKind()


def read_people(finder: MentionFinder, year: int) -> dict[SheetTeam, str]:
    """Return who runs each team that the book speaks of. The computer is an empty name."""
    current = [each for each in finder.all if _is_current(each, year)]
    found: TeamValues = {}
    for note in current:
        if (named := _PERSON_IN_NOTE.search(note.text)) and (team := finder.owner(note)):
            found[team] = named[1]
    sources = [found, *_values(finder, current, _PERSON.fullmatch)]
    for heading in _PERSON_OR_NOT:
        named_there = _merged(_values(finder, current, heading.__eq__))
        if any(map(teams.means_computer, named_there.values())):
            sources.append(named_there)
    # Managed by heads the manager's invented name, unless the computer is among those so named.
    has_computer = any(teams.means_computer(value) for each in sources for value in each.values())
    people: dict[SheetTeam, str] = {}
    for team, value in (item for source in sources for item in source.items()):
        managers = (tidy(place.cell.value) for place in team.places.get(teams.MANAGER, ()))
        is_invented = (
            tidy(value) in (*managers, team.implied.get(teams.MANAGER)) and not has_computer
        )
        if people.get(team, "") in ("", teams.SOMEONE) and not is_invented:
            people[team] = _person(value) or people.get(team, "")
    return people


def _person(value: Value) -> str:
    if _YES_NO.read(value) is True or _UNNAMED.fullmatch(plain_words(tidy(value))):
        return teams.SOMEONE
    if type(value) in (int, float) and value:  # a Discord id, which as a number has lost digits
        return teams.SOMEONE
    return "" if teams.means_nobody(value) else tidy(value)


def read_markets(finder: MentionFinder, year: int) -> dict[SheetTeam, MarketSize]:
    """Return the markets, even from a table that cannot be kept up."""
    return _facts(finder, year, teams.MARKET, re.compile("market(?: size)?"))


def read_colors(finder: MentionFinder, year: int) -> dict[SheetTeam, str]:
    """Return the colors that are typed, and those of the tabs unless they only mark divisions."""
    tabs = {each.layout.title: each.layout.tab.real.color for each in finder.all}
    colors = {team: color for team in finder.directory.teams if (color := tabs.get(team.tab))}
    are_their_own = 2 * len(set(colors.values())) > len(colors)
    return (colors if are_their_own else {}) | _facts(finder, year, teams.COLOR, _COLOR)


def read_last_season(finder: MentionFinder, year: int) -> dict[SheetTeam, SeasonFinish]:
    """Return each team's record in the year before this one, and whether it made the playoffs."""
    past = re.compile(rf"\b(?:{_PAST}|{year - 1})\b")
    dated = [each for each in finder.all if past.search(plain_words(each.text))]

    def column(headings: str) -> TeamValues:
        wanted = re.compile(headings).fullmatch
        titled = [
            e for e in finder.all if e.text and wanted(plain_words(e.text)) and _is_past(e, past)
        ]
        undated = _values(finder, dated, lambda words: wanted(past.sub("", words).strip()))
        return _merged([*undated, *map(finder.listed, titled)])

    records = {
        team: teams.RECORD.kind.read(found[0])
        for note in dated
        if (found := re.search(r"(?<![\d-])\d{1,3}[-–]\d{1,3}(?![\d-])", note.text))
        and len(split_words(note.text[: found.start()])) <= 3
        and not re.search("playoff|series|final|vs|home|road|away", note.text, re.IGNORECASE)
        and (team := finder.owner(note))
    }
    records |= _read(teams.RECORD, column(_RECORD))
    wins, losses = _read(teams.WINS, column(_WINS)), _read(teams.LOSSES, column(_LOSSES))
    records |= {team: WinLossRecord(wins[team], losses[team]) for team in wins if team in losses}
    rows = {(each.layout, each.address[0]) for each in dated}
    in_their_table = [each for each in finder.all if (each.layout, each.address[0]) in rows]
    reached = column(_PLAYOFFS.pattern) or _merged(
        _values(finder, in_their_table, _PLAYOFFS.fullmatch)
    )
    return {
        team: SeasonFinish(record=record, playoffs=_made_playoffs(reached.get(team)))
        for team, record in records.items()
        if record.games
    }


def _made_playoffs(value: Value) -> bool:
    return _YES_NO.read(value) is True or mentions(tidy(value), _REACHED)


def read_champion(finder: MentionFinder, year: int) -> SheetTeam | None:
    """Return last season's champion, if the book names just one."""
    when = rf"(?:defending|reigning|{_PAST}|{year - 1})"
    label = re.compile(rf"{when} {_CHAMPION}|{_CHAMPION} {year - 1}")
    found: set[SheetTeam | None] = set()
    for note in finder.all:
        before, _, after = note.text.partition(":")
        if label.fullmatch(plain_words(before)):
            found.add(finder.directory.find(after or note.beside) or finder.owner(note))
        elif re.fullmatch(_CHAMPION, plain_words(note.text)):
            found.update(map(finder.directory.find, _in_row_of_year(note, year - 1)))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _in_row_of_year(heading: Mention, year: int) -> Iterator[Value]:
    index, (top, column) = heading.layout.index, heading.address
    for row in range(top + 1, index.last_row + 1):
        if any(tidy(value) == str(year) for _, value in index.filled(row, 1, column - 1)):
            yield index.value(row, column)


def _facts(
    finder: MentionFinder, year: int, field: Field, heading: re.Pattern[str]
) -> dict[SheetTeam, Any]:
    current = [each for each in finder.all if heading.fullmatch(plain_words(each.text))]
    current = [each for each in current if _is_current(each, year)]
    return _read(field, _merged(_values(finder, current, heading.fullmatch)))


def _values(
    finder: MentionFinder, among: Sequence[Mention], is_wanted: Callable[[str], object]
) -> Iterator[TeamValues]:
    """Yield the teams' values for each wanted heading, and one team's for each wanted label."""
    for each in among:
        if not is_wanted(plain_words(each.text)):
            continue
        if listed := finder.listed(each):
            yield listed
        elif team := finder.owner(each):
            yield {team: _box_value(each)}


def _box_value(label: Mention) -> Value:
    """Return the value beside a label or, in a row of labels, the one under it."""
    index, (row, column) = label.layout.index, label.address
    before = index.value(row, column - 1)
    if _is_label(label.beside) or (label.beside is None and _is_label(before)):
        below = index.value(row + 1, column)
        return None if _is_label(below) or index.is_claimed((row + 1, column)) else below
    return label.beside


def _is_label(value: Value) -> bool:
    return tidy(value).endswith(":") or bool(teams.BOXES.meanings(tidy(value)))


def _merged(sources: Iterator[TeamValues] | list[TeamValues]) -> TeamValues:
    """Return the first value that is filled in for each team."""
    filled = [item for source in sources for item in source.items() if not is_blank(item[1])]
    return dict(reversed(filled))


def _read(field: Field, values: TeamValues) -> dict[SheetTeam, Any]:
    return {team: field.kind.read(each) for team, each in values.items() if field.kind.fits(each)}


def _is_current(mention: Mention, year: int) -> bool:
    title = mention.layout.title
    return not mentions(title, NOT_CURRENT) and (latest_year(title) or year) >= year


def _is_past(heading: Mention, past: re.Pattern[str]) -> bool:
    """Return whether a table's title dates it to last season, and to no later one."""
    latest = latest_year(heading.title)
    return mentions(str(latest) if latest else heading.title, past)
