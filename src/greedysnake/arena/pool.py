"""Shares a contest's games among workers."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.connection import wait

from .contest import Contest, Result
from .worker import Worker

WATCH_SECONDS = 0.05


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(contest: Contest, jobs: int, on_result: Callable[[Result], None]) -> list[Result]:
    """Every game's result, in order. No worker outlives the call, however it ends."""
    numbers = iter(range(contest.games))
    results: list[Result] = []
    busy: list[Worker] = []
    with ExitStack() as cleanup:

        def hand_out(worker: Worker | None) -> None:
            number = next(numbers, None)
            if number is None:
                return
            if worker is None or worker.stopped:
                worker = Worker(contest)
                cleanup.callback(worker.stop)
            worker.begin(number)
            busy.append(worker)

        for _ in range(jobs):
            hand_out(None)
        while busy:
            wait([worker.connection for worker in busy], WATCH_SECONDS)
            for worker in busy[:]:
                if result := worker.result():
                    results.append(result)
                    on_result(result)
                    busy.remove(worker)
                    hand_out(worker)
    return sorted(results, key=lambda result: result.number)
