"""Each module here is a benchmark: its `run(rig)` yields rows. `scripts/benchmark` finds them."""
