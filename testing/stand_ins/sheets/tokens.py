"""Google's token service: a signed JWT goes in, and an access token comes out."""

from functools import cache
from secrets import token_hex

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)
from google.auth import jwt

ACCOUNT = "commish@stand-in.iam.gserviceaccount.com"
_AUDIENCE = "https://oauth2.googleapis.com/token"
_SCOPE = "https://www.googleapis.com/auth/spreadsheets"
_GRANT = "urn:ietf:params:oauth:grant-type:jwt-bearer"


@cache
def _key_pair():
    """Return a private and a public key. They guard nothing, so they are short and quick."""
    key = rsa.generate_private_key(65537, 1024)
    return (
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
        key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
    )


class TokenService:
    """The service account's key, and the access tokens that have been issued for it."""

    def __init__(self, uri):
        self.key = {
            "type": "service_account",
            "project_id": "stand-in",
            "private_key_id": token_hex(20),
            "private_key": _key_pair()[0],
            "client_email": ACCOUNT,
            "token_uri": uri,
        }
        self.valid = set()
        self.key_revoked = False

    def expire(self):
        """Invalidate every token issued so far."""
        self.valid.clear()

    def exchange(self, form):
        """Trade a signed JWT for an access token. Return the status and body of the reply."""
        try:
            claims = jwt.decode(form["assertion"][0], _key_pair()[1], audience=_AUDIENCE)
        except (KeyError, ValueError):
            claims = {}
        if self.key_revoked or claims.get("iss") != ACCOUNT or form.get("grant_type") != [_GRANT]:
            return 400, {"error": "invalid_grant", "error_description": "Invalid JWT Signature."}
        if claims.get("scope") != _SCOPE:
            return 400, {"error": "invalid_scope", "error_description": "Only Sheets is modeled."}
        token = f"ya29.{token_hex(16)}"
        self.valid.add(token)
        return 200, {"access_token": token, "expires_in": 3599, "token_type": "Bearer"}
