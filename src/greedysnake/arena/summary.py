"""A run's results, added up."""

from collections.abc import Sequence
from typing import Any

from .intervals import mean, share
from .settings import ArenaSettings, Forfeit, PlayedGame, Result

OUTCOMES = ("wins", "losses", "draws", "unfinished")


def summarise(settings: ArenaSettings, results: Sequence[Result], address: str) -> dict[str, Any]:
    """Plain data, fit for JSON. Replay links lead to the page at `address`."""
    played = [result for result in results if isinstance(result, PlayedGame)]
    forfeits = [result for result in results if isinstance(result, Forfeit)]
    return {
        "games": settings.games,
        "seed": settings.first_seed,
        "max_steps": settings.max_steps,
        "bots": [
            _standing(settings, bot, played, forfeits) for bot in range(len(settings.entrants))
        ],
        "forfeits": [
            {
                "bot": settings.entrants[forfeit.bot].label,
                "seed": settings.seed(forfeit.number),
                "step": forfeit.step,
                "reason": forfeit.reason,
            }
            for forfeit in forfeits
        ],
        "worst_loss": _worst_loss(settings, played, address),
    }


def _standing(
    settings: ArenaSettings, bot: int, played: list[PlayedGame], forfeits: list[Forfeit]
) -> dict[str, Any]:
    results = [game.bots[bot] for game in played]
    counts = {name: sum(result.outcome == name for result in results) for name in OUTCOMES}
    forfeited = sum(forfeit.bot == bot for forfeit in forfeits)
    return {
        "name": settings.entrants[bot].label,
        **counts,
        "forfeits": forfeited,
        "walkovers": len(forfeits) - forfeited,
        # Its own forfeits count against it, or crashing when cornered would pay.
        "win_rate": share(counts["wins"], len(played) + forfeited),
        "score": mean([result.score for result in results]),
        "steps": mean([result.steps for result in results], most=settings.max_steps),
    }


def _worst_loss(
    settings: ArenaSettings, played: list[PlayedGame], address: str
) -> dict[str, Any] | None:
    losses = [game for game in played if game.replay]
    if not losses:
        return None
    worst = min(losses, key=lambda game: (game.bots[0].score, game.bots[0].steps))
    result = worst.bots[0]
    return {
        "bot": settings.entrants[0].label,
        "seed": settings.seed(worst.number),
        "seat": settings.seat(0, worst.number),
        "score": result.score,
        "steps": result.steps,
        "death": result.death,
        "link": f"{address}#replay={worst.replay}",
    }
