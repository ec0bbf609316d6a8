"""`commish why`: why something did or did not happen. Nothing is written to the book."""

from typing import Annotated

import typer

from bot.cli.books import open_service
from bot.cli.parameters import split_words_after_book
from bot.cli.posts import show_embeds
from bot.service.archive import read_stories
from bot.service.snapshot import NotAdoptedError
from bot.service.why import answer_why
from sheets.bot_tabs.rolls import read_rolls


def why(words: Annotated[list[str], typer.Argument(metavar="[BOOK] WORDS")]) -> None:
    """Why something did or did not happen. Give a name and a subject: Owls trade."""
    name, question = split_words_after_book(words)
    service = open_service(name)
    if not (snapshot := service.read()).adopted:
        raise NotAdoptedError
    with (book := service.retitled_book).lock():
        stories = read_stories(book)
    show_embeds(answer_why(" ".join(question), read_rolls(book, snapshot.state), stories))
