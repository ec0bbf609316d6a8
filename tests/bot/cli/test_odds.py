"""`commish odds` and `commish picture`."""

from pathlib import Path

import pytest


def test_odds_and_pictures_from_the_terminal(commish, workbook):
    book = workbook("midseason")
    saved = book.read_bytes()
    teams = commish("odds", book, "--json")["teams"]
    assert sum(team["title"] for team in teams) == pytest.approx(1, abs=0.001)
    assert "Saved odds.png" in commish("picture", book, "--of", "odds")
    assert Path("odds.png").read_bytes().startswith(b"\x89PNG")
    assert "ends with .png" in commish("picture", book, "--to", book, code=1)
    assert book.read_bytes() == saved


def test_what_a_signing_would_do(commish, workbook):
    book = workbook("clean")
    agent = commish("export", book)["free_agents"][0]["name"]
    output = commish("odds", book, "--sign", "otters", agent)
    assert f"If Port Alder Otters sign {agent}" in output
    assert "is not a player" in commish("odds", book, "--trade", "Nobody", agent, code=1)
