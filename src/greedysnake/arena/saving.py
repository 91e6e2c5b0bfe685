"""Saves a run's games in a folder of their own."""

import hashlib
import json
import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from .results import GameResult
from .settings import ArenaSettings
from .summary import game_line

LINES = "games.jsonl"
DAYS_KEPT = 30


def replay_file(seed: int | str) -> str:
    return f"seed-{seed}.txt"


def save_games(settings: ArenaSettings, games: Sequence[GameResult], parent: Path) -> Path:
    """The folder is named after what it holds, so a run never replaces one that differs from it,
    and the same run twice leaves one folder. The lines go last, to show that it is whole.
    """
    lines = "".join(
        json.dumps({**game_line(settings, game), "file": replay_file(game.seed)}) + "\n"
        for game in games
    )
    folder = parent / f"run-{hashlib.sha256(lines.encode()).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    for game in games:
        _write_new(folder / replay_file(game.seed), f"{game.replay}\n")
    _write_new(folder / LINES, lines)
    folder.touch()
    return folder


def cache_folder() -> Path:
    """Where runs go unless the user says otherwise. Asking for it clears out the old ones."""
    cache = platformdirs.user_cache_path("greedysnake", appauthor=False) / "arena"
    oldest = time.time() - DAYS_KEPT * 24 * 60 * 60
    for folder in cache.glob("run-*"):
        with suppress(OSError):  # another run may be clearing it too
            if re.fullmatch(r"run-[\da-f]{12}", folder.name) and folder.stat().st_mtime < oldest:
                shutil.rmtree(folder)
    return cache


def _write_new(file: Path, text: str) -> None:
    with suppress(FileExistsError), file.open("xb") as stream:
        try:
            stream.write(text.encode())
            stream.flush()
        except BaseException:
            file.unlink()  # or the next run would take it for whole
            raise
