"""The base class of posts and of the pictures in them."""

from pydantic import BaseModel, ConfigDict


class StoredModel(BaseModel):
    """An immutable part of a post, which waits in the State tab until the post is sent.

    Its field names are stored keys. A post's id is a digest of its repr, so a subclass may fix
    the name in its repr with a `title`, which keeps ids independent of the class's own name.
    """

    model_config = ConfigDict(frozen=True)

    def __repr_name__(self) -> str:
        return self.model_config.get("title") or type(self).__name__
