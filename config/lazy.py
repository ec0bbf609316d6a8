"""Put off the import of a slow module until it is first used.

Write this under a module's other imports. mypy and import-linter follow the first branch, so the
module is checked like any other:

    if TYPE_CHECKING:
        from bot.views import odds
    else:
        odds = lazy_module("bot.views.odds")  # numpy
"""

from importlib import import_module
from types import ModuleType


class _LazyModule(ModuleType):
    """Hands each look-up to the real module.

    `importlib.util.LazyLoader` would do, but it is not thread-safe before Python 3.12.3.
    """

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self.__name__), name)


def lazy_module(name: str) -> ModuleType:
    """Return a proxy that imports the module when an attribute is read, on any thread."""
    return _LazyModule(name)


def preload(module: ModuleType) -> None:
    """Import a lazy module now, so that its first use does not wait."""
    import_module(module.__name__)
