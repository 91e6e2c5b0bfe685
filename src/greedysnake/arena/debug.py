"""Plays one game of a run in this process, where a debugger can stop it."""

import os
import sys

from .game_runner import GameRunner
from .players import DebuggedPlayer
from .processes import bots_environment
from .results import GameResult
from .settings import ArenaSettings
from .worker import make_players


def restart_like_a_bots_process() -> None:
    """Python fixes the order of sets as it starts, and the game may depend on that order."""
    environment = {**os.environ, **bots_environment()}
    is_the_command = "--debug" in sys.orig_argv  # and not a program that calls it
    if is_the_command and environment != dict(os.environ) and sys.platform != "win32":
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)


def play_here(settings: ArenaSettings) -> GameResult:
    players = make_players(settings, lambda entrant: DebuggedPlayer(entrant, settings.entrants))
    return GameRunner(settings, settings.first_seed, players).play()
