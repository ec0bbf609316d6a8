"""A lock that admits one writer at a time on this machine, whether thread or process."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from config.errors import CommishError, UnavailableError

TIMEOUT_SECONDS = 60.0


class WriterLock:
    """A reentrant file lock on one book. The system releases it when a process dies."""

    def __init__(self, path: Path, book_name: str) -> None:
        self._lock = FileLock(path)
        self._book_name = book_name

    @contextmanager
    def held(self) -> Iterator[None]:
        """Hold the lock, or raise UnavailableError if another writer keeps it too long."""
        try:
            self._lock.acquire(timeout=TIMEOUT_SECONDS)
        except Timeout:
            raise UnavailableError(
                f"Another run of Commish is working on {self._book_name}. "
                "Try again when it has finished."
            ) from None
        except OSError as error:
            raise CommishError(
                f"Cannot work on {self._book_name}: {error.strerror}. Check that you may write "
                f"in {Path(self._lock.lock_file).parent}, and that its disk has room."
            ) from None
        try:
            yield
        finally:
            if self._lock.lock_counter == 1:
                # Removed while still held: filelock then sends a waiter to a fresh file.
                with suppress(OSError):  # Windows refuses, and filelock removes it there
                    Path(self._lock.lock_file).unlink()
            self._lock.release()
