"""The manual names everything that the product has, and its links lead somewhere."""

import re

import pytest
from typer.main import get_command

from bot.cli.app import app
from bot.discord.commands import all_commands
from config.settings import Settings
from testing.paths import ROOT

PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
}


def anchors(text):
    """Return the anchor that GitHub gives each heading of a page."""
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_command_and_setting_is_listed():
    page = PAGES[ROOT / "docs/guide/run-a-season.md"]
    assert [name for name in get_command(app).commands if f"`{name}`" not in page] == []
    settings = Settings.model_fields.items()
    rows = {key: rf"\| `{key}` \|.*\| {re.escape(field.description)} \|" for key, field in settings}
    assert [key for key, row in rows.items() if not re.search(row, page)] == []


def test_every_slash_command_is_listed():
    manual = "".join(PAGES.values())
    commands = [command for each in all_commands() for command in getattr(each, "commands", [each])]
    patterns = [f"`(/{each.qualified_name}|{each.name})[` ]" for each in commands]
    assert [pattern for pattern in patterns if not re.search(pattern, manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        linked = (page.parent / target).resolve() if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked.read_text(encoding="utf-8")), anchor
