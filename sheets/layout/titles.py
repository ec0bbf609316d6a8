"""The titles over tables and tabs, and the words by which they say who is listed."""

from functools import lru_cache

from engine.model.positions import FREE_MOVES, PITCHER_ROLES
from sheets.fields import players, teams
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.words import PARENTHETICAL, any_of, tidy
from sheets.layout.headers import Header

PITCHING = any_of("pitch(ing|ers?)|arms|staff")
HITTING = any_of("position|hitt(ing|ers?)|batt(ing|ers?)|bats|fielders?|lineup")
FREE = any_of(
    "free ?agents?|free agency|fas?|unsigned|available|waivers?|(player|open) (pool|market)|"
    "agent(e|i)?s? (libres?|liberi|livres|autonomes)|joueurs (autonomes|libres)|svincolati|"
    "freie spieler|vereinslose?"
)
PIPELINE = any_of("prospects?|pipeline|farm|minors")
INJURED = any_of("injured|injuries|disabled|il|dl")
BENCH = any_of("bench|reserves|subs|substitutes|taxi squad|banca|banc|ersatz")
CLOSING = any_of("qualities|reference|legend")
_TITLE_ROWS = 3
_LONGEST_TITLE = 12  # words. Anything longer is a note


@lru_cache(maxsize=256)
def position_in_title(titles: str) -> str | None:
    """Return the fielding position that one of these titles names, such as Shortstops."""
    forms = (
        form
        for whole in PARENTHETICAL.sub("", titles).split("|")
        for title in [FREE.sub("", whole.lower()).strip()]
        for form in (title, title.rstrip("s"), title.replace("men", "man"))
    )
    found = (POSITIONS.read(form) for form in forms if POSITIONS.fits(form))
    return next((each for each in found if each in FREE_MOVES and each not in PITCHER_ROLES), None)


def title_over(header: Header) -> str:
    """Return a table's heading for names, and the words just above it."""
    index = header.index
    found = [header.heading_at(header.columns.get(players.NAME, 0))]
    for row in range(header.top - 1, max(header.top - 1 - _TITLE_ROWS, 0), -1):
        texts = list(index.filled(row, max(header.left - 1, 1), header.right))
        texts = [(c, text) for c, text in texts if c >= header.left or len(texts) == 1]
        if index.is_claimed((row, header.left)):
            break
        text = tidy(texts[0][1]) if texts else ""
        if 0 < len(text.split()) <= _LONGEST_TITLE and not teams.BOXES.meanings(text):
            found.append(text)
    return " | ".join(found)
