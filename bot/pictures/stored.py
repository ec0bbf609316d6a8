"""The base class of posts and of the pictures in them."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class StoredModel(BaseModel):
    """An immutable part of a post, which waits in the State tab until the post is sent.

    A field's stored key is its alias, or else its name.
    """

    model_config = ConfigDict(frozen=True, populate_by_name=True)

    def to_stored(self) -> dict[str, Any]:
        """Return the JSON that is stored, which `model_validate` reads back."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
