"""The picture that a chat shows for a link to the game. Most want its whole address."""

import html
import re

PREVIEW = "preview.png"

_PICTURE = re.compile(rb'(?<=content=")(?=[^":]*/%b")' % re.escape(PREVIEW).encode())
_ADDRESS = re.compile(r"https?://[^\s/?#@]+(/[^\s?#]*)?", re.IGNORECASE)


def at_address(page: bytes, address: str) -> bytes:
    """The page, once it is known where the site is. Raises ValueError for a bad address."""
    if not _ADDRESS.fullmatch(address):
        raise ValueError(f"{address!r} is not a site's address, such as https://example.org/snake/")
    folder = html.escape(address.removesuffix("index.html").removesuffix("/") + "/").encode()
    return _PICTURE.sub(lambda _place: folder, page)
