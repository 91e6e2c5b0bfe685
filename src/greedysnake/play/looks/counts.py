"""What the records add up to. Only people's games are stored, so watching counts for nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.presets import PRESET_NAMES
from ...engine.twists import BUILT_IN
from ..campaign.progress import Progress
from ..campaign.stages import MOST_STARS, STAGES
from ..daily.dates import day_number
from ..lineup import is_from_a_mod, lineup_in_note
from ..settings import read_query
from ..storage.records import BEST, GAME
from ..storage.store import Kind

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..storage.records import Record, Records

# Declared again, since importing them would fetch the daily and the Lab.
_DAY, _LESSON = Kind("day", {}), Kind("lesson-passed", {})
_TWISTS = {twist.name() for twist in BUILT_IN}
_FAST_MS = 80
_SUMMED = ("points", "games", "full-boards", "races", "rounds-won", "hard-rounds-won")


class GameFacts:
    """What one game adds. Under a mod, whose maker sets the scores, that is nothing."""

    def __init__(self, record: Record) -> None:
        marks = read_query(record.contest)
        twists = set(marks.get("twists", "").split(",")) - {""}
        self.numbers: dict[str, int] = {}
        self.names: list[tuple[str, str]] = []  # each with the count that it belongs to
        if twists - _TWISTS:
            return
        if "snakes" in marks:
            self.numbers = _of_round(record) if record.is_won else {}
        elif record.score > 0 and "level" not in marks and "start" not in marks:
            self._add_solo(record, marks)
            self.names += [("twists", twist) for twist in twists]

    def _add_solo(self, record: Record, marks: dict[str, str]) -> None:
        score, speed = record.score, marks.get("speed", "")
        self.numbers = {
            "score": score,
            "points": score,
            "games": 1,
            "fast-score": score if speed.isdigit() and int(speed) <= _FAST_MS else 0,
            "full-boards": int(record.is_won),
            "races": int(record.item.get("mode") == "race"),
        }
        preset = read_query(record.item["settings"]).get("preset", "")
        if "daily" not in marks:
            self.names += [("presets", preset)] if preset in PRESET_NAMES else []
        elif record.kind is BEST:  # practice on an earlier day sets none
            self.names.append(("days", marks["daily"]))


class Counter:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._games: dict[str, tuple[str, GameFacts]] = {}  # by name: they never change

    def count(self, counts: dict[str, int]) -> Iterator[None]:
        """Fill `counts` in, a short step at a time."""
        store, games = self._records.store, {}
        # A best is usually a recent game too, and must not count twice.
        for kind in (GAME, BEST):
            for name in store.names(kind):
                known = self._games.get(name) or self._read(kind, name)
                if known:
                    games[known[0]] = known[1]
                yield
        names: dict[str, set[str]] = {"twists": set(), "presets": set()}
        names["days"] = set(store.names(_DAY))
        for facts in games.values():
            for counted, number in facts.numbers.items():
                so_far = counts.get(counted, 0)
                counts[counted] = so_far + number if counted in _SUMMED else max(so_far, number)
            for counted, name in facts.names:
                names[counted].add(name)
            yield
        counts.update({counted: len(found) for counted, found in names.items()})
        counts.update(streak=_longest_streak(names["days"]), lessons=len(store.names(_LESSON)))
        yield
        fewest = Progress(store).fewest_steps()
        stars = [stage.stars(fewest[stage.name]) for stage in STAGES if stage.name in fewest]
        counts.update(stars=sum(stars), levels=len(stars))
        counts["perfect-levels"] = stars.count(MOST_STARS)

    def _read(self, kind: Kind, name: str) -> tuple[str, GameFacts] | None:
        record = self._records.read(kind, name)
        if record is None:
            return None
        known = (f"{record.when}:{record.contest}", GameFacts(record))
        if kind is GAME:
            self._games[name] = known
        return known


def _of_round(record: Record) -> dict[str, int]:
    """A round is stored as won if its first person won it, or with no people, its first bot."""
    try:
        replay = record.replay()
    except ValueError:
        return {}
    lineup = lineup_in_note(replay.note, len(replay.start.snakes))
    drivers = [contestant.driver for contestant in lineup]
    if all(c.is_bot for c in lineup) or any(is_from_a_mod(it) or not it for it in drivers):
        return {}
    team = next(c.team for c in lineup if not c.is_bot)
    beaten = [c.driver for c in lineup if not (c.is_empty or (team and c.team == team))]
    has_hard, count = int("hard" in beaten or "expert" in beaten), len(beaten) - (not team)
    return {"rounds-won": 1, "hard-rounds-won": has_hard, "most-beaten": count}


def _longest_streak(days: set[str]) -> int:
    numbers = []
    for day in days:
        try:
            numbers.append(day_number(day))
        except ValueError:
            continue  # an imported record may hold any text at all
    lengths: dict[int, int] = {}
    for number in sorted(numbers):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(list(lengths.values()) + [0])
