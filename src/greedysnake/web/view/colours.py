"""Shades worked out from the player's colours, so that any choice looks deliberate."""

BLACK = "#000000"
WHITE = "#ffffff"
_MID_BRIGHTNESS = 140


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other))
    return "#{:02x}{:02x}{:02x}".format(*[round(a + (b - a) * share) for a, b in pairs])


def contrasting(colour: str) -> str:
    """Black or white, whichever stands out on a colour."""
    red, green, blue = _channels(colour)
    return BLACK if 0.3 * red + 0.59 * green + 0.11 * blue > _MID_BRIGHTNESS else WHITE


def _channels(colour: str) -> list[int]:
    return [int(colour[start : start + 2], 16) for start in (1, 3, 5)]
