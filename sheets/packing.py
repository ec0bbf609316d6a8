"""JSON that is compressed into the text of a cell."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

DAMAGE = (LookupError, TypeError, ValueError, zlib.error)  # zlib checks its own checksum

_LEVEL = 3  # nearly as small as the default, in a third of the time


def pack(
    document: object, default: Callable[[Any], object] | None = None, level: int = _LEVEL
) -> str:
    """Return a document as compressed text. `default` converts what JSON cannot hold."""
    text = json.dumps(document, separators=(",", ":"), default=default)
    return b64encode(zlib.compress(text.encode(), level)).decode()


def unpack(text: str) -> Any:
    """Return the document in packed text, or raise one of `DAMAGE` if that has been edited."""
    return json.loads(zlib.decompress(b64decode(text)))
