"""Recognize teams and players after edits, and give ids to those seen for the first time."""

from base64 import b32encode
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from difflib import SequenceMatcher
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

from engine.model.positions import PITCHER_ROLES
from sheets import tabs
from sheets.fields import players, teams
from sheets.fields.name_matching import is_short_for
from sheets.fields.words import match_key, slug, split_words, tidy
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.list_tab import Facts, ListTab
from sheets.reader.sources import PlayerRow, SheetTeam

_RESPELLED = 0.75  # how alike two names must be


class MissingPlayer(NamedTuple):
    """A player whom Commish Players knows, and whom someone has taken out of the sheet."""

    id: str
    name: str
    age: int | None
    team: str | None  # its id
    place: str  # a slot, or Prospect, Free agent or Injured list
    ratings: str


class PlayerSignature(NamedTuple):
    """The details by which a player is recognized."""

    name: str
    age: int | None
    ratings: str
    team: str
    roster_place: str


def ratings_summary(facts: Facts) -> str:
    """Return a player's ratings in brief, led by a pitcher's P or a hitter's archetype."""
    if players.GRADE in facts or (
        players.HITTING not in facts and facts.get(players.NATURAL_POSITION) in PITCHER_ROLES
    ):
        lead = "P"
    else:
        lead = str(facts.get(players.ARCHETYPE, "H"))
    rated = (
        players.GRADE,
        players.HITTING,
        players.POWER,
        players.DEFENSE,
        *players.POTENTIALS,
        players.POTENTIAL,
    )
    return " ".join([lead, *[str(facts[each]) for each in rated if each in facts]])


def _pitches(signature: PlayerSignature) -> bool:
    return signature.ratings.startswith("P")


def _alike(one: PlayerSignature, other: PlayerSignature) -> bool:
    same_surname = split_words(one.name)[-1:] == split_words(other.name)[-1:]
    return (
        same_surname
        or SequenceMatcher(None, match_key(one.name), match_key(other.name)).ratio() >= _RESPELLED
    )


def _always(one: PlayerSignature, other: PlayerSignature) -> bool:
    return True


def _near_in_age(one: PlayerSignature, other: PlayerSignature) -> bool:
    return one.ratings == other.ratings or abs((one.age or 0) - (other.age or 0)) <= 2


def _alike_and_as_old_or_good(one: PlayerSignature, other: PlayerSignature) -> bool:
    return (one.age == other.age or one.ratings == other.ratings) and _alike(one, other)


# From the surest sign that two are the same player to the weakest.
_SIGNS: tuple[
    tuple[
        Callable[[PlayerSignature], Hashable], Callable[[PlayerSignature, PlayerSignature], bool]
    ],
    ...,
] = (
    (lambda s: s, _always),
    (lambda s: (match_key(s.name), s.age, s.ratings), _always),
    (lambda s: (match_key(s.name), s.age, _pitches(s)), _always),
    (lambda s: (match_key(s.name), s.team, s.roster_place), _always),
    (lambda s: (match_key(s.name), _pitches(s)), _near_in_age),
    (lambda s: (s.age, s.ratings), _alike),
    (lambda s: (s.team, s.roster_place), _alike_and_as_old_or_good),
    (
        lambda s: (s.team, s.roster_place, s.age, s.ratings),
        lambda s, _: s.roster_place != "Free agent",
    ),
)


def _known_signature(facts: Facts) -> PlayerSignature:
    get = facts.get
    return PlayerSignature(
        get(players.NAME, ""),
        get(players.AGE),
        get(players.RATINGS, ""),
        get(players.TEAM_ID, ""),
        get(players.PLACE, ""),
    )


def _seen_signature(player_row: PlayerRow) -> PlayerSignature:
    facts = player_row.facts
    name, age = facts.get(players.NAME, ""), facts.get(players.AGE)
    return PlayerSignature(
        name, age, ratings_summary(facts), player_row.team_id, player_row.roster_place
    )


def _sort_key(seen: tuple[PlayerRow, PlayerSignature]) -> tuple[str, ...]:
    """Return a sort key, so that who gets which id does not depend on the order of tabs."""
    signature = seen[1]
    return (
        signature.name,
        signature.team,
        signature.roster_place,
        signature.ratings,
        str(signature.age),
    )


