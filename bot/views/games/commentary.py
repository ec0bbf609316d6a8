"""A game's trace as play-by-play text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from bot.text.grammar import ordinal
from bot.text.names import display_name
from bot.views.games.box_scores import team_names
from bot.views.games.phrases import Phrasebook, base_name, commentary_wording, place_name
from engine.dice import Roll
from engine.games.core.plays import (
    BATTER,
    CAUGHT,
    HITS,
    HOME,
    POSITIONS,
    Play,
    RunnerMove,
    Situation,
)
from engine.games.core.teams import GameRoster
from engine.games.core.trace import TracedPlay, TracedSubstitution, TraceEvent
from engine.model.play_kinds import PlayKind

Tone = Literal["heading", "play", "run", "aside", "dice"]
Show = Callable[[str, str, Tone], None]  # what stands in the margin, the words, and their tone

_BUNTS = {"bunt", "squeeze", "bunt for a hit"}
_AFTER_THE_HIT = ("cut-off",)  # other orders are given before the pitch


def situation_label(situation: Situation) -> str:
    """Return the outs and occupied bases, such as "1 out 1-3"."""
    bases = "".join(str(base) if base in situation.runners else "-" for base in (1, 2, 3))
    return f"{situation.outs} out {bases}"


class Commentator:
    """Describes a game through `show`, one event at a time."""

    def __init__(
        self, away: GameRoster, home: GameRoster, show: Show, *, dice: bool = False
    ) -> None:
        self.phrases = Phrasebook(away, home)
        self._teams = display_name(away.name), display_name(home.name)
        self._short_teams = team_names(self._teams)
        self._show, self._dice = show, dice
        self._shown = 0
        self._half = 0, True

    def score(self, runs: tuple[int, int]) -> str:
        """Return the score in words, visitors first."""
        return ", ".join(
            f"{team} {each}" for team, each in zip(self._short_teams, runs, strict=True)
        )

    def start_half(self, inning: int, bottom: bool) -> None:
        """Show a half-inning's heading, unless it has been shown."""
        if self._half != (inning, bottom):
            self._half = inning, bottom
            away, home = self._teams
            half, team = ("bottom", home) if bottom else ("top", away)
            heading = self.phrases.line("game", half, inning=ordinal(inning), team=team)
            self._show("", heading, "heading")

    def catch_up(self, trace: Sequence[TraceEvent]) -> None:
        """Show the events of a growing trace that have not been shown yet."""
        for event in trace[self._shown :]:
            self.start_half(event.inning, event.bottom)
            if isinstance(event, TracedSubstitution):
                self._show("", self._describe_change(event), "aside")
            else:
                self._show_play(event)
        self._shown = len(trace)

    def _describe_change(self, change: TracedSubstitution) -> str:
        leaving, entering = map(self.phrases.short_name, (change.leaving, change.entering))
        facts = {"leaving": leaving, "entering": entering, "slot": change.slot}
        return self.phrases.line("game", change.reason, **facts)

    def _show_play(self, event: TracedPlay) -> None:
        play, words = event.play, describe_play(event, self.phrases)
        if play.scorers:
            words += f" {self.score(event.score)}."
        self._show(situation_label(play.before), words, "run" if play.scorers else "play")
        if self._dice and event.rolls:
            self._show("", "; ".join(map(_describe_roll, event.rolls)), "dice")


def _describe_roll(roll: Roll) -> str:
    """Return a roll as text. One that is its own result says it once."""
    if roll.faces and "".join(map(str, roll.faces)) != str(roll.result):
        return str(roll)
    return f"{roll.what}: {roll.result}"


