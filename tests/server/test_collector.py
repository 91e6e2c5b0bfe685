from types import SimpleNamespace
from unittest.mock import Mock

from greedysnake.server import collector


def test_a_full_collection_waits_until_what_the_rooms_hold_has_doubled(monkeypatch):
    heap, gc = SimpleNamespace(blocks=500_000), Mock(get_threshold=lambda: (700, 10, 10))
    monkeypatch.setattr(collector, "gc", gc)
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: heap.blocks))
    watcher, collected_at = collector.GarbageCollector(), []
    gc.collect.side_effect = lambda: collected_at.append(heap.blocks)
    for blocks in (510_000, 600_000, 690_000, 710_000, 900_000):
        heap.blocks = blocks
        watcher.collect_if_grown()
    assert collected_at == [600_000, 710_000]
