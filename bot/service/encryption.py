"""What COMMISH_SECRET protects: the dice, and GMs' answers while others are still choosing."""

from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import blake2b

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from config.errors import CommishError
from engine.model.decisions import Decision

_SEALED = "sealed:"
_BLOCK = 128  # answers are padded to this, so that the length does not tell a yes from a no


class WrongSecretError(CommishError):
    """COMMISH_SECRET is missing, or is not the league's."""

    def __init__(self, secret: str) -> None:
        found = "is not the one that this league uses" if secret else "is not set"
        super().__init__(
            f"COMMISH_SECRET {found}, so the dice would come out differently. Put the "
            "league's own back, or accept the change with: commish resume BOOK"
        )


def fingerprint(secret: str, seed: str) -> str:
    """Return a digest that tells one secret from another, and gives neither away."""
    if not secret:
        return ""
    return blake2b(f"fingerprint\0{seed}\0{secret}".encode(), digest_size=8).hexdigest()


def is_sealed(decision: Decision) -> bool:
    return (decision.answer or "").startswith(_SEALED)


def seal(decision: Decision, secret: str, window: str) -> Decision:
    """Return the decision with a GM's answer encrypted.

    `window` names the year and phase, so that a repeated answer does not look the same.
    """
    if not secret or decision.team is None or decision.answer is None or is_sealed(decision):
        return decision
    plain = decision.answer.encode()
    plain = plain.ljust((len(plain) // _BLOCK + 1) * _BLOCK)
    hidden = _cipher(secret).encrypt(plain, [f"{window} {decision.id}".encode()])
    return replace(decision, answer=f"{_SEALED}{window}:{b64encode(hidden).decode()}")


def unseal(decision: Decision, secret: str) -> Decision:
    """Return the decision with its answer decrypted, or as it is if this secret cannot do that."""
    if not secret or not is_sealed(decision):
        return decision
    window, _, hidden = str(decision.answer).removeprefix(_SEALED).rpartition(":")
    try:
        plain = _cipher(secret).decrypt(b64decode(hidden), [f"{window} {decision.id}".encode()])
    except (InvalidTag, ValueError):
        return decision
    return replace(decision, answer=plain.decode().rstrip())


def reopen(decision: Decision) -> Decision:
    """Return the decision without an answer that can no longer be unsealed."""
    return replace(decision, answer=None, deadline=None) if is_sealed(decision) else decision


def _cipher(secret: str) -> AESSIV:
    # AES-SIV needs no random number, so an unchanged answer leaves its cell unchanged.
    return AESSIV(blake2b(f"answers\0{secret}".encode()).digest())
