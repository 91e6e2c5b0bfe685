"""Writes the site to a directory, and touches no file there that it did not write."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from .atomic import write_whole
from .build import ROOT_FILES
from .manifest import ExportError, read_manifest, write_manifest


def export_site(site: Mapping[str, bytes], directory: Path) -> None:
    """Writes `site` over any earlier export. On a conflict it raises, with nothing changed."""
    if directory.exists() and not directory.is_dir():
        raise ExportError(f"{directory} is not a directory.")
    ours = {
        path: digest
        for path, digests in read_manifest(directory).items()
        if (digest := _digest_on_disk(directory, path)) in digests
    }
    for path in sorted(site.keys() - ours.keys()):
        _check_vacant(directory, path)

    # Both releases are claimed first, so that an interrupted export can be run again.
    new = {path: [_digest(content)] for path, content in site.items()}
    claimed = {path: [digest, *new.get(path, [])] for path, digest in ours.items()}
    write_manifest(directory, new | claimed)

    # Assets go first, so that a live site never names a file that is not there yet.
    for path in sorted(site, key=lambda path: path in ROOT_FILES):
        if [ours.get(path)] != new[path]:
            write_whole(directory / path, site[path])
    for path in ours.keys() - site.keys():
        _remove(directory, path)
    write_manifest(directory, new)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _folders(directory: Path, path: str) -> list[Path]:
    """The folders between `directory` and the file, innermost first."""
    return [directory / parent for parent in PurePosixPath(path).parents[:-1]]


def _digest_on_disk(directory: Path, path: str) -> str:
    """Empty unless a plain file is there, reached through no link."""
    file = directory / path
    if any(step.is_symlink() for step in [file, *_folders(directory, path)]) or not file.is_file():
        return ""
    return _digest(file.read_bytes())


def _check_vacant(directory: Path, path: str) -> None:
    for folder in _folders(directory, path):
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            raise ExportError(f"{folder} is a file or a link, where the site needs a folder.")
    file = directory / path
    if file.is_symlink() or file.exists():
        raise ExportError(
            f"{file} was not written by greedysnake, or has been changed since. "
            "Move it away, or export to another directory."
        )


def _remove(directory: Path, path: str) -> None:
    (directory / path).unlink()
    with suppress(OSError):  # a folder that still holds something stays
        for folder in _folders(directory, path):
            folder.rmdir()
