"""Protect what openpyxl would spoil in a tab's XML, and restore it after the save."""

import re

_UNDERSCORE = b"x005F_"  # openpyxl drops these letters from any text that it reads
_PROTECTED_UNDERSCORE = (
    "x005F\ufdd0_".encode()
)  # Unicode keeps that character for a program's own use
_FITTED_ROW = re.compile(rb'(<row\b(?![^>]*customHeight="(?:1|true)")[^>]* ht=")')
_MARKED_ROW = re.compile(rb'(<row [^>]* ht=")-([^>]*) customHeight="1"')
_BLANK_TEXT = re.compile(rb"<t>(?=\s+</t>)")


def protect_xml(xml: bytes) -> bytes:
    """Escape the text and row heights that openpyxl would change.

    openpyxl fixes every height, so a minus sign marks those that follow their text.
    """
    return _FITTED_ROW.sub(rb"\1-", xml).replace(_UNDERSCORE, _PROTECTED_UNDERSCORE)


def restore_xml(xml: bytes) -> bytes:
    """Undo `protect_xml` in a tab that openpyxl has written."""
    xml = _MARKED_ROW.sub(rb"\1\2", xml).replace(_PROTECTED_UNDERSCORE, _UNDERSCORE)
    # Or Excel would ignore a text of spaces alone, such as the gap between two fonts.
    return _BLANK_TEXT.sub(b'<t xml:space="preserve">', xml)
