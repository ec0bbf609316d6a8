"""A league is stored in today's format, and then read by an imagined later release."""

import pytest

from bot.service import actions
from config.errors import CommishError
from sheets.bot_tabs import migrations, state, undo
from sheets.bot_tabs.migrations import Migration
from sheets.tabs import STATE
from testing.services import find_cell, founded_service, run


@pytest.fixture
def service():
    service = founded_service(2, games=4)
    run(service)
    return service


def release_with(monkeypatch, migration):
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, migration))
    monkeypatch.setattr(migrations, "FORMAT", migrations.FORMAT + 1)


def stored(service, name):
    row, _ = find_cell(service, STATE, name)
    return service.book.tabs[STATE][row, 2].value


def test_a_field_that_the_book_lacks_takes_its_default(service, monkeypatch):
    class LaterState(state.State):
        mascots: tuple[str, ...] = ("Otto",)

    league = service.read().league
    monkeypatch.setattr(state, "State", LaterState)
    assert (service.read().state.mascots, service.read().league) == (("Otto",), league)
    run(service)
    assert stored(service, "mascots") == '["Otto"]'


def test_a_migration_is_applied_on_reading_and_saved_by_the_next_commit(service, monkeypatch):
    old_format, seed = migrations.FORMAT, service.read().state.seed
    release_with(monkeypatch, Migration(state=lambda rows: rows | {"seed": rows["seed"] + "!"}))
    assert service.read().state.seed == f"{seed}!"
    assert stored(service, "format") == str(old_format)
    service.transact(actions.pause)
    assert stored(service, "format") == str(old_format + 1)
    assert service.read().state.seed == f"{seed}!"


def test_each_undo_record_is_migrated_from_the_format_that_wrote_it(service, monkeypatch):
    name = service.read().state.memory.name
    release_with(monkeypatch, Migration(memory=lambda old: old | {"name": old["name"] + "!"}))
    run(service)
    snapshot = service.read(actions.tabs_for_undo)
    records = [undo.read_record(snapshot.grid, slot) for slot in snapshot.state.undo]
    assert [record.memory.name for record in records] == [f"{name}!", f"{name}!"]


@pytest.mark.parametrize("name", ["format", "seed", "memory", "unsent"])
def test_a_deleted_row_is_refused_rather_than_defaulted(service, name):
    service.book.edit(STATE, find_cell(service, STATE, name), None)
    with pytest.raises(CommishError, match="has been edited"):
        service.read()


def test_a_note_typed_below_the_state_is_ignored(service):
    before = service.read().state
    service.book.edit(STATE, (60, 1), "Do not touch this tab")
    assert service.read().state == before
