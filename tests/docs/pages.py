"""The manual's pages, and their blocks of code."""

import re
from textwrap import dedent

from testing.paths import ROOT

GUIDE = sorted((ROOT / "docs" / "guide").glob("*.md"))
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md")))
}


def blocks(page):
    """Return the language and the lines of each fenced block, in order."""
    found = re.findall(r"```(\w*)\n(.*?)```", PAGES[page], re.DOTALL)
    return [(language, dedent(text).splitlines()) for language, text in found]
