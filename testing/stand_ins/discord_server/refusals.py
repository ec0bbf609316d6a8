"""Discord's error replies."""


class RefusalError(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class InvalidBodyError(RefusalError):
    def __init__(self, why):
        super().__init__(400, 50035, f"Invalid Form Body: {why}")


class NotModelledError(RefusalError):
    """Discord might do this, but the stand-in cannot say how."""

    def __init__(self, what):
        super().__init__(400, 0, f"The stand-in does not model {what}.")


def only(fields, *modelled):
    if others := set(fields) - set(modelled):
        raise NotModelledError(", ".join(sorted(others)))


def known(things, key, code, name):
    if key not in things:
        raise RefusalError(404, code, f"Unknown {name}")
    return things[key]
