"""Who meets whom, and in which seats. A game's seed alone decides it."""

from collections import Counter


class Schedule:
    """The bots stand in a ring. A round takes one pattern of places and moves it once round the
    ring, so that every bot has every seat once. Patterns differ so that all meet alike.
    """

    def __init__(self, bots: int, seats: int) -> None:
        self.bots, self.seats = bots, seats
        self.is_league = seats < bots
        self._patterns = self._even_patterns() if self.is_league else [list(range(bots))]

    def games(self, for_each: int) -> int:
        """How many give each bot at least so many. A league plays every round equally often."""
        if not self.is_league:
            return for_each
        rounds = len(self._patterns)
        return -(-for_each // (rounds * self.seats)) * rounds * self.bots

    def lineup(self, seed: int) -> list[int]:
        """The bot in each seat."""
        pattern = self._patterns[seed // self.bots % len(self._patterns)]
        return [(place - seed) % self.bots for place in pattern]

    def _even_patterns(self) -> list[list[int]]:
        """Two bots meet as often as their distance in the ring occurs, so take the rarest."""
        bots, patterns = self.bots, []
        met: Counter[int] = Counter()

        def distances(place: int, pattern: list[int]) -> list[int]:
            return [way * (place - other) % bots for other in pattern for way in (1, -1)]

        def crowding(place: int, pattern: list[int]) -> int:
            added = Counter(distances(place, pattern))
            return sum((met[gap] + more) ** 2 - met[gap] ** 2 for gap, more in added.items())

        for second in range(1, bots):
            patterns.append([0, second])
            met.update(distances(second, [0]))
        for _ in range(self.seats - 2):
            for pattern in patterns:
                free = [place for place in range(bots) if place not in pattern]
                place = min(free, key=lambda place: crowding(place, pattern))
                met.update(distances(place, pattern))
                pattern.append(place)
        return patterns
