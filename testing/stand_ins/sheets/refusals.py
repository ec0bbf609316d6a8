"""Google's error replies."""


class RefusalError(Exception):
    def __init__(self, message, code=400, status="INVALID_ARGUMENT", details=None):
        super().__init__(message)
        self.message, self.code, self.status, self.details = message, code, status, details

    def body(self):
        error = {"code": self.code, "message": self.message, "status": self.status}
        return {"error": error | ({"details": self.details} if self.details else {})}


class NotModelledError(RefusalError):
    """Google might do this, but the stand-in cannot say how."""

    def __init__(self, what):
        super().__init__(f"The stand-in does not model {what}.", status="UNIMPLEMENTED")


def only(fields, *modelled):
    if others := set(fields) - set(modelled):
        raise NotModelledError(", ".join(sorted(others)))


def error_info(reason):
    return [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}]
