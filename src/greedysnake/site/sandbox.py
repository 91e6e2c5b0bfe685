"""The two scripts of the Lab's sandbox: a frame with no origin, and the worker that it starts."""

import html
import re
from pathlib import Path

from .inline import policy_hash

_LAB = Path(__file__).parent.parent / "web" / "features" / "lab"
_SCRIPT = (_LAB / "frame.js").read_text(encoding="utf-8")

FRAME_HASH = policy_hash(_SCRIPT)
_POLICY = f"default-src 'none'; script-src {FRAME_HASH} 'wasm-unsafe-eval'; worker-src blob:"

# For `srcdoc`, which needs no request and so works offline. The worker inherits its policy.
FRAME = html.escape(
    f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><script>{_SCRIPT}</script>'
)

# A worker with no origin cannot be a module, and can fetch nothing.
_AS_A_PLAIN_SCRIPT = {
    rb"(?<=[;}])export(\{.*?\};| default \w+;| )": b"",
    rb"import\.meta\.url": b'""',
    rb"=\{locateFile:": b"={instantiateWasm:arguments[0].instantiateWasm,locateFile:",
}


def worker_script(runtime: bytes) -> bytes:
    for old, new in _AS_A_PLAIN_SCRIPT.items():
        runtime, count = re.subn(old, new, runtime)
        if not count:
            raise ValueError(f"this version of MicroPython has no {old!r} for the Lab to replace")
    return b'(async () => {"use strict";%b\n})();\n%b' % (
        runtime,
        (_LAB / "worker.js").read_bytes(),
    )
