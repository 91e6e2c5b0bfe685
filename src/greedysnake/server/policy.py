"""The content security policy: the page loads nothing from another origin."""

META_POLICY = (
    "default-src 'self'; "
    "script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' data:; "
    "object-src 'none'; "
    "base-uri 'none'; "
    "form-action 'self'"
)

# Browsers refuse frame-ancestors in a meta tag.
HEADER_POLICY = f"{META_POLICY}; frame-ancestors 'none'"
