"""Google's error replies."""


class SheetsApiError(Exception):
    """An error reply, in the form that Google's APIs share."""

    def __init__(self, message, code=400, status="INVALID_ARGUMENT", details=None):
        super().__init__(message)
        self.message, self.code, self.status, self.details = message, code, status, details

    def body(self):
        error = {"code": self.code, "message": self.message, "status": self.status}
        return {"error": error | ({"details": self.details} if self.details else {})}


class SheetsNotModeledError(SheetsApiError):
    """A request that Google might accept, but that the stand-in does not model."""

    def __init__(self, what):
        super().__init__(f"The stand-in does not model {what}.", status="UNIMPLEMENTED")


def require_modeled(fields, *modeled):
    """Refuse a request that has any field beyond the `modeled` ones."""
    if others := set(fields) - set(modeled):
        raise SheetsNotModeledError(", ".join(sorted(others)))


def error_info(reason):
    """Return the `details` of an error that gives a machine-readable reason."""
    return [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}]
