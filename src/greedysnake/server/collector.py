"""Runs full garbage collections only when the heap has grown.

With 200 rooms, one stops every room for about 100 ms. Python would run one every 15 s or so, and
free nothing, because it counts the objects that were made and not those that are still there.
"""

import gc
import sys

LEAST_GROWTH = 20_000  # blocks
_NEVER = 2**30


class GarbageCollector:
    def __init__(self) -> None:
        """Takes over for the whole process. What exists by now is never examined again."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        self._at_start = self._after_last = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        """When what the rooms hold has doubled: often while that is quick, and then seldom."""
        growth = sys.getallocatedblocks() - self._after_last
        if growth > max(LEAST_GROWTH, self._after_last - self._at_start):
            gc.collect()
            self._after_last = sys.getallocatedblocks()
