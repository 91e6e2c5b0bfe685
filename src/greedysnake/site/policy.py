"""The content security policy: the page loads nothing from another origin."""

from .inline import INLINE, policy_hash
from .sandbox import FRAME_HASH

_STYLES, _SCRIPTS = (
    " ".join(policy_hash(text) for name, text in INLINE.items() if name.endswith(suffix))
    for suffix in (".css", ".js")
)

META_POLICY = (
    "default-src 'self'; "
    # The Lab's sandbox inherits this policy.
    f"script-src 'self' 'wasm-unsafe-eval' {_SCRIPTS} {FRAME_HASH}; "
    f"style-src 'self' {_STYLES}; "
    "worker-src 'self' blob:; "
    "img-src 'self' data:; "
    "object-src 'none'; "
    "base-uri 'none'; "
    "form-action 'self'"
)

# Browsers refuse frame-ancestors in a meta tag.
HEADER_POLICY = f"{META_POLICY}; frame-ancestors 'none'"

# Older Safari does not count the page's own socket as 'self'. The page is built before its address
# is known, so its tag allows any socket. The header, which applies as well, allows only its own.
ROOMS_META_POLICY = f"{META_POLICY}; connect-src 'self' ws: wss:"


def rooms_header_policy(host: str | None) -> str:
    # A policy has no way to write an IPv6 address.
    sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
    return f"{HEADER_POLICY}; connect-src 'self'{sockets}"
