"""Steps a second of the environments, with random actions and resets, beside two others.

All figures are in processor time, on one core.
"""

import os
import subprocess
import sys
import tempfile
import tomllib
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import gymnasium

import greedysnake.gym  # noqa: F401  (it registers the environments)
from greedysnake import TWISTS

from .harness import gym_peers
from .harness.figures import Row, interleaved
from .harness.gym_peers import AT_ONCE, SIDE, batched_steps_a_second, steps_a_second
from .harness.rig import Rig

VERSIONS = ("v0", "v1")
ROUNDS, TWIST_ROUNDS = 7, 3
TWIST_STEPS = 3000
LEAST_RATIO = 2.0
LEAST_SHARE = 0.5

Measure = Callable[[], float]


def run(_rig: Rig) -> Iterator[Row]:
    with _installed_peers() as python:
        yield from against_peers(python)
    yield from with_twists()


def against_peers(python: Path) -> Iterator[Row]:
    with _on_one_core(), _running_peers(python) as peer:
        singles = [partial(steps_a_second, _make(gymnasium.make, v, SIDE)) for v in VERSIONS]
        yield from _compare("one environment", singles, "gymnasium-snake-game", peer)
        vectors = [_make(gymnasium.make_vec, v, SIDE, num_envs=AT_ONCE) for v in VERSIONS]
        for envs in vectors:
            envs.reset(seed=0)
        batches = [partial(batched_steps_a_second, envs.step) for envs in vectors]
        yield from _compare(f"{AT_ONCE:,} at once", batches, "jumanji", peer)


def with_twists() -> Iterator[Row]:
    for version in VERSIONS:
        for side in (SIDE, 50):
            plain, shares = _make(gymnasium.make, version, side), {}
            for twist in sorted(TWISTS):
                envs = [plain, _make(gymnasium.make, version, side, twists=[twist])]
                samples = interleaved(
                    partial(steps_a_second, steps=TWIST_STEPS), envs, TWIST_ROUNDS
                )
                shares[twist] = median(samples[1]) / median(samples[0])
            slowest = sorted(shares, key=shares.__getitem__)
            short = [twist for twist in slowest if shares[twist] < LEAST_SHARE]
            named = ", ".join(f"`{twist}` {shares[twist]:.2f}" for twist in short or slowest[:1])
            yield Row(
                f"`{version}` on {side}x{side}: steps a second with a twist, as a share of plain",
                f"{len(shares) - len(short)} of {len(shares)} reach it; {named}",
                f"at least {LEAST_SHARE} for each",
                not short,
            )


def _compare(
    what: str, ours: list[Measure], name: str, peer: Callable[[str], float]
) -> Iterator[Row]:
    samples = interleaved(lambda measure: measure(), [*ours, partial(peer, name)], ROUNDS)
    *rates, theirs = map(median, samples)
    for version, rate in zip(VERSIONS, rates, strict=True):
        yield Row(
            f"`{version}` steps a second on {SIDE}x{SIDE}, {what}, against `{name}`",
            f"{rate / theirs:.2f}x ({rate:,.0f} against {theirs:,.0f})",
            f"at least {LEAST_RATIO}x",
            rate / theirs >= LEAST_RATIO,
        )


def _make(make: Callable[..., Any], version: str, side: int, **options: Any) -> Any:
    with warnings.catch_warnings(action="ignore"):  # that there is a newer version
        return make(f"GreedySnake-{version}", width=side, height=side, **options)


@contextmanager
def _on_one_core() -> Iterator[None]:
    """Child processes too, or JAX would spread over all. Only Linux can."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [max(cores)])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def _installed_peers() -> Iterator[Path]:
    """In an environment of their own, since one needs pygame, which would overwrite pygame-ce."""
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    peers = project["project"]["optional-dependencies"]["benchmark"]
    with tempfile.TemporaryDirectory() as folder:
        uv = [sys.executable, "-m", "uv", "--quiet"]
        python = Path(folder, "bin/python")
        subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
        subprocess.run([*uv, "pip", "install", "--python", python, *peers], check=True)
        yield python


@contextmanager
def _running_peers(python: Path) -> Iterator[Callable[[str], float]]:
    command, pipe = [python, "-I", "-W", "ignore", gym_peers.__file__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:

        def measure(name: str) -> float:
            print(name, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield measure
