"""Split a long answer into pages, each of which fits in one Discord message with nothing cut."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from bot.messages.embeds import aside_line, escaped_length, fits, utf16_length
from bot.messages.posts import Embed, EmbedField, Post

_T = TypeVar("_T")

_MAX_LINES, _MAX_FIELDS = 25, 12  # about two screens of a phone
_MAX_TEXT, _MAX_FIELD_TEXT, _MAX_FIELDS_TEXT = 4000, 1024, 5000  # within Discord's limits


def paginate(post: Post) -> list[Post]:
    """Return the post as one page or more. An embed that is split goes on under the same title."""
    pages: list[list[Embed]] = [[]]
    for embed in post.embeds:
        first, *rest = _split(embed)
        if pages[-1] and not fits(Post(embeds=(*pages[-1], first))):
            pages.append([])
        pages[-1].append(first)
        pages += ([part] for part in rest)
    return [post.model_copy(update={"embeds": tuple(page)}) for page in pages]


def _split(embed: Embed) -> list[Embed]:
    texts = _split_text(embed.text, _room_beside(embed.aside, _MAX_TEXT), _MAX_LINES)
    tables = _split_table(embed.table)
    fields = [part for item in embed.items for part in _split_field(item)]
    groups = _pack(fields, _field_size, _MAX_FIELDS_TEXT, _MAX_FIELDS)
    whole = embed.model_copy(update={"items": tuple(fields)})
    is_short = max(len(texts), len(tables), len(groups)) <= 1
    if is_short and _fits_a_page(whole):
        return [whole]
    blank = Embed(title=embed.title, color=embed.color, footer=embed.footer)
    contents: list[dict[str, Any]] = [
        *({"text": text} for text in texts),
        *({"table": table} for table in tables),
        *({"items": tuple(group)} for group in groups),
    ]
    contents[max(len(texts) - 1, 0)]["aside"] = embed.aside
    if len(texts) == 1 and len(contents) > 1:  # an introduction would be a page of nothing
        joined = contents[0] | contents[1]
        if _fits_a_page(blank.model_copy(update=joined)):
            contents[:2] = [joined]
    contents[0]["picture"] = embed.picture
    return [blank.model_copy(update=content) for content in contents]


def _split_field(item: EmbedField) -> list[EmbedField]:
    """Split a field whose text is too long. Its aside stays under the last part."""
    *first, last = _split_text(item.detail, _room_beside(item.aside, _MAX_FIELD_TEXT)) or [""]
    parts = [EmbedField(headline=item.headline, detail=detail) for detail in first]
    return [*parts, item.model_copy(update={"detail": last})]


def _room_beside(aside: str, limit: int) -> int:
    return limit - utf16_length(aside_line(aside, limit))


def _fits_a_page(embed: Embed) -> bool:
    room = _room_beside(embed.aside, _MAX_TEXT)
    has_room = escaped_length(embed.text) + utf16_length(embed.table) <= room
    return has_room and fits(Post(embeds=(embed,)))


def _split_text(text: str, room: int, most_lines: int | None = None) -> list[str]:
    """Split text between its lines, or between the words of a line that is too long by itself."""
    lines = [
        " ".join(words)
        for line in text.splitlines()
        for words in _pack(line.split(" "), escaped_length, room)
    ]
    return ["\n".join(group) for group in _pack(lines, escaped_length, room, most_lines)]


def _split_table(table: str) -> list[str]:
    """Split a table at its blank lines where that is enough, and otherwise between rows."""
    blocks = [
        "\n".join(rows) + "\n"
        for block in table.split("\n\n")
        for rows in _pack(block.splitlines(), utf16_length, _MAX_TEXT)
    ]
    return ["\n".join(group).rstrip("\n") for group in _pack(blocks, utf16_length, _MAX_TEXT)]


def _field_size(field: EmbedField) -> int:
    return sum(map(escaped_length, (field.headline, field.detail, field.aside)))


def _pack(
    items: Iterable[_T], size_of: Callable[[_T], int], room: int, most: int | None = None
) -> list[list[_T]]:
    """Group items in order, allowing one character between each and the next."""
    groups: list[list[_T]] = []
    used = 0
    for item in items:
        size = size_of(item) + 1
        if not groups or used + size > room or len(groups[-1]) == most:
            groups.append([])
            used = 0
        groups[-1].append(item)
        used += size
    return groups
