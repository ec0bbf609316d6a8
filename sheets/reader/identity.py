"""Knowing teams and players again after edits, and giving ids to those seen for the first time."""

from base64 import b32encode
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from difflib import SequenceMatcher
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from engine.model.positions import ROLES
from sheets import tabs
from sheets.fields import players as men
from sheets.fields import teams
from sheets.fields.words import key, slug, tidy, words
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.ledger import Facts, Ledger
from sheets.reader.directory import is_short_for
from sheets.reader.sources import Club, Seat

_RESPELLED = 0.75  # how alike two names must be


class Vanished(NamedTuple):
    """A player whom Commish Players knows, and whom someone has taken out of the sheet."""

    id: str
    name: str
    age: int | None
    team: str | None  # its id
    place: str  # a slot, or Prospect, Free agent or Injured list
    ratings: str


class Looks(NamedTuple):
    """What there is to know a player by."""

    name: str
    age: int | None
    card: str
    team: str
    whereabouts: str


def card_of(facts: Facts) -> str:
    """His ratings in a few characters. It begins with a pitcher's P, or a hitter's archetype."""
    if men.GRADE in facts or (men.HITTING not in facts and facts.get(men.NATURAL) in ROLES):
        lead = "P"
    else:
        lead = str(facts.get(men.ARCHETYPE, "H"))
    rated = (men.GRADE, men.HITTING, men.POWER, men.DEFENSE, *men.POTENTIALS, men.POTENTIAL)
    return " ".join([lead, *[str(facts[each]) for each in rated if each in facts]])


def _pitches(looks: Looks) -> bool:
    return looks.card.startswith("P")


def _alike(one: Looks, other: Looks) -> bool:
    same_surname = words(one.name)[-1:] == words(other.name)[-1:]
    return (
        same_surname or SequenceMatcher(None, key(one.name), key(other.name)).ratio() >= _RESPELLED
    )


def _always(one: Looks, other: Looks) -> bool:
    return True


def _near_in_age(one: Looks, other: Looks) -> bool:
    return one.card == other.card or abs((one.age or 0) - (other.age or 0)) <= 2


def _alike_and_as_old_or_good(one: Looks, other: Looks) -> bool:
    return (one.age == other.age or one.card == other.card) and _alike(one, other)


# From the surest sign that two are the same player to the weakest.
_SIGNS: tuple[tuple[Callable[[Looks], Hashable], Callable[[Looks, Looks], bool]], ...] = (
    (lambda m: m, _always),
    (lambda m: (key(m.name), m.age, m.card), _always),
    (lambda m: (key(m.name), m.age, _pitches(m)), _always),
    (lambda m: (key(m.name), m.team, m.whereabouts), _always),
    (lambda m: (key(m.name), _pitches(m)), _near_in_age),
    (lambda m: (m.age, m.card), _alike),
    (lambda m: (m.team, m.whereabouts), _alike_and_as_old_or_good),
    (lambda m: (m.team, m.whereabouts, m.age, m.card), lambda m, _: m.whereabouts != "Free agent"),
)


def _known_looks(facts: Facts) -> Looks:
    get = facts.get
    return Looks(
        get(men.NAME, ""), get(men.AGE), get(men.CARD, ""), get(men.TEAM_ID, ""), get(men.PLACE, "")
    )


def _seen_looks(seat: Seat) -> Looks:
    facts = seat.facts
    name, age = facts.get(men.NAME, ""), facts.get(men.AGE)
    return Looks(name, age, card_of(facts), seat.team, seat.whereabouts)


def _in_order(seen: tuple[Seat, Looks]) -> tuple[str, ...]:
    """So that who gets which id does not depend on the order of tabs."""
    looks = seen[1]
    return looks.name, looks.team, looks.whereabouts, looks.card, str(looks.age)


