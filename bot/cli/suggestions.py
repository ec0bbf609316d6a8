"""Put the league's own name in the commands that Commish suggests, so that they can be copied."""

import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from config.environment import Environment

_PLACEHOLDER = " BOOK"
_SUGGESTION = re.compile(rf"(\bcommish [a-z-]+){_PLACEHOLDER}\b")
_book_argument = ContextVar("book_argument", default=_PLACEHOLDER)


@contextmanager
def one_command() -> Iterator[None]:
    """Forget, when a command ends, which book it used."""
    token = _book_argument.set(_PLACEHOLDER)
    try:
        yield
    finally:
        _book_argument.reset(token)


def remember_book(name: str, env: Environment) -> None:
    """Note the book that this command uses. COMMISH_BOOK does not have to be typed."""
    _book_argument.set("" if name == env.book else f" {shlex.quote(name)}")


def with_book_name(text: str) -> str:
    """Return text with this command's book in place of BOOK in each suggested command."""
    return _SUGGESTION.sub(lambda found: found[1] + _book_argument.get(), text)
