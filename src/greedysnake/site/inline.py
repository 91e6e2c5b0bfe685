"""The style and the scripts that stand in the page itself, so that one request can paint it."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

_STATIC = Path(__file__).parent.parent / "web" / "static"

# By file name, which is also its placeholder in index.html.
INLINE: dict[str, str] = {
    name: minify((_STATIC / name).read_text(encoding="utf-8"))
    for name, minify in {"style.css": cssmin, "opening.js": jsmin, "check.js": jsmin}.items()
}


def policy_hash(text: str) -> str:
    """How a content security policy allows a style or a script."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
