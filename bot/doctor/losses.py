"""Find what a file holds that no save would keep. Importing this module loads openpyxl."""

from sheets.backends.xlsx import XlsxBook
from sheets.backends.xlsx.losses import WouldLoseError
from sheets.book import Book
from sheets.problems import Problem


def loss_problems(book: Book) -> list[Problem]:
    """Return an error if saving the book would lose or alter anything, though it reads well."""
    try:
        if isinstance(book, XlsxBook):
            book.check_losses()
    except WouldLoseError as error:
        return [Problem(level="error", message=str(error))]
    return []
