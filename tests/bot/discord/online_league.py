"""A league, the real bot that serves it, and its members, on the loopback stand-in for Discord."""

from contextlib import ExitStack
from functools import partial

from bot.serve import running
from bot.service import actions
from testing.services import configure, founded_service, open_service

SECRET = "hush"


def visible_text(message):
    """Return a message's text as a member sees it."""
    return message.text.replace("\\", "").replace("\u200b", "")


def menu(message, prompt):
    """Return the one menu whose placeholder starts with `prompt`."""
    [found] = [p for p in message.components if p.get("placeholder", "").startswith(prompt)]
    return found


def labels(message):
    """Return the labels of a message's buttons."""
    return [part["label"] for part in message.components if "label" in part]


class OnlineLeague:
    """A new league, played through the step `until`, whose bot is running."""

    def __init__(
        self, discord, until=None, *, teams=4, book=None, linked=True, secret=SECRET, **settings
    ):
        self.discord = discord
        settings = {"games": 8} | settings
        self.env = {"secret": secret, "discord_origin": discord.origin, "discord_webhook": None}
        self.service = founded_service(teams, book, env=self.env, until=until, **settings)
        if linked:
            configure(self.service, **discord.settings)
        self.env["discord_token"] = discord.token
        self._stack = ExitStack()
        self.printed, self.ticks = [], []
        self.start()

    def start(self):
        """Start the bot as a new process would, knowing nothing but the book."""
        self.service = open_service(self.service.book, self.service.clock, **self.env)
        ticks = len(self.ticks)
        self._stack.enter_context(running([self.service], self._report, self.printed.append))
        self.discord.wait_for(
            lambda: self.ticks[ticks:] and self.discord.gateway.socket is not None
        )

    def _report(self, service, result):
        self.ticks.append(result)

    def pass_time(self, **time):
        """Let time pass, and tick the league."""
        self.service.clock.wait(**time)
        self.ticks.extend(self.service.tick())

    def stop(self):
        self._stack.close()
        self.discord.wait_for(lambda: self.discord.gateway.socket is None)

    def restart(self):
        self.stop()
        self.start()

    @property
    def league(self):
        return self.service.read().league

    def wait_until(self, condition):
        """Wait for the bot to bring the league there by itself."""
        self.discord.wait_for(lambda: condition(self.service.latest.status.league))

    def team(self, place):
        """Return the team at this place in the order of their ids."""
        return sorted(self.service.latest.status.league.teams.items())[place][1]

    def add_gm(self, place):
        """Give a team to a new member, and return the member's id."""
        user = self.discord.add_member()
        self.service.transact(partial(actions.assign, team=self.team(place).id, person=user))
        self.inbox(user).clear()  # of the notice that says so
        return user

    def inbox(self, *user):
        return self.discord.inbox(*user).messages

    def ask(self, name, /, **options):
        """Return the bot's answer to a command."""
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
        """Return the text of a reply, which must be private and have no embed."""
        assert message.ephemeral
        assert not message.embeds
        return visible_text(message)
