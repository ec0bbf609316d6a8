"""One moment of a game, set up by hand and played with scripted dice."""

from dataclasses import replace
from random import Random

from engine.games.core.computer_manager import ComputerManager
from engine.games.core.dice import TracedDice
from engine.games.core.game import GameLoop
from engine.games.core.plays import BATTER, get_situation
from engine.games.core.profiles import PlayerProfile
from engine.model.grades import Grade
from testing.rosters import plain_roster


class ScriptedDice(TracedDice):
    """Dice that come up as a test says.

    `roll` takes the next face of the script, and `read` the next digits, such as 346.
    """

    def __init__(self):
        super().__init__(Random(0))
        self.script = []

    def _next(self, what):
        assert self.script, f"the script has no {what} roll"
        return self.script.pop(0)

    def roll(self, what, sides):
        face = self._next(what)
        assert 1 <= face <= sides, f"the {what} d{sides} has no {face}"
        self.note(f"{what} d{sides}", (face,), face)
        return face

    def read(self, what, count, sides):
        faces = tuple(map(int, str(self._next(what))))
        assert len(faces) == count, f"{what} takes {count} dice"
        self.note(what, faces, "".join(map(str, faces)))
        return int("".join(str(face - 1) for face in faces), sides)


class ScriptedManager(ComputerManager):
    """A manager who follows a test's orders.

    Does nothing special unless `orders` says so, by method name. `asked` keeps the questions.
    """

    runs_before_visit = 0
    bench_inning = 1

    def __init__(self):
        self.orders = {}
        self.asked = []

    def _answer(self, topic, usual, *details):
        self.asked.append((topic, *details))
        return self.orders.get(topic, usual)

    def _pick(self, topic, options):
        choice = self._answer(topic, next(iter(options)), options)
        assert choice in options, f"{choice} is not on offer"
        return choice

    def offense(self, game, options):
        return self._pick("offense", options)

    def approach(self, game, options):
        return self._pick("approach", options)

    def infield(self, game, options):
        return self._pick("infield", options)

    def throw(self, game, base, options, ball=None):
        return self._pick("throw", options)

    def send(self, game, runner, base, chance, ball=None):
        return self._answer("send", False, runner, base, chance)

    def on_contact(self, game):
        return self._answer("on_contact", False)

    def walks_batter(self, game):
        return self._answer("walks_batter", False)

    def holds(self, game, runner):
        return self._answer("holds", False, runner)

    def visits_mound(self, game):
        return "reliever" in self.orders

    def reliever(self, game, bullpen):
        return bullpen[self.orders.pop("reliever", 0)]

    def pinch_hitter(self, game, bench):
        return bench[self.orders.pop("pinch_hitter")] if "pinch_hitter" in self.orders else None

    def pinch_runner(self, game, base, bench):
        return bench[self.orders.pop("pinch_runner")] if "pinch_runner" in self.orders else None

    def defensive_change(self, game, bench):
        return game.fielding.fielders.get(self.orders.pop("defensive_change", None))


class Scene:
    """A game at one moment, to be played on one play at a time.

    The visitors bat in the first inning. Everyone is a right-handed B with no style.

    `batter` and `pitcher` change `PlayerProfile` fields; `runners` and `fielders` do so by number.
    """

    def __init__(
        self, rules, bases=(), outs=0, *, batter=None, pitcher=None, runners=None, fielders=None,
        away=None, home=None, day=0,
    ):  # fmt: skip
        self.rules, self.dice, self.manager = rules, ScriptedDice(), ScriptedManager()
        sides = away or plain_roster("Away"), home or plain_roster("Home")
        away, home = (replace(side, manager=self.manager) for side in sides)
        self.game = game = GameLoop(rules, away, home, self.dice, day, trace=True)
        for team in (game.away, game.home):
            for player in (*team.order, team.fielders[1]):
                self._make_average(player)
            team.pitcher.profile = team.fielders[1].profile
        self.change(game.batter, **batter or {})
        self.change(game.home.fielders[1], **pitcher or {})
        game.home.pitcher.profile = game.home.fielders[1].profile
        for number, changes in (fielders or {}).items():
            self.change(game.home.fielders[number], **changes)
        self._start = get_situation(outs, *bases), runners or {}

    def _make_average(self, player):
        old = player.profile
        plain = PlayerProfile(position=old.position, pitches=old.pitches, stamina=old.stamina)
        grades = {"grade": Grade.B} if old.pitches else {"hitting": Grade.B, "power": Grade.B}
        player.profile = plain
        self.change(player, **grades)

    def change(self, player, **changes):
        """Change fields of a player's profile, and give him the card to match."""
        player.profile = replace(player.profile, **changes)
        player.card = self.rules.card(player.profile)

    def _begin(self):
        game, (situation, runners) = self.game, self._start
        game.start_half()
        game.situation = situation
        for base in situation.runners:
            runner = game.runners[base] = game.batting.order[BATTER - base]
            runner.charged_to = game.fielding.pitcher
            self.change(runner, **runners.get(base, {}))

    def play(self, *faces, **orders):
        """Make one play, which must use exactly these dice. A half-inning starts if one is due."""
        self.dice.script += faces
        self.manager.orders = orders
        if not self.game.inning:
            self._begin()
        elif self.game.situation.outs == 3:
            self.game.start_half()
        self.game.play_half(plays=1)
        assert not self.dice.script, f"{self.dice.script} went unrolled"
        return next(event.play for event in reversed(self.game.events) if hasattr(event, "play"))


def outcome(play):
    """Return a play in brief: its kind, the outs made, the bases then occupied, and the runs."""
    bases = "".join(map(str, sorted(play.after.runners))) if play.after.outs < 3 else ""
    return str(play.kind), play.outs, bases, len(play.scorers)
