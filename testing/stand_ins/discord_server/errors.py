"""Discord's error replies."""


class DiscordApiError(Exception):
    """An error reply: its HTTP status, and Discord's own code and message."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class InvalidBodyError(DiscordApiError):
    """A request body that breaks a limit or the schema."""

    def __init__(self, why):
        super().__init__(400, 50035, f"Invalid Form Body: {why}")


class DiscordNotModeledError(DiscordApiError):
    """A request that Discord might accept, but that the stand-in does not model."""

    def __init__(self, what):
        super().__init__(400, 0, f"The stand-in does not model {what}.")


def require_modeled(fields, *modeled):
    """Refuse a request that has any field beyond the `modeled` ones."""
    if others := set(fields) - set(modeled):
        raise DiscordNotModeledError(", ".join(sorted(others)))


def find_or_404(items, key, code, name):
    """Return `items[key]`, or refuse the request with Discord's "Unknown `name`"."""
    if key not in items:
        raise DiscordApiError(404, code, f"Unknown {name}")
    return items[key]
