"""The parts of a workbook's archive, and the relationships between them (ECMA-376, part 2)."""

import posixpath
from itertools import count
from urllib.parse import unquote

from sheets import limits
from sheets.backends.xlsx.archive import Archive
from sheets.backends.xlsx.content import Content
from sheets.backends.xlsx.elements import Element, add, parse, serialize

ROOT = ""  # the package itself, which has relationships as a part does
SPREADSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"
CONTENT_TYPES = "[Content_Types].xml"

_NO_LINKS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'


class Package:
    """An archive's parts as XML trees. Those that have been changed are written by `save`."""

    def __init__(self, content: Content, name: str) -> None:
        self.archive, self.name = Archive(content), name
        limits.check_part_count(name, len(self.archive))
        self._trees: dict[str, tuple[Element, bytes | None]] = {}  # each with its XML as it was

    def tree(self, part: str) -> Element:
        if part not in self._trees:
            limits.check_part(self.name, part, self.archive.info(part).file_size)
            xml, is_vml = self.archive.read(part), part.lower().endswith(".vml")
            # Excel writes the text of a button as HTML.
            root = parse(xml.replace(b"<br>", b"<br/>") if is_vml else xml, recover=is_vml)
            self._trees[part] = root, serialize(root)
        return self._trees[part][0]

    def links(self, owner: str) -> Element:
        """Return a part's relationships."""
        part = _links_part(owner)
        if part not in self._trees and part not in self.archive:
            self._trees[part] = (root := parse(_NO_LINKS)), serialize(root)
        return self.tree(part)

    def related(self, owner: str, kind: str | None = None) -> dict[str, str]:
        """Return by id the parts that one refers to, or only those of a kind such as "table"."""
        folder = posixpath.join("/", posixpath.dirname(owner))
        return {
            link.attrib["Id"]: posixpath.normpath(
                posixpath.join(folder, unquote(link.attrib["Target"]))
            )[1:]
            for link in self.links(owner)
            if kind in (None, link.attrib["Type"].rpartition("/")[2])
            if link.get("TargetMode") != "External"
        }

    def first_related(self, owner: str, kind: str) -> str | None:
        """Return the first part of a kind that one refers to, unless the archive lacks it."""
        parts = self.related(owner, kind).values()
        return next((part for part in parts if part in self.archive or part in self._trees), None)

    def link(self, owner: str, link_type: str, target: str, mode: str | None = None) -> str:
        """Add a relationship, and return its id."""
        links = self.links(owner)
        taken = {link.get("Id") for link in links}
        link_id = next(new for n in count(len(taken) + 1) if (new := f"rId{n}") not in taken)
        add(links, "Relationship", Id=link_id, Type=link_type, Target=target, TargetMode=mode)
        return link_id

    def unlink(self, owner: str, link_id: str) -> None:
        links = self.links(owner)
        links[:] = [link for link in links if link.get("Id") != link_id]

    def add_part(
        self, owner: str, link_type: str, pattern: str, content_type: str, xml: str
    ) -> tuple[str, str]:
        """Add a part under the first free name of a pattern. Return its link's id and name."""
        names = map(pattern.format, count(1))
        part = next(name for name in names if name not in self.archive and name not in self._trees)
        self._trees[part] = parse(xml.encode()), None
        add(self.tree(CONTENT_TYPES), "Override", PartName=f"/{part}", ContentType=content_type)
        target = posixpath.relpath(f"/{part}", f"/{posixpath.dirname(owner)}")
        return self.link(owner, link_type, target), part

    def take_xml(self, part: str) -> bytes:
        """Return a part's XML, for a caller who will write it to the archive."""
        if part in self._trees:
            self.archive.write(part, [xml := serialize(self._trees.pop(part)[0])])
            return xml
        return self.archive.read(part)

    def remove_part(self, owner: str, link_id: str) -> None:
        part = self.related(owner)[link_id]
        self.unlink(owner, link_id)
        types = self.tree(CONTENT_TYPES)
        types[:] = [
            each for each in types if each.get("PartName", "").lower() != f"/{part}".lower()
        ]
        for name in (part, _links_part(part)):
            self.archive.remove(name)
            self._trees.pop(name, None)

    def save(self) -> Content:
        for part, (root, before) in self._trees.items():
            if (xml := serialize(root)) != before:
                self.archive.write(part, [xml])
        return self.archive.to_content()


def _links_part(owner: str) -> str:
    folder, name = posixpath.split(owner)
    return posixpath.join(folder, "_rels", f"{name}.rels")
