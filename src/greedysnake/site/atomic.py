"""Writing a file so that readers see all of the old content or all of the new."""

import secrets
from pathlib import Path


def write_whole(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, whose files a web server running as another user could not read.
    draft = file.with_name(f".{file.name}.{secrets.token_hex(8)}")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
