"""A command that Commish suggests can be typed just as it is printed."""

import shlex

import pytest

from bot.cli.suggestions import with_book_name


def draft(commish, book):
    """Start a draft, and return the words of the command that is suggested for the first pick."""
    printed = commish("new", book, "--teams", 2, "--games", 4, "--draft", "--human", "Sam")
    [line] = [line for line in printed.splitlines() if "commish answer" in line]
    return shlex.split(line.replace("ANSWER", "yes"))[1:]


@pytest.mark.parametrize("book", ["league.xlsx", "Pat's $5 league.xlsx"])
def test_it_names_the_book_that_was_given(commish, book):
    words = draft(commish, book)
    assert words[1] == book
    assert "You drafted" in commish(*words)
    assert with_book_name("commish status BOOK") == "commish status BOOK"


def test_it_leaves_out_the_book_that_the_environment_names(commish, monkeypatch):
    monkeypatch.setenv("COMMISH_BOOK", "league.xlsx")
    assert draft(commish, "league.xlsx")[1].startswith("pick-")


def test_an_error_names_the_book_too(commish, workbook):
    book = workbook("small")
    assert f"commish adopt {shlex.quote(str(book))}" in commish("advance", book, code=1)


def test_a_command_typed_in_the_wrong_folder_says_where_to_go(commish):
    assert "the folder where you ran `commish init`" in commish("status", code=2)
