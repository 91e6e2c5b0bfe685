"""How strong each bot is, judged by whom it finished ahead of."""

from collections.abc import Sequence
from random import Random

from openskill.models import PlackettLuce

from .intervals import Estimate, normal
from .results import GameResult


def ratings(bots: int, games: Sequence[GameResult]) -> list[Estimate | None]:
    """None for a bot that met nobody."""
    contests = [game for game in games if len(game.bots) > 1]
    if not contests:
        return [None] * bots
    # A bot does not change during a run, so no game's lesson is damped (gamma) or fades (tau).
    model = PlackettLuce(tau=0, gamma=lambda *_: 1)
    skills = [model.rating() for _ in range(bots)]
    Random(0).shuffle(contests)  # early games weigh more, and a schedule has a pattern
    for game in contests:
        teams = [[skills[result.bot]] for result in game.bots]
        rated = model.rate(teams, ranks=[result.rank for result in game.bots])
        for result, (skill,) in zip(game.bots, rated, strict=True):
            skills[result.bot] = skill
    met = {result.bot for game in contests for result in game.bots}
    return [normal(it.mu, it.sigma) if bot in met else None for bot, it in enumerate(skills)]
