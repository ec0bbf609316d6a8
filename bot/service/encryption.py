"""What COMMISH_SECRET protects: the dice, and GMs' answers while others are still choosing."""

from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import blake2b
from typing import TYPE_CHECKING

from config.errors import CommishError
from engine.model.decisions import Decision

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

_SEALED = "sealed:"
_PADDED = 128  # so that the length does not tell a yes from a no


class WrongSecretError(CommishError):
    def __init__(self, secret: str) -> None:
        found = "is not the one that this league uses" if secret else "is not set"
        super().__init__(
            f"COMMISH_SECRET {found}, so the dice would come out differently. Put the "
            "league's own back, or accept the change with: commish resume BOOK"
        )


def fingerprint(secret: str, seed: str) -> str:
    """Tells one secret from another, and gives neither away."""
    return secret and blake2b(f"fingerprint\0{seed}\0{secret}".encode(), digest_size=8).hexdigest()


def is_sealed(decision: Decision) -> bool:
    return (decision.answer or "").startswith(_SEALED)


def sealed(decision: Decision, secret: str, when: str) -> Decision:
    """`when` tells this window from others, so that a repeated answer does not look the same."""
    if not secret or decision.team is None or decision.answer is None or is_sealed(decision):
        return decision
    plain = decision.answer.encode()
    plain = plain.ljust((len(plain) // _PADDED + 1) * _PADDED)
    hidden = _cipher(secret).encrypt(plain, [f"{when} {decision.id}".encode()])
    return replace(decision, answer=f"{_SEALED}{when}:{b64encode(hidden).decode()}")


def unsealed(decision: Decision, secret: str) -> Decision:
    """One that this secret does not open stays sealed."""
    if not secret or not is_sealed(decision):
        return decision
    from cryptography.exceptions import InvalidTag

    when, _, hidden = str(decision.answer).removeprefix(_SEALED).rpartition(":")
    try:
        plain = _cipher(secret).decrypt(b64decode(hidden), [f"{when} {decision.id}".encode()])
    except (InvalidTag, ValueError):
        return decision
    return replace(decision, answer=plain.decode().rstrip())


def reopened(decision: Decision) -> Decision:
    """Without an answer that can no longer be unsealed."""
    return replace(decision, answer=None, deadline=None) if is_sealed(decision) else decision


def _cipher(secret: str) -> "AESSIV":
    """AES-SIV needs no random number, so an unchanged answer leaves its cell unchanged."""
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

    return AESSIV(blake2b(f"answers\0{secret}".encode()).digest())
