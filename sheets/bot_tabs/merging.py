"""Take a command's changes out of a league's facts, and keep what has been changed by hand since.

A fact that still has the value that the command gave it goes back. One that the command did not
touch stays as it is now. One that both have changed is a clash.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.model.positions import roster_slots, table_position
from sheets.bot_tabs.league_facts import (
    KIND,
    LEAGUE,
    PLACE,
    SCHEDULES,
    STATISTICS,
    FactChange,
    LeagueFacts,
    SubjectFacts,
    player_key,
    team_key,
    without,
)
from sheets.fields import players, teams

# Nobody chooses these: they follow from other facts, and so go back with no clash.
_DERIVED = frozenset({"dice", "counted"})
# These are made afresh when a lineup has changed, so any that were typed can simply stay.
_FINDERS = {"finders", "finders_stamp"}
# A cell may give these by a date, such as a day of return, and then they move with the calendar.
_DATED = {"injury", "age", "years", "salary"}
_SLOTS = roster_slots(designated_hitter=True)
_TITLES = {field.name: field.title for field in (*teams.FACTS, *players.FACTS)}
_LISTS = {
    "Prospect": "a prospect of",
    "Injured list": "on the injured list of",
    "Bench": "on the bench of",
}


class UndoMerge:
    """The `facts` of a league with some changes taken back, unless there are `clashes`.

    `unwritten` names each subject's facts that are not ours to write, such as those in formulas.
    """

    def __init__(
        self,
        now: LeagueFacts,
        changes: Mapping[str, FactChange],
        unwritten: Mapping[str, set[str]],
    ) -> None:
        self.facts = dict(now)
        self.clashes: list[str] = []
        self._now, self._changes, self._unwritten = now, changes, unwritten
        for key, change in changes.items():
            self._take_back(key, change)
        self._check_teams()
        self._fill_slots()

    def differences(self, found: LeagueFacts) -> Iterator[str]:
        """Yield each way in which a reading falls short of the merged facts."""
        for key in self.facts | found:
            wanted, read = self.facts.get(key, {}), found.get(key, {})
            if bool(wanted) != bool(read):
                yield f"{self.name(key, read)} would be {'lost' if wanted else 'left behind'}."
            elif wanted != read:
                touched = self._changes[key].names if key in self._changes else set()
                unchecked = self._ignored(key) | (_DATED - touched)
                for name in sorted((wanted.keys() | read.keys()) - unchecked):
                    if wanted.get(name) != read.get(name):
                        was, would_be = (self._show(name, f.get(name)) for f in (wanted, read))
                        yield f"{self.name(key)}: {_title(name)} would be {would_be}, not {was}."

    def _ignored(self, key: str) -> set[str]:
        credit = {"name", "team"} if key.startswith(STATISTICS) else set()
        return self._unwritten.get(key, set()) | _DERIVED | credit

    def _take_back(self, key: str, change: FactChange) -> None:
        now, names = self._now.get(key, {}), change.names
        if not now and (KIND not in change.before or KIND in change.after):
            return  # it has been deleted by hand
        if KIND not in names:  # so a prospect who was called up by hand has no potential to lose
            names -= change.after.keys() - now.keys()
        retyped = {name for name in names - self._ignored(key) if _is_retyped(name, change, now)}
        if retyped & _FINDERS:
            names, retyped = names - _FINDERS, retyped - _FINDERS
        self.clashes += [self._describe(key, name, change) for name in sorted(retyped)]
        facts = without(now, names) | {n: f for n, f in change.before.items() if n in names}
        if KIND in facts:
            self.facts[key] = facts
        else:
            del self.facts[key]

    def _check_teams(self) -> None:
        """Report each team that a player or a game needs, and that will not be in the league."""
        needed: dict[str, str] = {}
        for key, facts in self.facts.items():
            sides = facts[PLACE][:1] if PLACE in facts else (facts.get("away"), facts.get("home"))
            needed |= {team_key(team): key for team in sides if team}
        self.clashes += [
            f"{self.name(key)} needs a team, '{self.name(team)}', that would not be in the "
            "league. Take back your change to that team."
            for team, key in needed.items()
            if team not in self.facts
        ]

    def _fill_slots(self) -> None:
        """Give each player who comes back his slot or, if it is taken, another of the same kind."""
        places = {key: tuple(facts[PLACE]) for key, facts in self.facts.items() if PLACE in facts}
        holders: dict[tuple[str, ...], str] = {}
        for key in sorted(places, key=self._has_moved):
            holders.setdefault(places[key], key)
        for key, (team, slot) in places.items():
            if slot not in _SLOTS or holders[team, slot] == key:
                continue
            alike = ((team, each) for each in _SLOTS if _role([team, each]) == _role([team, slot]))
            if free := next((place for place in alike if place not in holders), None):
                holders[free], self.facts[key] = key, self.facts[key] | {PLACE: list(free)}
            else:
                other = self.name(holders[team, slot])
                self.clashes.append(
                    f"{self.name(key)} was {self._show(PLACE, [team, slot])}, where {other} is "
                    f"now. Move {other} out of that slot."
                )

    def _has_moved(self, key: str) -> bool:
        return key in self._changes and PLACE in self._changes[key].before

    def _describe(self, key: str, name: str, change: FactChange) -> str:
        before, after, now = (self._show(name, f.get(name)) for f in (*change, self._now[key]))
        if KIND not in change.before and KIND in change.after:
            history = f"began as {after}"
        else:
            history = f"went from {before} to {after}"
        return f"{self.name(key)}: {_title(name)} {history}, and is now {now}. Make it {after}."

    def name(self, key: str, facts: SubjectFacts | None = None) -> str:
        """Return what a message calls a subject."""
        last = key.rpartition(" ")[2]
        known = self._changes[key].before if key in self._changes else {}
        facts = known | self._now.get(key, facts or {})
        if key.startswith(SCHEDULES):
            away, home = (self.name(team_key(facts.get(side, ""))) for side in ("away", "home"))
            return f"{away} at {home} on day {facts.get('day')}"
        if key.startswith(STATISTICS):
            return f"The statistics of {self.name(player_key(last))}"
        return "The league" if key == LEAGUE else str(facts.get("name", last))

    def _show(self, name: str, fact: Any) -> str:
        if name == PLACE and fact:
            team, where = fact
            role = _LISTS.get(where, f"{where} of")
            return f"{role} the {self.name(team_key(team))}" if team else "a free agent"
        if name == "injury" and fact:
            left = "the season" if fact["unit"] == "season" else f"{fact['left']} {fact['unit']}"
            return f"out for {left}" + (f" ({fact['severity']})" if fact["severity"] else "")
        if isinstance(fact, list):
            fact = ("-" if name == "score" else ", ").join(map(str, fact))
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        return "empty" if fact in (None, "") else str(fact).removesuffix(".0")


def _is_retyped(name: str, change: FactChange, now: SubjectFacts) -> bool:
    """Return whether a fact is neither as the change found it nor as it left it."""
    before, after, fact = (each.get(name) for each in (*change, now))
    if name == PLACE:
        return _role(fact) not in (_role(before), _role(after))
    return fact not in (before, after)


def _role(place: list[str] | None) -> tuple[str, str] | None:
    """Return a place without its number, since to sort a rotation is to move nobody."""
    return (place[0], table_position(place[1])) if place else None


def _title(name: str) -> str:
    return _TITLES.get(name) or name.replace("_", " ").capitalize()