def identify_players(
    player_rows: Collection[PlayerRow], players_tab: ListTab, year: int
) -> list[MissingPlayer]:
    """Give every row an id. Return the players in Commish Players who are nowhere else."""
    known = {row: _known_signature(facts) for row, facts in _first_of_each_id(players_tab).items()}
    seen = dict(sorted(((each, _seen_signature(each)) for each in player_rows), key=_sort_key))
    for sign, confirms in _SIGNS:
        if not known or not seen:
            break
        waiting: dict[Hashable, list[int]] = {}
        for row, signature in known.items():
            waiting.setdefault(sign(signature), []).append(row)
        for player_row, signature in list(seen.items()):
            for row in waiting.get(sign(signature), ()):
                if row in known and confirms(signature, known[row]):
                    player_row.list_row, player_row.id = row, players_tab.rows[row][players.ID]
                    player_row.is_up_to_date = signature == known.pop(row)
                    del seen[player_row]
                    break
    taken = {facts.get(players.ID) for facts in players_tab.rows.values()}
    for player_row, signature in seen.items():
        player_row.id = next(each for each in _ids_for(signature.name, year) if each not in taken)
        taken.add(player_row.id)
    return [
        MissingPlayer(
            players_tab.rows[row][players.ID],
            s.name,
            s.age,
            s.team or None,
            s.roster_place,
            s.ratings,
        )
        for row, s in known.items()
    ]


def _first_of_each_id(players_tab: ListTab) -> dict[int, Facts]:
    rows: dict[str, int] = {}
    for row, facts in players_tab.rows.items():
        if players.ID in facts:
            rows.setdefault(facts[players.ID], row)
    return {row: players_tab.rows[row] for row in rows.values()}


def _ids_for(name: str, year: int) -> Iterable[str]:
    surname = max(slug(name).split("-")[-2:][::-1], key=lambda word: len(word) > 2)[:10]
    for attempt in count():
        digest = blake2b(f"{match_key(name)} {year} {attempt}".encode(), digest_size=5).digest()
        yield f"{surname or 'player'}-{b32encode(digest)[:3].decode().lower()}"


def identify_teams(
    sheet_teams: list[SheetTeam], list_tab: ListTab, players_tab: ListTab, diagnostics: Diagnostics
) -> None:
    """Match teams to their rows of Commish Clubs, and give ids to those that have none."""
    known = {row: facts for row, facts in list_tab.rows.items() if teams.ID in facts}
    _match_teams(
        sheet_teams,
        known,
        lambda team: match_key(team.name),
        lambda f: match_key(f.get(teams.NAME, "")),
    )
    _match_teams(sheet_teams, known, lambda team: tidy(team.tab), lambda f: f.get(teams.TAB))
    if known:
        played_for = {
            match_key(f.get(players.NAME, "")): f.get(players.TEAM_ID)
            for f in players_tab.rows.values()
        }
        _match_teams(
            sheet_teams,
            known,
            lambda team: _former_id_of_most_players(team, played_for),
            lambda f: f[teams.ID],
        )
    for row, facts in known.items():
        diagnostics.error(
            list_tab.place(row, teams.NAME),
            f"The {facts.get(teams.NAME)} have no roster anywhere. Put their tab back or, if the "
            f"team has folded, delete this row of {tabs.TEAMS}.",
        )
    for team in sheet_teams:
        name = team.known.get(teams.NAME, "")
        same_tab = tidy(team.tab) == team.known.get(teams.TAB)
        is_part = not team.tab and set(split_words(team.name)) < set(split_words(name))
        if is_part or (name and not team.named and (same_tab or is_short_for(team.name, name))):
            team.name = name
    _give_ids_to_new_teams(sheet_teams, {facts.get(teams.ID) for facts in list_tab.rows.values()})


def _match_teams(
    sheet_teams: list[SheetTeam],
    known: dict[int, Facts],
    seen_as: Callable[[SheetTeam], object],
    known_as: Callable[[Facts], object],
) -> None:
    rows = {known_as(facts): row for row, facts in known.items()}
    for team in sheet_teams:
        if not team.id and (sign := seen_as(team)) and (row := rows.pop(sign, None)):
            team.list_row, team.known = row, known.pop(row)
            team.id = team.known[teams.ID]


def _former_id_of_most_players(team: SheetTeam, played_for: dict[str, str | None]) -> str | None:
    names = [match_key(s.line.name) for s in team.player_rows if s.line.state == "player"]
    votes = Counter(map(played_for.get, names)).most_common(1)
    return votes[0][0] if votes and 2 * votes[0][1] > len(names) else None


def _give_ids_to_new_teams(sheet_teams: list[SheetTeam], taken: set[str | None]) -> None:
    def nickname(team: SheetTeam) -> str:
        last = slug(team.name).split("-")[-1]
        return last if len(last) > 2 and not last.isdecimal() else slug(team.name) or "team"

    new = sorted((team for team in sheet_teams if not team.id), key=lambda team: team.name)
    shared = Counter(map(nickname, new))
    for team in new:
        whole = slug(team.name) or "team"
        choices = [nickname(team)] * (shared[nickname(team)] == 1) + [whole]
        choices += [f"{whole}-{number}" for number in range(2, len(taken) + 3)]
        team.id = next(each for each in choices if each not in taken)
        taken.add(team.id)
