"""The errors that a user can cause or mend. Anything else is a bug."""


class CommishError(Exception):
    """Something is wrong with the league or a service; the message says where and how to mend it."""


class UnavailableError(CommishError):
    """A service is busy or out of reach. Nothing needs mending, and a later try may work."""
