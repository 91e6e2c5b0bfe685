"""The two scripts of the Lab's sandbox: a frame with no origin, and the worker that it starts."""

import html
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

_LAB = Path(__file__).parent.parent / "web" / "features" / "lab"
_SCRIPT = (_LAB / "frame.js").read_text(encoding="utf-8")

FRAME_HASH = f"'sha256-{b64encode(sha256(_SCRIPT.encode()).digest()).decode()}'"
_POLICY = f"default-src 'none'; script-src {FRAME_HASH} 'wasm-unsafe-eval'; worker-src blob:"

# For `srcdoc`, which needs no request and so works offline. The worker inherits its policy.
FRAME = html.escape(
    f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><script>{_SCRIPT}</script>'
)

# A worker with no origin cannot be a module, and can fetch nothing.
_AS_A_PLAIN_SCRIPT = {
    b"export default _createMicroPythonModule;export ": b"",
    b"import.meta.url": b'""',
    b"let Module={": b"let Module={instantiateWasm:options.instantiateWasm,",
}


def worker_script(runtime: bytes) -> bytes:
    for old, new in _AS_A_PLAIN_SCRIPT.items():
        if old not in runtime:
            raise ValueError(f"this version of MicroPython has no {old!r} for the Lab to replace")
        runtime = runtime.replace(old, new)
    return b'(async () => {"use strict";%b\n})();\n%b' % (
        runtime,
        (_LAB / "worker.js").read_bytes(),
    )
