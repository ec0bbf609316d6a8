"""Ask which team a schedule means by a name or a code that the rosters do not use."""

import re
from collections import Counter
from collections.abc import Iterator

from sheets.fields import games
from sheets.fields.game_text import TEAM
from sheets.fields.words import match_key, mentions, slug, tidy
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.tab_layout import TabLayout
from sheets.reader.schedule_forms.page import TeamFinder
from sheets.reader.tab_roles import IGNORE

_QUESTION = "games-team-"
_SIDE = r"([^\W\d][^\d,@]{1,24}?)"
_GAME = re.compile(
    rf"{_SIDE}(?: \d+,?| (?:\d+ )?(?:@|at|vs?\.?)) {_SIDE}(?: \d+)?|(?:@ ?|vs\.? ){_SIDE}"
)


def learn_answered_names(finder: TeamFinder, diagnostics: Diagnostics) -> None:
    """Teach the finder each name that has been asked about."""
    for question, answer in diagnostics.answers.items():
        if question.startswith(_QUESTION) and (team := finder.directory.find(answer)):
            finder.add_name(question.removeprefix(_QUESTION), team.id)
            diagnostics.used[question] = answer


def ask_about_unknown_names(
    layout: TabLayout, finder: TeamFinder, diagnostics: Diagnostics
) -> bool:
    """Ask about the names that keep playing games on a tab, if as many teams never do there.

    Return whether any question is open.
    """
    sides = list(_sides(layout, finder))
    playing = {team for name, _ in sides for team in finder.split(name).teams}
    absent = sorted(team.name for team in finder.directory.teams if team.id not in playing)
    uses = Counter(name for name, _ in sides if not mentions(name, games.NO_GAME))
    unknown = {n: p for n, p in sides[::-1] if uses[n] > 1 and not finder.split(n).teams}
    if len(unknown) != len(absent) or len(sides) < 2 * finder.count:
        return False
    answers = [
        diagnostics.insist(
            _QUESTION + slug(name), place, f"Which team is {quote(name)}?", [*absent, IGNORE]
        )
        for name, place in sorted(unknown.items())
    ]
    return None in answers


def _sides(layout: TabLayout, finder: TeamFinder) -> Iterator[tuple[str, Place]]:
    """Yield what stands for a team: in a game's cell, or alone in a column of teams."""
    index = layout.index
    for text, addresses in index.texts.items():
        game = _GAME.fullmatch(tidy(text))
        for row, column in addresses:
            near = (index.value(row + step, column) for step in (-1, 1))
            is_among_teams = any(finder.split(each).shape == TEAM for each in near)
            names = filter(None, game.groups()) if game else [tidy(text)] * is_among_teams
            yield from ((n, Place(layout.tab, (row, column))) for n in names if match_key(n))
