"""Whether clients agree with the server on a simulated network, and turns land where seen."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from online.network import Network
from online.trials import landed_turns, rough_field, rough_round

from .harness.figures import Row
from .harness.rig import Rig

ROUNDS, FIELDS = 1000, 100
STEERED_ROUNDS, STEERED_FIELDS = 150, 40
STEERED_MS = 30_000
LEAST_LANDED = 0.999
MATCH = {"settings": "wrap=on&bite=pass&width=30&height=30"}
FIELD = {"settings": "width=80&height=56&apples=60", "mode": "field"}


def run(_rig: Rig) -> Iterator[Row]:
    compared = differed = 0
    for network in chain(map(rough_round, range(ROUNDS)), map(rough_field, range(FIELDS))):
        compared, differed = compared + network.compared, differed + network.differed
    yield Row(
        f"Confirmed states equal to the server's, in {ROUNDS:,} rounds and {FIELDS} fields "
        "with stalls, reconnects, joins and leaves",
        f"{compared - differed:,} of {compared:,}",
        "always",
        compared > 0 and not differed,
    )

    yield _landed("a match", STEERED_ROUNDS, MATCH)
    yield _landed("a field of 40", STEERED_FIELDS, FIELD)


def _landed(name: str, rounds: int, rules: dict[str, Any]) -> Row:
    turns: list[bool | None] = []
    for seed in range(rounds):
        network = Network(seed, one_way=110, jitter=30)  # 110 to 140 ms each way
        peer, _ = network.start(2, **rules)
        turns += landed_turns(network, peer, STEERED_MS)
    landed, missed = turns.count(True), turns.count(False)
    share = landed / (landed + missed)
    return Row(
        f"Turns that land where they were seen in {name}, at a simulated 250 ± 30 ms round trip",
        f"{share:.2%} of {landed + missed:,}; {turns.count(None)} more came after a crash",
        f"at least {LEAST_LANDED:.1%}",
        share >= LEAST_LANDED,
    )
