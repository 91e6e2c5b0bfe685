"""Shares a run's games among workers."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from itertools import islice
from multiprocessing.connection import wait

from .results import GameResult
from .settings import ArenaSettings
from .worker import Worker

WATCH_SECONDS = 0.05
MOST_WAITED_ON = 60  # Windows refuses more than 63 handles. The other workers are still polled.


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(
    settings: ArenaSettings, jobs: int, on_result: Callable[[GameResult], None]
) -> list[GameResult]:
    """Every game's result, in order. No worker outlives the call, however it ends."""
    seeds = iter(settings.seeds)
    results: list[GameResult] = []
    busy: list[Worker] = []  # longest at its game first
    with ExitStack() as cleanup:
        for seed in islice(seeds, jobs):
            busy.append(Worker(settings))
            cleanup.callback(busy[-1].stop)
            busy[-1].begin(seed)
        while busy:
            wait([worker.connection for worker in busy[:MOST_WAITED_ON]], WATCH_SECONDS)
            for worker in busy[:]:
                if result := worker.result():
                    results.append(result)
                    on_result(result)
                    busy.remove(worker)
                    if (following := next(seeds, None)) is not None:
                        worker.begin(following)
                        busy.append(worker)
    return sorted(results, key=lambda result: result.seed)
