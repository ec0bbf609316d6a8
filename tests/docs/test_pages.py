"""The reference is up to date, the commands that the manual quotes exist, and its links work."""

import re

from config.environment import Environment
from config.steps import PHASES
from testing.paths import ROOT
from tests.docs.pages import PAGES, blocks
from tools.manual import reference


def links(page):
    """Yield the file and the anchor of each link and picture that stays in the repository."""
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', PAGES[page]):
        yield (page.parent / target).resolve() if target else page, anchor


def anchors(page):
    """Return the anchor that GitHub gives each heading of a page."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def quoted(page, start):
    """Return each code span, and each line of a shell block, that starts like this."""
    lines = [line for language, lines in blocks(page) if language == "sh" for line in lines]
    spans = re.findall("`([^`]+)`", re.sub("```.*?```", "", PAGES[page], flags=re.DOTALL))
    return [" ".join(each.split()) for each in (*lines, *spans) if each.startswith(start)]


def test_the_reference_is_up_to_date():
    stale = [page.name for page, text in reference.pages().items() if text != PAGES[page]]
    assert stale == [], "run: make reference"


def test_every_variable_that_a_user_sets_is_described():
    hidden = [name for name, field in Environment.model_fields.items() if not field.description]
    assert hidden == ["only_server"]


def test_the_guide_names_every_phase():
    page = PAGES[ROOT / "docs/guide/run-a-season.md"]
    assert [phase for phase in PHASES if f"`{phase}`" not in page] == []


def test_quoted_commands_exist_and_take_their_options():
    options = {"commish": {"--version"}, "commish history": set(), "commish import": set()}
    for context in reference.terminal_commands():
        names = (
            name for each in context.command.params for name in each.opts + each.secondary_opts
        )
        options[context.command_path] = set(names)

    def exists(line):
        name = max((each for each in options if f"{line} ".startswith(f"{each} ")), key=len)
        is_group = any(each.startswith(f"{name} ") for each in options)
        if is_group and re.match(" [a-z]", line.removeprefix(name)):
            return False
        return set(re.findall(r"--[\w-]+", line)) <= {"--help", *options[name]}

    wrong = [(page.name, x) for page in PAGES for x in quoted(page, "commish ") if not exists(x)]
    assert wrong == []


def test_slash_commands_in_the_guide_and_the_reference_exist():
    names = {f"/{each.qualified_name}" for each in reference.slash_commands()}
    names |= {name.split()[0] for name in names}
    pages = [page for page in PAGES if page.parent.name in ("guide", "reference", "games")]
    spans = "\n".join(span for page in pages for span in quoted(page, "/"))
    used = set(re.findall(r"^/\S+(?: [a-z-]+(?!\S))?", spans, re.MULTILINE))
    assert used - names == set()


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_a_link_leads_to_every_page_and_picture():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert {*PAGES, *(ROOT / "docs" / "pictures").iterdir()} - linked == set()


def test_the_pages_that_the_source_names_exist():
    folders = ("benchmarks", "bot", "config", "deploy", "engine", "sheets")
    kinds = (".py", ".toml", ".service", ".yaml")
    files = [path for each in folders for path in (ROOT / each).rglob("*") if path.suffix in kinds]
    named = {name for path in files for name in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())}
    assert named
    assert [name for name in named if not (ROOT / name.decode()).exists()] == []
