"""How one snake is coloured."""

from __future__ import annotations

from .colours import BLACK, contrasting, mix


class Skin:
    def __init__(self, head: str, body: str, floor: str) -> None:
        self.head = head
        self.body = body
        self.head_ink = contrasting(head)
        self.body_ink = contrasting(body)
        self.belly = mix(body, BLACK, 0.24)
        self.markings = mix(body, self.body_ink, 0.2)
        self.shadow = mix(floor, BLACK, 0.28)