def identify_men(seats: Collection[Seat], players: Ledger, year: int) -> list[Vanished]:
    """Gives every seat an id. Returns the players in Commish Players who are nowhere else."""
    known = {row: _known_looks(facts) for row, facts in _first_of_each_id(players).items()}
    seen = dict(sorted(((seat, _seen_looks(seat)) for seat in seats), key=_in_order))
    for sign, confirms in _SIGNS:
        if not known or not seen:
            break
        waiting: dict[Hashable, list[int]] = {}
        for row, looks in known.items():
            waiting.setdefault(sign(looks), []).append(row)
        for seat, looks in list(seen.items()):
            for row in waiting.get(sign(looks), ()):
                if row in known and confirms(looks, known[row]):
                    seat.row, seat.id = row, players.rows[row][men.ID]
                    seat.settled = looks == known.pop(row)
                    del seen[seat]
                    break
    taken = {facts.get(men.ID) for facts in players.rows.values()}
    for seat, looks in seen.items():
        seat.id = next(each for each in _ids_for(looks.name, year) if each not in taken)
        taken.add(seat.id)
    return [
        Vanished(players.rows[row][men.ID], m.name, m.age, m.team or None, m.whereabouts, m.card)
        for row, m in known.items()
    ]


def _first_of_each_id(players: Ledger) -> dict[int, Facts]:
    rows: dict[str, int] = {}
    for row, facts in players.rows.items():
        if men.ID in facts:
            rows.setdefault(facts[men.ID], row)
    return {row: players.rows[row] for row in rows.values()}


def _ids_for(name: str, year: int) -> Iterable[str]:
    surname = max(slug(name).split("-")[-2:][::-1], key=lambda word: len(word) > 2)[:10]
    for attempt in count():
        digest = blake2b(f"{key(name)} {year} {attempt}".encode(), digest_size=5).digest()
        yield f"{surname or 'player'}-{b32encode(digest)[:3].decode().lower()}"


def identify_clubs(
    clubs: list[Club], ledger: Ledger, players: Ledger, inquiry: Diagnostics
) -> None:
    known = {row: facts for row, facts in ledger.rows.items() if teams.ID in facts}
    _match_clubs(clubs, known, lambda club: key(club.name), lambda f: key(f.get(teams.NAME, "")))
    _match_clubs(clubs, known, lambda club: tidy(club.tab), lambda f: f.get(teams.TAB))
    if known:
        played_for = {key(f.get(men.NAME, "")): f.get(men.TEAM_ID) for f in players.rows.values()}
        _match_clubs(
            clubs, known, lambda club: _most_men_of(club, played_for), lambda f: f[teams.ID]
        )
    for row, facts in known.items():
        inquiry.error(
            ledger.place(row, teams.NAME),
            f"The {facts.get(teams.NAME)} have no roster anywhere. Put their tab back or, if the "
            f"team has folded, delete this row of {tabs.CLUBS}.",
        )
    for team in clubs:
        name = team.known.get(teams.NAME)
        same_tab = tidy(team.tab) == team.known.get(teams.TAB)
        if name and not team.named and (same_tab or is_short_for(team.name, name)):
            team.name = name
    _name_new_clubs(clubs, {facts.get(teams.ID) for facts in ledger.rows.values()})


def _match_clubs(
    clubs: list[Club],
    known: dict[int, Facts],
    seen_as: Callable[[Club], object],
    known_as: Callable[[Facts], object],
) -> None:
    rows = {known_as(facts): row for row, facts in known.items()}
    for team in clubs:
        if not team.id and (sign := seen_as(team)) and (row := rows.pop(sign, None)):
            team.row, team.known = row, known.pop(row)
            team.id = team.known[teams.ID]


def _most_men_of(club: Club, played_for: dict[str, str | None]) -> str | None:
    names = [key(tidy(s.line.value(men.NAME))) for s in club.seats if s.line.state == "man"]
    votes = Counter(map(played_for.get, names)).most_common(1)
    return votes[0][0] if votes and 2 * votes[0][1] > len(names) else None


def _name_new_clubs(clubs: list[Club], taken: set[str | None]) -> None:
    def nickname(club: Club) -> str:
        last = slug(club.name).split("-")[-1]
        return last if len(last) > 2 and not last.isdecimal() else slug(club.name) or "team"

    new = sorted((team for team in clubs if not team.id), key=lambda club: club.name)
    shared = Counter(map(nickname, new))
    for team in new:
        whole = slug(team.name) or "team"
        choices = [nickname(team)] * (shared[nickname(team)] == 1) + [whole]
        choices += [f"{whole}-{number}" for number in range(2, len(taken) + 3)]
        team.id = next(each for each in choices if each not in taken)
        taken.add(team.id)
