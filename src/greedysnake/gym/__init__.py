"""The engine for learning agents. Importing this registers `GreedySnake-v0` and `GreedySnake-v1`.

No rule is written here. Read `episode.py` first, then `canvas.py`.
"""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"greedysnake.gym needs {error.name}, which comes with the gym extra. "
        "In greedysnake's checkout, run: pip install '.[gym]'",
        name=error.name,
    ) from error

from .actions import move_of
from .canvas import BODY, FOOD, HEAD, WALL
from .env import SnakeEnv
from .grid import DANGER, RIVAL, SYMBOL, TAIL, WAY
from .observers import observe

if TYPE_CHECKING:
    from .parallel import SnakeParallelEnv

__all__ = [
    "BODY",
    "DANGER",
    "FOOD",
    "HEAD",
    "RIVAL",
    "SYMBOL",
    "TAIL",
    "WALL",
    "WAY",
    "SnakeEnv",
    "move_of",
    "observe",
    "parallel_env",
]


def parallel_env(players: int = 2, **options: Any) -> "SnakeParallelEnv":
    """A PettingZoo environment, in which each snake is an agent."""
    from .parallel import SnakeParallelEnv  # noqa: PLC0415  (only its users wait for PettingZoo)

    return SnakeParallelEnv(players, **options)


for _name, _observation in (("GreedySnake-v0", "planes"), ("GreedySnake-v1", "grid")):
    gymnasium.register(
        _name,
        entry_point="greedysnake.gym:SnakeEnv",
        vector_entry_point="greedysnake.gym.vector:SnakeVectorEnv",
        kwargs={"observation": _observation},
        # Those two wrappers would slow every step. SnakeEnv itself insists on a first reset.
        order_enforce=False,
        disable_env_checker=True,
    )
