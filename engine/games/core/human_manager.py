"""A manager who is a person: every choice becomes one typed question for whoever can ask it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from engine.games.core.choices import Approach, GameView, Infield, Tactic, Throw
from engine.games.core.computer_manager import ComputerManager
from engine.games.core.players import ActivePitcher, Batter
from engine.games.core.plays import Play
from engine.games.core.profiles import PlayerProfile

T = TypeVar("T")

QuestionTopic = Literal[
    "offense", "send", "on contact", "intentional walk", "approach", "infield", "hold", "throw",
    "reliever", "pinch hitter", "pinch runner", "defense", "replacement",
]  # fmt: skip

_NO_OR_YES: dict[bool, float | None] = {False: None, True: None}


class ManagerQuestion(NamedTuple):
    """One choice to be put to a person, with the odds and the computer's advice."""

    topic: QuestionTopic
    options: tuple[object, ...]  # words, False and True, or None and some players
    chances: tuple[float | None, ...]  # the runner's, for each option, where the rules state it
    advice: int  # the index of what the computer would do
    runner: int | None = None  # the base that the player in question started from
    base: int | None = None  # where he is heading
    ball: Play | None = None  # the play so far, if a ball has been hit
    leaving: Batter[Any] | None = None  # the player who needs a replacement


class HumanManager:
    """A `Manager` who passes each choice to `ask`, which returns the index of an option."""

    runs_before_visit = 0
    bench_inning = 6

    def __init__(self, ask: Callable[[GameView, ManagerQuestion], int]) -> None:
        self._ask = ask
        self._coach = ComputerManager()

    def _choose(
        self,
        game: GameView,
        topic: QuestionTopic,
        options: Mapping[T, float | None],
        advice: T,
        runner: int | None = None,
        base: int | None = None,
        ball: Play | None = None,
        leaving: Batter[Any] | None = None,
    ) -> T:
        names = tuple(options)
        if len(names) == 1:
            return names[0]
        chances = tuple(options.values())
        question = ManagerQuestion(
            topic, names, chances, names.index(advice), runner, base, ball, leaving
        )
        return names[self._ask(game, question)]

    def offense(self, game: GameView, options: Sequence[Tactic]) -> Tactic:
        odds = {tactic: game.chance(tactic) for tactic in options}
        return self._choose(game, "offense", odds, self._coach.offense(game, options))

    def send(
        self, game: GameView, runner: int, base: int, chance: float | None, ball: Play | None = None
    ) -> bool:
        advice = self._coach.send(game, runner, base, chance)
        return self._choose(game, "send", {False: None, True: chance}, advice, runner, base, ball)

    def on_contact(self, game: GameView) -> bool:
        return self._choose(game, "on contact", _NO_OR_YES, self._coach.on_contact(game), 3, 4)

    def walks_batter(self, game: GameView) -> bool:
        return self._choose(game, "intentional walk", _NO_OR_YES, self._coach.walks_batter(game))

    def approach(self, game: GameView, options: Sequence[Approach]) -> Approach:
        advice = self._coach.approach(game, options)
        return self._choose(game, "approach", dict.fromkeys(options), advice)

    def infield(self, game: GameView, options: Sequence[Infield]) -> Infield:
        advice = self._coach.infield(game, options)
        return self._choose(game, "infield", dict.fromkeys(options), advice)

    def holds(self, game: GameView, runner: int) -> bool:
        return self._choose(game, "hold", _NO_OR_YES, self._coach.holds(game, runner), runner)

    def throw(
        self,
        game: GameView,
        base: int,
        options: Mapping[Throw, float | None],
        ball: Play | None = None,
    ) -> Throw:
        advice = self._coach.throw(game, base, options)
        return self._choose(game, "throw", options, advice, base=base, ball=ball)

    def visits_mound(self, game: GameView) -> bool:
        """Consider a change only to start an inning, with runners on, or on advice."""
        return game.leading_off or bool(game.situation.lead) or self._coach.visits_mound(game)

    def reliever(self, game: GameView, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        advice = self._coach.reliever(game, bullpen) if self._coach.visits_mound(game) else None
        options: dict[ActivePitcher | None, float | None] = dict.fromkeys((None, *bullpen))
        if game.fielding.pitcher_gone == "lifted":
            del options[None]
        return self._choose(game, "reliever", options, advice)

    def pinch_hitter(self, game: GameView, bench: Sequence[PlayerProfile]) -> PlayerProfile | None:
        advice = self._coach.pinch_hitter(game, bench)
        return self._choose(game, "pinch hitter", dict.fromkeys((None, *bench)), advice)

    def pinch_runner(
        self, game: GameView, base: int, bench: Sequence[PlayerProfile]
    ) -> PlayerProfile | None:
        advice = self._coach.pinch_runner(game, base, bench)
        return self._choose(game, "pinch runner", dict.fromkeys((None, *bench)), advice, base)

    def defensive_change(
        self, game: GameView, bench: Sequence[PlayerProfile]
    ) -> Batter[Any] | None:
        fielders = (each for number, each in sorted(game.fielding.fielders.items()) if number > 1)
        advice = self._coach.defensive_change(game, bench)
        return self._choose(game, "defense", dict.fromkeys((None, *fielders)), advice)

    def replacement(
        self, game: GameView, leaving: Batter[Any], bench: Sequence[PlayerProfile]
    ) -> PlayerProfile:
        advice = self._coach.replacement(game, leaving, bench)
        return self._choose(game, "replacement", dict.fromkeys(bench), advice, leaving=leaving)
