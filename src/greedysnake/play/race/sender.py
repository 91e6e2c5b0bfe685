"""Who sent a replay as a challenge: `REPLAY&from=NAME`. The name is hexadecimal, or left out."""

from __future__ import annotations

from binascii import hexlify, unhexlify

from ..lineup import NAME

_MARK = "&from"


def signed(replay_text: str, sender: str | None) -> str:
    if sender is None:
        return replay_text
    return replay_text + _MARK + ("=" + hexlify(sender.encode()).decode() if sender else "")


def sender_of(text: str) -> str | None:
    """None if it is no challenge. A damaged name is not worth refusing the game for."""
    _, mark, name = text.partition(_MARK)
    try:
        return NAME.parse(unhexlify(name[1:]).decode()[: NAME.longest]) if mark else None
    except ValueError:
        return ""
