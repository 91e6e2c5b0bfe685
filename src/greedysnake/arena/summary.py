"""A contest's results, added up."""

from collections.abc import Sequence
from typing import Any

from .contest import Contest, Forfeit, Played, Result
from .intervals import mean, share

OUTCOMES = ("wins", "losses", "draws", "unfinished")


def summarise(contest: Contest, results: Sequence[Result], address: str) -> dict[str, Any]:
    """Plain data, fit for JSON. Replay links lead to the page at `address`."""
    played = [result for result in results if isinstance(result, Played)]
    forfeits = [result for result in results if isinstance(result, Forfeit)]
    return {
        "games": contest.games,
        "seed": contest.first_seed,
        "max_steps": contest.max_steps,
        "bots": [_standing(contest, bot, played, forfeits) for bot in range(len(contest.entrants))],
        "forfeits": [
            {
                "bot": contest.entrants[forfeit.bot].label,
                "seed": contest.seed(forfeit.number),
                "step": forfeit.step,
                "reason": forfeit.reason,
            }
            for forfeit in forfeits
        ],
        "worst_loss": _worst_loss(contest, played, address),
    }


def _standing(
    contest: Contest, bot: int, played: list[Played], forfeits: list[Forfeit]
) -> dict[str, Any]:
    showings = [game.showings[bot] for game in played]
    counts = {name: sum(showing.outcome == name for showing in showings) for name in OUTCOMES}
    forfeited = sum(forfeit.bot == bot for forfeit in forfeits)
    return {
        "name": contest.entrants[bot].label,
        **counts,
        "forfeits": forfeited,
        "walkovers": len(forfeits) - forfeited,
        # Its own forfeits count against it, or crashing when cornered would pay.
        "win_rate": share(counts["wins"], len(played) + forfeited),
        "score": mean([showing.score for showing in showings]),
        "steps": mean([showing.steps for showing in showings]),
    }


def _worst_loss(contest: Contest, played: list[Played], address: str) -> dict[str, Any] | None:
    losses = [game for game in played if game.replay]
    if not losses:
        return None
    worst = min(losses, key=lambda game: (game.showings[0].score, game.showings[0].steps))
    showing = worst.showings[0]
    return {
        "bot": contest.entrants[0].label,
        "seed": contest.seed(worst.number),
        "seat": contest.seat(0, worst.number),
        "score": showing.score,
        "steps": showing.steps,
        "death": showing.death,
        "link": f"{address}#replay={worst.replay}",
    }
