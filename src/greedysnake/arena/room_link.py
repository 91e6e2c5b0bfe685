"""From a room's link, as people paste it, to the address of its socket."""

import re
from urllib.parse import urlsplit

import httpx2

from ..engine.checks import quoted
from ..engine.values import narrow
from ..play.online.protocol import is_code
from ..play.online.typed_code import JOIN_CODE_LENGTH, read_typed_code

_SECONDS_TO_ANSWER = 10
_FORMS = (
    re.compile(r"(?P<site>[^#?]*)(\?[^#]*)?#online=(projector:)?(?P<code>[^/]*)"),
    re.compile(r"(?P<site>.+/)rooms/(?P<code>\w+)/socket"),
    re.compile(r"(?P<site>\S+[^/:\s])/?[/\s](?P<code>\w{3}[ -]?\w{3}|\w{20})"),
)
_SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_REFUSALS = {
    "no-such-code": "no room has that code now: ask the host for the one on their screen",
    "locked": "the room is locked: ask its owner to unlock it",
    "too-many-guesses": "too many wrong codes came from your network: try later, or use the link",
}


def socket_address(link: str) -> str:
    """Asks the server about a six-character code. Raises ValueError with a message for the user."""
    text = narrow(link).strip().strip("<>")
    found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    code, site = (found["code"], _site(found["site"])) if found else ("", None)
    if site and len(read_typed_code(code)) == JOIN_CODE_LENGTH:
        code = _look_up(site.replace("ws", "http", 1), read_typed_code(code))
    if not (site and is_code(code)):
        raise ValueError(
            f"{quoted(link)} is no room's link. Give all of it, as in "
            "http://HOST:7626/#online=CODE, or an address and a join code, as in HOST:7626/K7M3PX"
        )
    return f"{site}rooms/{code}/socket"


def _site(typed: str) -> str | None:
    """With a socket's scheme, and a slash at the end. Only a public site goes without a port."""
    try:
        parts = urlsplit(typed if "://" in typed else "//" + typed)
        usual = "http" if parts.port else "https"
    except ValueError:
        return None
    scheme = _SOCKET_SCHEMES.get(parts.scheme or usual)
    path = parts.path.removesuffix("index.html").rstrip("/")
    return f"{scheme}://{parts.netloc}{path}/" if scheme and parts.hostname else None


def _look_up(site: str, join_code: str) -> str:
    try:
        body = {"join_code": join_code}
        answer = httpx2.post(f"{site}rooms/join", json=body, timeout=_SECONDS_TO_ANSWER).json()
        if "code" in answer:
            return str(answer["code"])
        reason = str(answer["error"])
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise ValueError(f"cannot reach {site}: {error}") from error
    except (ValueError, LookupError, TypeError) as error:
        raise ValueError(f"{site} has no rooms: they need `greedysnake host`") from error
    raise ValueError(_REFUSALS.get(reason, f"the server cannot look the code up now ({reason})"))
