"""Runs benchmarks and prints their rows as a Markdown table. Exits with 1 if a target is missed."""

import argparse
import importlib
import pkgutil
import sys

import benchmarks

from .harness.rig import Rig


def benchmark_names() -> list[str]:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    return [m.name for m in modules if not m.ispkg and not m.name.startswith("_")]


def main() -> int:
    known = benchmark_names()
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(known)}")
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"there is no benchmark {name!r}: choose from {', '.join(known)}")

    print("| Benchmark | Measure | Figure | Target | Met |\n|---|---|---|---|---|")
    all_met = True
    with Rig() as rig:
        for name in names:
            for row in importlib.import_module(f"benchmarks.{name}").run(rig):
                verdict = "yes" if row.met else "**no**"
                cells = (f"`{name}`", row.measure, row.figure, row.target, verdict)
                print(f"| {' | '.join(cells)} |", flush=True)
                all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
