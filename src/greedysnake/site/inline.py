"""The style and the scripts that stand in the page itself, so that one request can paint it."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

_STATIC = Path(__file__).parent.parent / "web" / "static"
_COMMENT = re.compile(r"(^|\s)(// .*|/\*(?s:.*?)\*/)", re.MULTILINE)


def compact(text: str) -> str:
    """Without comments and indents. Once gzipped, a minifier would save little more."""
    lines = [line.strip() for line in _COMMENT.sub("", text).splitlines()]
    return "\n".join(filter(None, lines))


# By file name, which is also its placeholder in index.html.
INLINE: dict[str, str] = {
    name: compact((_STATIC / name).read_text(encoding="utf-8"))
    for name in ("style.css", "opening.js", "check.js")
}


def policy_hash(text: str) -> str:
    """How a content security policy allows a style or a script."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
