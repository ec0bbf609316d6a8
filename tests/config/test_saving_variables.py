"""Saving variables to `.env`, and reading them back."""

import pytest

from config.environment import ENV_FILE, load_environment, save_variable
from config.errors import CommishError


@pytest.mark.parametrize("value", [r"C:\new\O'Dell #1.xlsx", '{"key": "a\\nb"}', "Río.xlsx"])
def test_a_value_comes_back_as_it_was_saved(value):
    save_variable("book", value)
    assert load_environment().book == value


def test_a_file_saved_by_notepad_can_be_read_and_changed():
    ENV_FILE.write_text("COMMISH_BOOK=old.xlsx\r\nCOMMISH_SECRET=kept\r\n", "utf-8-sig")
    assert load_environment().book == "old.xlsx"
    save_variable("book", "new.xlsx")
    env = load_environment()
    assert (env.book, env.secret.get_secret_value()) == ("new.xlsx", "kept")


def test_a_file_in_another_encoding_gets_its_remedy():
    ENV_FILE.write_text("COMMISH_BOOK=old.xlsx", "utf-16")
    with pytest.raises(CommishError, match="as UTF-8"):
        load_environment()
