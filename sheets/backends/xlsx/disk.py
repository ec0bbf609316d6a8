"""Read a workbook's bytes from disk, and replace them atomically."""

import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from config.errors import CommishError, UnavailableError
from sheets import limits
from sheets.backends.xlsx.content import Content

SUFFIXES = (".xlsx", ".xlsm")  # the second has macros

_SAVE_AS = "Open it in your spreadsheet program and save it as an Excel workbook (.xlsx)."
_PIECE = 1 << 18  # bytes
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # an encrypted workbook, or an .xls
# What zipfile, the XML parsers (a SyntaxError) and our lookups raise on a file that is amiss.
_PARSE_ERRORS = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    SyntaxError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
)


class OpenElsewhereError(UnavailableError):
    """A spreadsheet program has the file open, and its next save would undo ours."""


def check_present(path: Path, name: str) -> None:
    """Raise CommishError unless the path is an existing .xlsx file."""
    with _explain_os_errors(f"Cannot read {name}", "Check the name, and that you may open it."):
        if path.is_dir():
            raise CommishError(f"{name} is a folder. Name the league's .xlsx file instead.")
        if not path.exists():
            raise CommishError(
                f"There is no file called {name}. Give the path of an .xlsx file, or the address "
                "of a Google Sheet."
            )
    if path.suffix.lower() not in SUFFIXES:
        raise CommishError(f"{name} is not an .xlsx file. {_SAVE_AS}")


def check_free(path: Path, name: str) -> None:
    """Raise CommishError unless a new .xlsx file can be made at the path."""
    with _explain_os_errors(f"Cannot make {name}", "Choose another name or folder."):
        if path.exists():
            raise CommishError(f"{name} already exists, and is kept. Choose another name.")
        if path.suffix.lower() != ".xlsx":
            raise CommishError(f"A new league's file must end in .xlsx, and {name} does not.")
        if not path.parent.is_dir():
            raise CommishError(f"Cannot make {name}: there is no folder {path.parent}.")


def check_writable(path: Path, name: str) -> None:
    """Raise CommishError if the file is read-only, or open in a spreadsheet program."""
    lock_files = {"Excel": f"~${path.name}", "LibreOffice": f".~lock.{path.name}#"}
    for program, lock_file in lock_files.items():
        if path.with_name(lock_file).exists():
            raise OpenElsewhereError(
                f"{name} is open in {program}, whose next save would undo the league's changes. "
                f"Close it and try again. If it is not open, delete the hidden file {lock_file} "
                "beside it."
            )
    if path.exists() and not os.access(path, os.W_OK):
        raise CommishError(f"{name} is read-only. Allow writing to it, or work on a copy.")


def read(path: Path, name: str) -> Content:
    """Return the file's bytes, having checked that it is a workbook within the size limit."""
    check_present(path, name)
    with _explain_os_errors(f"Cannot read {name}", "Check that you may open it."):
        limits.check_size(name, path.stat().st_size)
        stored = path.read_bytes()
    if stored.startswith(_OLE_SIGNATURE):
        raise CommishError(
            f"{name} has a password, or is an old .xls file under a new name. "
            "Save it as an Excel workbook (.xlsx) with no password."
        )
    content = Content([stored])
    with explain_parse_errors(name):
        limits.check_size(name, unzipped_size(content))
    return content


def holds(path: Path, name: str, content: Content) -> bool:
    """Return whether the file has exactly these bytes, without making a second copy of them."""
    check_present(path, name)
    expected = content.open()
    with (
        _explain_os_errors(f"Cannot read {name}", "Check that you may open it."),
        path.open("rb") as file,
    ):
        starts = range(0, len(content) + 1, _PIECE)
        return all(file.read(_PIECE) == expected.read(_PIECE) for _ in starts)


def unzipped_size(content: Content) -> int:
    return sum(part.file_size for part in ZipFile(content.open()).infolist())


@contextmanager
def explain_parse_errors(name: str) -> Iterator[None]:
    """Turn any parser's exception into one message."""
    try:
        yield
    except _PARSE_ERRORS as error:
        raise CommishError(f"{name} is damaged, or is not really a workbook. {_SAVE_AS}") from error


def replace(path: Path, name: str, content: Content, *, last_check: Callable[[], None]) -> None:
    """Replace the file atomically, calling `last_check` just before the rename.

    Whatever happens, the path holds the old file or the new one. The caller holds the lock.
    """
    temporary = path.with_name(f".{path.name}.saving")
    with _explain_os_errors(
        f"Cannot save {name}", "It is unchanged. Check the disk's room and permissions."
    ):
        try:
            temporary.unlink(missing_ok=True)  # left by a run that was killed
            _write_new(temporary, content, like=path)
            last_check()
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def save_dated_copy(path: Path, content: Content) -> Path:
    """Save a backup beside the file, under a name with today's date, and return its path."""
    stem = f"{path.stem} before Commish {datetime.now().astimezone():%Y-%m-%d}"
    names = (path.with_stem(stem if n == 1 else f"{stem} ({n})") for n in count(1))
    copy = next(name for name in names if not name.exists())
    replace(copy, str(copy), content, last_check=lambda: None)
    shutil.copymode(path, copy)
    return copy


def _write_new(path: Path, content: Content, *, like: Path) -> None:
    with path.open("xb") as file:
        if like.exists():
            shutil.copymode(like, path)
            if hasattr(os, "chown"):
                with suppress(PermissionError):  # only an administrator may give a file away
                    os.chown(path, like.stat().st_uid, like.stat().st_gid)
        file.writelines(content)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make the rename outlast a power cut, on systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explain_os_errors(failure: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommishError(f"{failure}: {error.strerror}. {remedy}") from None
