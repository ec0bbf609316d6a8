"""Give columns of players the meanings that their headings suggest, where the values agree."""

from sheets.fields import meanings, players
from sheets.fields.field import TEXT, Field
from sheets.fields.meanings import OF_PLAYERS, Meaning, year_in
from sheets.fields.player_kinds import GRADES, GROUPS
from sheets.fields.shapes import share
from sheets.fields.words import latest_year, match_key, split_words, tidy
from sheets.layout.guess import contracts
from sheets.layout.guess.by_values import has_notes_on_free_agents, holds_more_than_names
from sheets.layout.guess.evidence import Column, Evidence
from sheets.layout.guess.splitting import split_column
from sheets.layout.tables import RATINGS
from sheets.layout.vocabulary import built_in_words, further_meaning

_NAMES = (players.NAME, players.GIVEN_NAME)


def take_headings(evidence: Evidence) -> None:
    """Give each column the meaning that its heading suggests, if the values bear it out."""
    for column in evidence.columns:
        if column.suggested not in OF_PLAYERS or not _is_built_in(column, evidence):
            column.suggested = None
    _correct_suggestions(evidence)
    for column in evidence.unread:
        if column.suggested and not evidence.holding(column.suggested):
            column.meaning = verified(column, OF_PLAYERS.of(column.suggested), evidence)
    if evidence.context.format_1:
        return
    contracts.guess_seasons(evidence)
    for column in evidence.unread:
        known = evidence.elsewhere.get(match_key(column.heading))
        for meaning in filter(
            None, (further_meaning("players", column.heading), known, _by_one_word(column))
        ):
            if not (column.meaning or evidence.holding(meaning.field)):
                column.meaning = verified(column, meaning, evidence)
                if meaning.field.kind.distinctive and not column.suggested:
                    column.suggested = meaning.field  # its words may be the commissioner's own


def _by_one_word(column: Column) -> Meaning | None:
    """Return the one rating that a word of a heading names, as in `Potential last fall`."""
    words = [word for word in split_words(column.heading) if len(word) > 2]
    named = {field for word in words for _, field in players.COLUMNS.meanings(word)}
    for group in (players.POTENTIALS, (players.CEILING,), (players.STAMINA,), players.BATTING):
        found = [field for field in group if field in named and column.mostly(field.kind.fits)]
        if (
            len(found) == 1
            and len(split_words(column.heading)) > 1
            and not (group is players.BATTING and players.CEILING in named)
        ):
            return OF_PLAYERS.of(found[0])
    return None


def _is_built_in(column: Column, evidence: Evidence) -> bool:
    """Whether a suggestion may stand. Those from config/headings.toml are weighed afterwards."""
    is_further = further_meaning("players", column.heading) is not None
    if built_in_words("players").meanings(column.heading):
        return not (is_further and column.mostly(year_in) and not evidence.context.format_1)
    return not (is_further or evidence.context.format_1) or column.suggested in _NAMES


def _correct_suggestions(evidence: Evidence) -> None:
    """Mend headings that mean two things: Potential may be a ceiling, and Status an injury."""
    by_field = {column.suggested: column for column in evidence.columns if column.suggested}
    if potential := by_field.get(players.POTENTIAL):
        if any(map(GRADES.fits, potential.values)):
            potential.suggested = None if players.CEILING in by_field else players.CEILING
        elif _is_last_seasons(potential, by_field) and not evidence.context.format_1:
            potential.suggested = players.POTENTIALS[0]
        elif any(each in by_field for each in players.POTENTIALS[1:]):
            potential.suggested, potential.is_settled = None, True
    ceilings = [each for field, each in by_field.items() if field.name.startswith("ceilings.")]
    if len(ceilings) == 1 and "(" in ceilings[0].heading:
        ceilings[0].suggested = players.CEILING  # in `Ceiling (P)`, P is for pitchers
    ceiling = by_field.get(players.CEILING)
    is_grade = ceiling and players.COLUMNS.may_mean(
        ceiling.heading.partition("(")[0], players.GRADE
    )
    if ceiling and is_grade and players.GRADE not in by_field:
        ceiling.suggested = players.GRADE  # as in `Grade (ceiling)`, where no cell has both
    if (stamina := by_field.get(players.STAMINA)) and stamina.mostly(players.POTENTIAL.kind.fits):
        spring = players.POTENTIALS[1]  # ST is for Spring Training here
        stamina.suggested = None if spring in by_field else spring
    if by_field.keys() & set(RATINGS) == {players.POWER} and players.STAMINA in by_field:
        by_field[players.POWER].suggested = players.GRADE  # P is for pitching here
    group = by_field.get(players.GROUP)
    has_notes = group and has_notes_on_free_agents(group)
    if group and group.filled and (has_notes or not group.mostly(GROUPS.fits)):
        is_injury = match_key(group.heading) == "status" and players.INJURED not in by_field
        group.suggested = players.INJURED if is_injury and not has_notes else None


def _is_last_seasons(potential: Column, by_field: dict[Field, Column]) -> bool:
    """Whether a column such as `2027 potential` is last season's, which newcomers lack."""
    previous, spring = (by_field.get(each) for each in players.POTENTIALS[:2])
    if previous or not spring:
        return False
    is_dated = potential.offset < spring.offset and bool(latest_year(potential.heading))
    return is_dated or 0 < len(potential.filled) < len(spring.filled)


def verified(column: Column, meaning: Meaning, evidence: Evidence) -> Meaning | None:
    """Return the meaning, or another form of its field, that most of the column's values have."""
    season = evidence.context.season
    if evidence.context.format_1 or not column.filled:
        return meaning
    if meaning.field is players.SALARY:
        unit = contracts.money_meaning(column)
        return unit and (
            contracts.AS_TOTAL[unit] if meaning in contracts.AS_TOTAL.values() else unit
        )
    if meaning.field is players.YEARS and (
        meaning.conversion.needs_season or column.mostly(year_in)
    ):
        found = contracts.end_meaning(column, season)
        return meaning if found and meaning is meanings.FREE_AGENT_YEAR else found
    if meaning.field is players.AGE and column.mostly(year_in):
        return meanings.BIRTH_YEAR
    if meaning.field is players.NAME and holds_more_than_names(column):
        return None  # it may hold his age or position too
    fitting = share(column.values, lambda value: meaning.fits(value, season))
    is_rating = meaning.field.kind in (GRADES, players.POTENTIAL.kind)
    has_parts = is_rating and split_column(column)
    return meaning if fitting >= 0.5 and not has_parts else None


def take_part_heading(evidence: Evidence, part: Column) -> None:
    is_finder = part.mostly(lambda v: players.FINDERS[0].kind.fits(v) and not tidy(v).isdecimal())
    heading = f"{part.heading} Finder" if is_finder else part.heading
    built_in = [
        OF_PLAYERS.of(field)
        for _, field in sorted(players.COLUMNS.meanings(heading), key=lambda each: each[0])
    ]
    for meaning in filter(None, (*built_in, further_meaning("players", part.heading))):
        if not (part.meaning or meaning.field.kind is TEXT or evidence.holding(meaning.field)):
            part.meaning = verified(part, meaning, evidence)
