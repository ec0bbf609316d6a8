"""The errors that a user can cause or fix. Anything else is a bug."""


class CommishError(Exception):
    """A fault in the league or a service. The message says where it is and how to fix it."""


class UnavailableError(CommishError):
    """A service is busy or out of reach. Nothing needs fixing, and a later try may work."""
