"""The secret that hides the dice. One that exists, here or in the league, is never replaced."""

from functools import partial
from secrets import token_urlsafe

from bot.cli.display import say
from bot.cli.wizard.asking import ask, heading
from bot.cli.wizard.saving import save
from bot.service import actions
from bot.service.encryption import fingerprint
from bot.service.league_service import LeagueService
from config.environment import ENV_FILE, load_environment
from config.errors import CommishError
from sheets.book import Book
from sheets.bot_tabs.state import State


def settle_secret(book: Book, state: State) -> None:
    heading("The secret", "It keeps people who can view the spreadsheet from foreseeing its dice.")
    if load_environment().secret:
        say("You have one already, and it is kept.")
    elif state.secret:
        say("This league has one. It is COMMISH_SECRET in the .env file that set the league up.")
        question = "Paste its value, or Enter to skip"
        if secret := ask(question, partial(_the_leagues, state), secret=True):
            save("secret", secret)
    else:
        save("secret", token_urlsafe(32))  # before the league takes it, or it could be lost
        say(f"Made one. Keep a private copy of {ENV_FILE.absolute()}, which holds it.", "green")
    if state.memory and not state.secret:
        LeagueService(book, load_environment()).transact(actions.take_first_secret)
        say("The league uses it from now on. Any other computer that runs the league needs it too.")


def _the_leagues(state: State, typed: str) -> str:
    secret = typed.removeprefix("COMMISH_SECRET=").strip("'\"")
    if secret and fingerprint(secret, state.seed) != state.secret:
        raise CommishError("That is not this league's secret.")
    return secret
