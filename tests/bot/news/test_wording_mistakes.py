"""A mistake in config/news is caught, and named by its file and key."""

import re
from dataclasses import fields

import pytest

import bot.service.actions  # noqa: F401  (it imports every phase and action, and so their events)
from bot.news.line_picker import LinePicker
from bot.news.topics import outline_event
from bot.text import wording
from bot.text.templates import placeholders
from bot.text.wording import ShippedWordingError, dateline, file_of, phrases, story_wordings
from config.steps import Step
from engine.events import Event, PlayerEvent
from engine.model.league import League
from testing.paths import ROOT


def event_classes(base=Event):
    for each in base.__subclasses__():
        if hasattr(each, "kind"):
            yield each
        yield from event_classes(each)


def test_every_table_is_for_a_kind_of_event_or_a_story_that_the_news_asks_for():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "bot/news").rglob("*.py"))
    known = {each.kind for each in event_classes()} | set(re.findall(r'"(\w+)[".]', source))
    for key in story_wordings():
        assert key.partition(".")[0] in known, f"{file_of(key)}: [{key}] is no event's `kind`."


def test_an_event_with_no_function_of_its_own_supplies_every_placeholder():
    # By name, because `slots=True` leaves a discarded twin of each class among the subclasses.
    registered = {each.__name__ for each in outline_event.registry}
    for event in event_classes():
        if event.__name__ in registered or not (story := story_wordings().get(event.kind)):
            continue
        offered = {"year", "team", "the_team", "club", *(field.name for field in fields(event))}
        if issubclass(event, PlayerEvent):
            offered |= {"who", "description", "surname", "age", "position", "profile"}
        for line in (*story.headlines, *story.details, story.log):
            unknown = placeholders(line) - offered
            assert not unknown, f"{file_of(event.kind)}: [{event.kind}] cannot use {unknown}."


@pytest.mark.parametrize("step", [*Step, None])
def test_every_step_is_worded(step):
    assert dateline(step, 2030, League(name="", year=2030, teams={}))


@pytest.fixture
def ship(monkeypatch):
    """A function that makes its tables the only wording, as camp.toml."""
    story_wordings.cache_clear()
    yield lambda **tables: monkeypatch.setattr(
        wording, "_wording_files", lambda: {"camp.toml": tables}
    )
    story_wordings.cache_clear()


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"headlines": ["{pwer} up"]}, "cannot use {pwer}. It can use {power}."),
        ({"headline": ["Up"]}, "takes `headlines`, `details`, `log` and `also`, not `headline`."),
        ({"headlines": "Up"}, "must have its `headlines` and `details` in lists."),
    ],
)
def test_a_mistake_in_a_story_names_its_file_and_key(ship, table, complaint):
    ship(camp_gain=table)
    with pytest.raises(ShippedWordingError) as mistake:
        LinePicker(2030).headline("camp_gain", {"power": "A"})
    assert str(mistake.value) == f"config/news/camp.toml: [camp_gain] {complaint}"


@pytest.mark.parametrize("table", [{"name": "x"}, {"name": "x", "dateline": "{yaer}"}])
def test_a_mistake_in_a_step_names_its_file_and_key(ship, table):
    ship(step={"half": table})
    with pytest.raises(ShippedWordingError, match=r"config/news/camp\.toml: \[step\.half\]"):
        dateline(Step.HALF, 2030, League(name="", year=2030, teams={}))


def test_every_phrase_that_the_news_names_exists():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "bot/news").rglob("*.py"))
    named = set(re.findall(r'"([a-z_]+\.[a-z_]+)"', source)) - story_wordings().keys()
    assert len(named) > 100
    parts = (key.split(".") for key in sorted(named))
    assert [(group, name) for group, name in parts if name not in phrases().get(group, ())] == []
    angles = set(re.findall(r'angle="(\w+)"', source))
    assert angles <= phrases()["angle"].keys()
