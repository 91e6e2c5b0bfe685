"""Seeds that are their own tickets, so that a saved or shared game needs nothing beside it.

A seed's 64 bits are the second at which it was issued (32), a serial number (8), and a signature
of both (24), made with a key that the server keeps for that player.
"""

import hmac
import secrets

AT_A_TIME = 48
_SERIAL_BITS = 8
_SIGNATURE_BYTES = 3


def issue(key: str, time: float) -> list[int]:
    serials = secrets.SystemRandom().sample(range(1 << _SERIAL_BITS), AT_A_TIME)
    return [_signed(key, int(time) << _SERIAL_BITS | serial) for serial in serials]


def issued_at(key: str, seed: int) -> int | None:
    ticket = seed >> 8 * _SIGNATURE_BYTES
    return ticket >> _SERIAL_BITS if _signed(key, ticket) == seed else None


def _signed(key: str, ticket: int) -> int:
    signature = hmac.digest(key.encode(), str(ticket).encode(), "sha256")[:_SIGNATURE_BYTES]
    return ticket << 8 * _SIGNATURE_BYTES | int.from_bytes(signature)
