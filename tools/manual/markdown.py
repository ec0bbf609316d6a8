"""Markdown tables, and the places in a page that generated text fills."""

from collections.abc import Iterable, Sequence
from pathlib import Path

_START = "<!-- python -m tools.manual writes the {} from here on. -->\n"
_END = "<!-- The generated part ends here. -->"


def filled(page: Path, **parts: str) -> str:
    """Return a page's text with each part in its place, between the two comments that mark it."""
    text = page.read_text(encoding="utf-8")
    for name, part in parts.items():
        before, start, rest = text.partition(_START.format(name))
        _, end, after = rest.partition(_END)
        if not end:
            raise ValueError(f"{page} has no place for the {name}")
        text = f"{before}{start}\n{part}\n\n{end}{after}"
    return text


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table, in which a bar in a cell's text stays in its cell."""
    lines = [headings, ["---"] * len(headings), *rows]
    escaped = ([cell.replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def code(text: object) -> str:
    """Return text as a code span, or nothing if it is empty."""
    return f"`{text}`" if text != "" else ""


def one_of(choices: Iterable[object]) -> str:
    """Return choices as code spans, with "or" before the last."""
    *others, last = map(code, choices)
    return f"{', '.join(others)} or {last}" if others else last
