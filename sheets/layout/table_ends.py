"""Find where a table of teams gives way to games that have no header of their own."""

from sheets.fields import games, teams
from sheets.fields.words import split_words
from sheets.layout.headers import Header


def end_of_teams(header: Header, rows: range) -> int | None:
    """Return the row at which games begin, known by their naming the teams above once more."""
    column = header.columns.get(teams.NAME, header.left)
    names: list[set[str]] = []
    gap = None
    for row in rows:
        cells = dict(header.filled(row))
        if not cells and names:
            gap = row
        texts = {at: value for at, value in cells.items() if isinstance(value, str)}
        named = {at: _teams_named(text, names) for at, text in texts.items()}
        count = len(set[int]().union(*named.values()))
        is_new_team = column in texts and not named[column]
        if count > 3 or (gap and count > 1 and not is_new_team):
            return gap if gap and row - gap <= 3 else row  # a title may stand between
        if is_new_team and len(cells) > 1:
            names.append(set(split_words(texts[column])))
    return None


def _teams_named(text: str, names: list[set[str]]) -> set[int]:
    sides = (set(split_words(side)) for side in games.MATCHUP_SIGN.split(text) if side)
    fitting = ([n for n, name in enumerate(names) if side <= name] for side in sides if side)
    return {found[0] for found in fitting if len(found) == 1}