def describe_play(event: TracedPlay, phrases: Phrasebook) -> str:
    """Return the sentences that describe one play."""
    play = event.play
    fielders = {number: phrases.short_name(player) for number, player in event.fielders.items()}
    involved = play.errors if play.kind is PlayKind.ERROR else play.fielders
    first = involved[0] if involved else 0
    facts = {
        "batter": phrases.short_name(event.runners[BATTER]),
        "pitcher": phrases.short_name(event.pitcher),
        "catcher": fielders[POSITIONS["C"]],
        "fielder": fielders.get(first),
        "place": place_name(first),
        "relay": "-".join(map(str, play.fielders)),
    }
    orders = {rule: phrases.line("orders", rule, **facts) for rule in event.rules}
    afterward = [orders.pop(rule, "") for rule in _AFTER_THE_HIT]
    batter_line_has_error = play.kind in (PlayKind.ERROR, PlayKind.INTERFERENCE)
    further_errors = play.errors[1:] if batter_line_has_error else play.errors
    errors = [phrases.line("game", "error", fielder=fielders[number]) for number in further_errors]
    runners = "; ".join(_describe_runners(event, phrases))
    aftermath = [*errors, f"{runners}."] if runners else errors
    sentences = (
        *orders.values(),
        phrases.line("note", play.note, **facts)
        or phrases.line("batter", _batter_key(event), **facts),
        phrases.line("batter", play.loose_pitch or "", **facts),
        *afterward,
        *(reversed(aftermath) if play.steals else aftermath),  # the throw comes after the steal
    )
    return " ".join(filter(None, sentences))


def _batter_key(event: TracedPlay) -> str:
    """Return the wording key of the batter's line, such as "single: bunt"."""
    play = event.play
    return f"{play.kind}: {_hit_case(event) if play.hit else _out_case(play)}".removesuffix(": ")


def _hit_case(event: TracedPlay) -> str:
    play = event.play
    if play.kind is PlayKind.HOME_RUN:
        return str(len(play.scorers))
    if play.kind is PlayKind.SINGLE and _BUNTS.intersection(event.rules):
        return "bunt"
    if not play.fielders:
        return "nowhere"
    return "infield" if play.fielders[0] < POSITIONS["LF"] else ""


def _out_case(play: Play) -> str:
    if "gidp" in play.batting:
        return "double play"
    if play.batter_done and not _is_batter_retired(play):
        return "safe"
    return "sacrifice" if {"sf", "sh"}.intersection(play.batting) else ""


def _is_batter_retired(play: Play) -> bool:
    return RunnerMove(BATTER, 1, out=True) in play.moves


def _describe_runners(event: TracedPlay, phrases: Phrasebook) -> Iterator[str]:
    for move in event.play.moves:
        if key := _runner_key(event.play, move):
            start, end, beyond = map(base_name, (move.start, move.end, move.start + 1))
            runner = phrases.short_name(event.runners[move.start])
            yield phrases.line("runner", key, runner=runner, start=start, base=end, next=beyond)


def _runner_key(play: Play, move: RunnerMove) -> str | None:
    """Return the wording key for a runner's move.

    It is None where the batter's line has said it, or the third out makes it pointless.
    """
    if play.kind is PlayKind.HOME_RUN:
        return None
    if move.start == BATTER and move.end == HITS.get(play.kind, 1) and not (move.out and play.hit):
        return None
    if move.out:
        return _runner_out_key(play, move)
    if move.stealing:
        further = "steals and scores" if move.end == HOME else "steals and advances"
        return "steals" if move.end == move.start + 1 else further
    if move.end == HOME:
        return "scores"
    return None if play.retires_side else "advances"


def _runner_out_key(play: Play, move: RunnerMove) -> str:
    if move.stealing:
        return "caught"
    if play.kind is PlayKind.PICKOFF:
        return "picked off"
    return "doubled off" if play.kind in CAUGHT and move.end == move.start else "out"


def describe_ball(ball: Play, batter: str, phrases: Phrasebook) -> str:
    """Return what a manager can see of a play that is not over."""
    kind = ball.kind
    key = "caught" if kind in CAUGHT else str(kind)
    if key not in commentary_wording()["ball"]:
        key = "other"
    place = place_name(ball.fielders[0] if ball.fielders else 0)
    return phrases.line("ball", key, batter=batter, place=place)
