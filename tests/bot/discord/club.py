"""A league, the real bot that serves it, and its members, on the loopback stand-in for Discord."""

from contextlib import ExitStack
from functools import partial

from bot.serve import running
from bot.service import actions
from tests.bot.leagues import configure, founded, office_of, run

SECRET = "hush"


def plain(message):
    """Its text as a member sees it."""
    return message.text.replace("\\", "").replace("\u200b", "")


def menu(message, prompt):
    [found] = [p for p in message.components if p.get("placeholder", "").startswith(prompt)]
    return found


def labels(message):
    return [part["label"] for part in message.components if "label" in part]


class Club:
    def __init__(
        self, discord, until=None, *, teams=4, book=None, linked=True, secret=SECRET, **settings
    ):
        self.discord = discord
        settings = {"games": 8} | settings
        self.env = {"secret": secret, "discord_origin": discord.origin, "discord_webhook": None}
        self.office = founded(teams, book, env=self.env, **settings)
        if until:
            run(self.office, until)
        if linked:
            configure(self.office, **discord.settings)
        self.env["discord_token"] = discord.token
        self._stack = ExitStack()
        self.said, self.ticks = [], []
        self.start()

    def start(self):
        """As a new process would, knowing nothing but the book."""
        self.office = office_of(self.office.book, self.office.clock, **self.env)
        ticks = len(self.ticks)
        self._stack.enter_context(running([self.office], self._report, self.said.append))
        self.discord.wait_for(
            lambda: self.ticks[ticks:] and self.discord.gateway.socket is not None
        )

    def _report(self, office, result):
        self.ticks.append(result)

    def wait(self, **time):
        """Let time pass, and ring the alarm."""
        self.office.clock.wait(**time)
        self.ticks.extend(self.office.tick())

    def stop(self):
        self._stack.close()
        self.discord.wait_for(lambda: self.discord.gateway.socket is None)

    def restart(self):
        self.stop()
        self.start()

    @property
    def league(self):
        return self.office.read().league

    def until(self, condition):
        """Wait for the bot to bring the league there by itself."""
        self.discord.wait_for(lambda: condition(self.office.latest.status.league))

    def team(self, place):
        return sorted(self.office.latest.status.league.teams.items())[place][1]

    def add_gm(self, place):
        user = self.discord.add_member()
        self.office.transact(partial(actions.assign, team=self.team(place).id, person=user))
        return user

    def inbox(self, *user):
        return self.discord.inbox(*user).messages

    def ask(self, name, /, **options):
        """The bot's answer to a command."""
        return self.discord.command(name, **options).wait().messages[-1]

    def suggest(self, name, focused, /, **options):
        return self.discord.command(name, focused=focused, **options).wait().choices

    def press(self, message, name, **options):
        return self.discord.press(message, name, **options).wait().messages[-1]

    def pick(self, message, prompt, option, **options):
        """Choose from a menu, by an option's place or the start of its label."""
        found = menu(message, prompt)
        offers = found["options"]
        if isinstance(option, str):
            option = next(at for at, each in enumerate(offers) if each["label"].startswith(option))
        return self.press(message, found["custom_id"], values=[offers[option]["value"]], **options)

    def refusal(self, message):
        assert message.ephemeral
        assert not message.embeds
        return plain(message)
