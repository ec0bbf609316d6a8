"""A game's trace as play-by-play text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from bot.text.grammar import ordinal
from bot.text.names import name
from bot.views.games.box_scores import team_names
from bot.views.games.script import Script, base_name, place_name, wording
from engine.dice import Roll
from engine.games.core.box import Event, Played, Substituted
from engine.games.core.plays import (
    BATTER,
    CAUGHT,
    HITS,
    HOME,
    POSITIONS,
    Kind,
    Move,
    Play,
    Situation,
)
from engine.games.core.teams import Side

Tone = Literal["heading", "play", "run", "aside", "dice"]
Show = Callable[[str, str, Tone], None]  # what stands in the margin, the words, and their tone

_BUNTS = {"bunt", "squeeze", "bunt for a hit"}
_AFTER_THE_HIT = ("cut-off",)  # other orders are given before the pitch


def diamond(at: Situation) -> str:
    """Such as "1 out 1-3"."""
    bases = "".join(str(base) if base in at.runners else "-" for base in (1, 2, 3))
    return f"{at.outs} out {bases}"


class Commentator:
    """He may be handed the same growing trace many times, and calls each event once."""

    def __init__(self, away: Side, home: Side, show: Show, *, dice: bool = False) -> None:
        self.script = Script(away, home)
        self._teams = name(away.name), name(home.name)
        self._clubs = team_names(self._teams)
        self._show, self._dice = show, dice
        self._called = 0
        self._half = 0, True

    def score(self, runs: tuple[int, int]) -> str:
        return ", ".join(f"{team} {each}" for team, each in zip(self._clubs, runs, strict=True))

    def start_half(self, inning: int, bottom: bool) -> None:
        if self._half != (inning, bottom):
            self._half = inning, bottom
            half, team = "bottom" if bottom else "top", self._teams[bottom]
            heading = self.script.line("game", half, inning=ordinal(inning), team=team)
            self._show("", heading, "heading")

    def catch_up(self, trace: Sequence[Event]) -> None:
        for event in trace[self._called :]:
            self.start_half(event.inning, event.bottom)
            if isinstance(event, Substituted):
                self._show("", self._change(event), "aside")
            else:
                self._call(event)
        self._called = len(trace)

    def _change(self, change: Substituted) -> str:
        leaving, entering = map(self.script.called, (change.leaving, change.entering))
        key = "hurt" if change.hurt else "pitcher"
        return self.script.line("game", key, leaving=leaving, entering=entering)

    def _call(self, event: Played) -> None:
        play, words = event.play, describe(event, self.script)
        if play.scorers:
            words += f" {self.score(event.score)}."
        self._show(diamond(play.before), words, "run" if play.scorers else "play")
        if self._dice and event.rolls:
            self._show("", "; ".join(map(_roll, event.rolls)), "dice")


def _roll(roll: Roll) -> str:
    """A roll that is its own result says it once."""
    if roll.faces and "".join(map(str, roll.faces)) != str(roll.result):
        return str(roll)
    return f"{roll.what}: {roll.result}"


def describe(event: Played, script: Script) -> str:
    play = event.play
    fielders = {number: script.called(player) for number, player in event.fielders.items()}
    first = (play.errors if play.kind is Kind.ERROR else play.fielders)[:1] or (0,)
    facts = {
        "batter": script.called(event.runners[BATTER]),
        "pitcher": script.called(event.pitcher),
        "catcher": fielders[POSITIONS["C"]],
        "fielder": fielders.get(first[0]),
        "place": place_name(first[0]),
        "relay": "-".join(map(str, play.fielders)),
    }
    orders = {rule: script.line("orders", rule, **facts) for rule in event.rules}
    afterwards = [orders.pop(rule, "") for rule in _AFTER_THE_HIT]
    further_errors = play.errors[play.kind in (Kind.ERROR, Kind.INTERFERENCE) :]
    errors = [script.line("game", "error", fielder=fielders[number]) for number in further_errors]
    runners = "; ".join(_runners(event, script))
    aftermath = [*errors, runners and f"{runners}."]
    sentences = (
        *orders.values(),
        script.line("note", play.note, **facts) or script.line("batter", _story(event), **facts),
        script.line("batter", play.loose_pitch or "", **facts),
        *afterwards,
        *(reversed(aftermath) if play.steals else aftermath),  # the throw comes after the steal
    )
    return " ".join(filter(None, sentences))


def _story(event: Played) -> str:
    """The key of the batter's line."""
    play = event.play
    return f"{play.kind}: {_hit(event) if play.hit else _out(play)}".removesuffix(": ")


def _hit(event: Played) -> str:
    play = event.play
    if play.kind is Kind.HOME_RUN:
        return str(len(play.scorers))
    if play.kind is Kind.SINGLE and _BUNTS.intersection(event.rules):
        return "bunt"
    if not play.fielders:
        return "nowhere"
    return "infield" if play.fielders[0] < POSITIONS["LF"] else ""


def _out(play: Play) -> str:
    if "gidp" in play.batting:
        return "double play"
    if play.batter_done and not _retired(play):
        return "safe"
    return "sacrifice" if {"sf", "sh"}.intersection(play.batting) else ""


def _retired(play: Play) -> bool:
    return Move(BATTER, 1, out=True) in play.moves


def _runners(event: Played, script: Script) -> Iterator[str]:
    for move in event.play.moves:
        if key := _move(event.play, move):
            start, end, beyond = map(base_name, (move.start, move.end, move.start + 1))
            runner = script.called(event.runners[move.start])
            yield script.line("runner", key, runner=runner, start=start, base=end, next=beyond)


def _move(play: Play, move: Move) -> str | None:
    """None where the batter's line has said it, or the third out makes it pointless."""
    if play.kind is Kind.HOME_RUN:
        return None
    if move.start == BATTER and move.end == HITS.get(play.kind, 1) and not (move.out and play.hit):
        return None
    if move.out:
        return _put_out(play, move)
    if move.stealing:
        further = "steals and scores" if move.end == HOME else "steals and advances"
        return "steals" if move.end == move.start + 1 else further
    if move.end == HOME:
        return "scores"
    return None if play.retires_side else "advances"


def _put_out(play: Play, move: Move) -> str:
    if move.stealing:
        return "caught"
    if play.kind is Kind.PICKOFF:
        return "picked off"
    return "doubled off" if play.kind in CAUGHT and move.end == move.start else "out"


def sighting(ball: Play, batter: str, script: Script) -> str:
    """What a manager can see of a play that is not over."""
    kind = ball.kind
    key = "caught" if kind in CAUGHT else kind if kind in wording()["ball"] else "other"
    place = place_name(ball.fielders[0] if ball.fielders else 0)
    return script.line("ball", key, batter=batter, place=place)
