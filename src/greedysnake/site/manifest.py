"""The record that an export leaves of what it wrote."""

import json
from pathlib import Path, PureWindowsPath

from .atomic import write_whole

NAME = ".greedysnake-export.json"
VERSION = 1

# By relative path, the SHA-256 of each content that an export may have left there.
Digests = dict[str, list[str]]


class ExportError(ValueError):
    """The directory cannot take the site without harm to something in it."""


def read_manifest(directory: Path) -> Digests:
    """What earlier exports wrote: nothing, if there is no manifest."""
    file = directory / NAME
    unusable = ExportError(f"{file} is not a valid manifest. Export to another directory.")
    if file.is_symlink():
        raise unusable
    if not file.exists():
        return {}
    try:
        record = json.loads(file.read_bytes())
    except ValueError as error:
        raise unusable from error
    match record:
        case {"version": int(version)} if version > VERSION:
            raise ExportError(f"{file} is from a newer greedysnake. Upgrade to export.")
        case {"version": 1, "files": dict(files)} if all(map(_is_entry, files, files.values())):
            return files
    raise unusable


def write_manifest(directory: Path, files: Digests) -> None:
    text = json.dumps({"version": VERSION, "files": files}, indent=2, sort_keys=True)
    write_whole(directory / NAME, f"{text}\n".encode())


def _is_entry(path: str, digests: object) -> bool:
    # Windows paths are the stricter test: both kinds of slash separate, and drives count.
    windows_path = PureWindowsPath(path)
    stays_inside = not windows_path.anchor and ".." not in windows_path.parts
    return (
        stays_inside
        and isinstance(digests, list)
        and all(isinstance(digest, str) and digest for digest in digests)
    )
