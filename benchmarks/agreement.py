"""Whether clients agree with the server on a simulated network, and turns land where seen."""

from collections.abc import Iterator

from online.network import Network
from online.trials import landed_turns, rough_round

from .harness.figures import Row
from .harness.rig import Rig

ROUNDS = 1000
STEERED_ROUNDS = 60
STEERED_MS = 30_000
LEAST_LANDED = 0.99


def run(_rig: Rig) -> Iterator[Row]:
    compared = differed = 0
    for seed in range(ROUNDS):
        network = rough_round(seed)
        compared, differed = compared + network.compared, differed + network.differed
    yield Row(
        f"Confirmed states equal to the server's, in {ROUNDS:,} rounds with stalls and reconnects",
        f"{compared - differed:,} of {compared:,}",
        "always",
        compared > 0 and not differed,
    )

    landed = [hit for seed in range(STEERED_ROUNDS) for hit in _steer(seed)]
    share = sum(landed) / len(landed)
    yield Row(
        "Turns that land where they were seen, simulated 150 ms round trip, 30 ms of jitter",
        f"{share:.2%} of {len(landed):,}",
        f"at least {LEAST_LANDED:.0%}",
        share >= LEAST_LANDED,
    )


def _steer(seed: int) -> list[bool]:
    network = Network(seed, one_way=60, jitter=30)  # 60 to 90 ms each way
    peer, _ = network.start(2, "wrap=on&bite=pass&width=30&height=30")
    return landed_turns(network, peer, STEERED_MS)
