"""Shades worked out from the player's colours, so that any choice looks deliberate."""

BLACK = "#000000"
WHITE = "#ffffff"
_FORM = "#{:02x}{:02x}{:02x}"
_MID_BRIGHTNESS = 140
FAINTEST = 1.5  # the contrast below which a colour is lost on another
_CLEAR = 2.2


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other))
    return _FORM.format(*[round(a + (b - a) * share) for a, b in pairs])


def contrasting(colour: str) -> str:
    """Black or white, whichever stands out on a colour."""
    red, green, blue = _channels(colour)
    return BLACK if 0.3 * red + 0.59 * green + 0.11 * blue > _MID_BRIGHTNESS else WHITE


def contrast(colour: str, other: str) -> float:
    """As WCAG measures it: from 1 for the same brightness, to 21 for black and white."""
    first, second = _luminance(colour) + 0.05, _luminance(other) + 0.05
    return max(first / second, second / first)


def opposite(floor: str) -> str:
    """Black or white, whichever has more contrast with a floor."""
    return BLACK if contrast(floor, BLACK) > contrast(floor, WHITE) else WHITE


def visible(colour: str, floor: str) -> str:
    """A colour itself, unless it is lost on a floor: then its nearest shade that is clear."""
    if contrast(colour, floor) >= FAINTEST:
        return colour
    while contrast(colour, floor) < _CLEAR:
        colour = _deeper(colour) if opposite(floor) == BLACK else mix(colour, WHITE, 0.06)
    return colour


def _deeper(colour: str) -> str:
    """Weak channels lose the most, so that a darker shade is rich, and not muddy."""
    channels = _channels(colour)
    return _FORM.format(*[max(0, int(0.97 * c - 0.05 * (max(channels) - c))) for c in channels])


def _luminance(colour: str) -> float:
    red, green, blue = [((c / 255 + 0.055) / 1.055) ** 2.4 for c in _channels(colour)]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> list[int]:
    return [int(colour[start : start + 2], 16) for start in (1, 3, 5)]
