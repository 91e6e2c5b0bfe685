"""A run's results as plain data, fit for JSON: added up, and game by game."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from .intervals import mean, share
from .ratings import ratings
from .results import OUTCOMES, BotResult, GameResult
from .settings import ArenaSettings

LINE_VERSION = 1


def summarise(settings: ArenaSettings, games: Sequence[GameResult], address: str) -> dict[str, Any]:
    """Replay links lead to the page at `address`."""
    names = [entrant.label for entrant in settings.entrants]
    results = results_by_bot(games)
    rated, met = ratings(len(names), games), _head_to_head(names, games)
    return {
        "games": len(games),
        "seed": settings.first_seed,
        "max_steps": settings.max_steps,
        "seats": settings.schedule.seats,
        "bots": [
            {
                "name": name,
                **_standing([result for _, result in results[bot]], settings.max_steps),
                "rating": rated[bot],
                "against": met[bot],
            }
            for bot, name in enumerate(names)
        ],
        "forfeits": [
            {**forfeit, "link": link(game, address)}
            for game in games
            if (forfeit := _forfeit(settings, game))
        ],
        "worst_loss": _worst_loss(names[0], results[0], address),
    }


def game_line(settings: ArenaSettings, game: GameResult) -> dict[str, Any]:
    names = [settings.entrants[result.bot].label for result in game.bots]
    return {
        "version": LINE_VERSION,
        "seed": game.seed,
        "steps": game.steps,
        "winner": next((names[it.seat] for it in game.bots if it.outcome == "wins"), None),
        "bots": [
            {
                "name": names[result.seat],
                "seat": result.seat,
                "outcome": OUTCOMES[result.outcome],
                "rank": result.rank,
                "score": result.score,
                "steps": result.steps,
                "death": result.death,
                "killer": None if result.killer is None else names[result.killer],
            }
            for result in game.bots
        ],
        "forfeit": _forfeit(settings, game),
        "replay": game.replay,
    }


def results_by_bot(games: Sequence[GameResult]) -> dict[int, list[tuple[GameResult, BotResult]]]:
    results = defaultdict(list)
    for game in games:
        for result in game.bots:
            results[result.bot].append((game, result))
    return results


def worst_loss(results: list[tuple[GameResult, BotResult]]) -> tuple[GameResult, BotResult] | None:
    losses = [pair for pair in results if pair[1].outcome == "losses"]
    return min(losses, key=lambda pair: (pair[1].score, pair[1].steps), default=None)


def link(game: GameResult, address: str) -> str:
    return f"{address}#replay={game.replay}"


def _standing(results: list[BotResult], max_steps: int) -> dict[str, Any]:
    counts = Counter(result.outcome for result in results)
    played = [result for result in results if result.outcome not in ("forfeits", "walkovers")]
    return {
        **{outcome: counts[outcome] for outcome in OUTCOMES},
        # Its own forfeits count against it, or crashing when cornered would pay.
        "win_rate": share(counts["wins"], len(played) + counts["forfeits"]),
        "score": mean([result.score for result in played]),
        "steps": mean([result.steps for result in played], most=max_steps),
        "deaths": dict(Counter(result.death for result in results if result.death).most_common()),
    }


def _head_to_head(names: list[str], games: Sequence[GameResult]) -> list[dict[str, Any]]:
    """For each bot, how often it finished ahead of each other, level with it and behind it."""
    met: list[dict[str, Any]] = [{} for _ in names]
    for game in games:
        for one, other in permutations(game.bots, 2):
            counts = met[one.bot].setdefault(
                names[other.bot], {"ahead": 0, "level": 0, "behind": 0}
            )
            lead = other.rank - one.rank
            counts["ahead" if lead > 0 else "behind" if lead else "level"] += 1
    return met


def _forfeit(settings: ArenaSettings, game: GameResult) -> dict[str, Any] | None:
    if not game.forfeit:
        return None
    return {
        "bot": settings.entrants[game.forfeit.bot].label,
        "seed": game.seed,
        "step": game.steps,
        "reason": game.forfeit.reason,
        "traceback": game.forfeit.trace,
    }


def _worst_loss(
    name: str, results: list[tuple[GameResult, BotResult]], address: str
) -> dict[str, Any] | None:
    if not (worst := worst_loss(results)):
        return None
    game, result = worst
    return {
        "bot": name,
        "seed": game.seed,
        "seat": result.seat,
        "score": result.score,
        "steps": result.steps,
        "death": result.death,
        "link": link(game, address),
    }
