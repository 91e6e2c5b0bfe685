"""Trains a snake by Q-learning, plots its progress, and enters it in the arena.

    python examples/learning/q_learning.py

It writes q_table.npy and progress.svg in the current folder. This file is also the arena's bot.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np

from greedysnake.gym import move_of, observe

TABLE, PLOT = Path("q_table.npy"), Path("progress.svg")
ROUNDS = 20
DISCOUNT = 0.95  # what a reward is worth when it comes one step later
DEATH = -10.0  # the environment says -1, but a death costs every apple to come


def state_of(features):
    """Boil the features down to a row of the table: 3 ** 5 situations are all that it knows."""
    danger, room, food = features[0:3], features[6:9], features[9:11]
    ways = np.where(danger, 0, np.where(room < room.max(), 1, 2))  # deadly, cramped or open
    state = 0
    for digit in [*ways, *np.sign(food) + 1]:
        state = 3 * state + int(digit)
    return state


class Agent:
    """The trained table as a bot."""

    def __init__(self):
        self.table = np.load(TABLE)

    def move(self, game, snake):
        state = state_of(observe(game, snake.seat, "features"))
        return move_of(self.table[state].argmax(), snake, "relative")


def train(steps):
    """Gives the table of each action's worth in each state, and the mean score of each round."""
    env = gymnasium.make("GreedySnake-v1", observation="features", actions="relative")
    random = np.random.default_rng(0)
    table, visits = np.zeros((3**5, 3)), np.zeros((3**5, 3))
    state, means = state_of(env.reset(seed=0)[0]), []
    for number in range(1, ROUNDS + 1):
        curiosity, scores = 0.5**number, []  # how often it tries a random action
        for _ in range(steps // ROUNDS):
            action = random.integers(3) if random.random() < curiosity else table[state].argmax()
            features, reward, terminated, truncated, info = env.step(action)
            after = state_of(features)

            # The whole of Q-learning: move the guess towards the reward plus the best that follows.
            worth = DEATH if reward < 0 else reward + DISCOUNT * table[after].max()
            visits[state, action] += 1
            table[state, action] += (worth - table[state, action]) / visits[state, action] ** 0.6

            state = after
            if terminated or truncated:
                scores.append(info["score"])
                state = state_of(env.reset()[0])
        means.append(np.mean(scores or [info["score"]]))
        print(f"{number * (steps // ROUNDS):>9,} steps {means[-1]:5.1f} {'#' * int(means[-1] / 2)}")
    return table, means


def plot(means, steps):
    top = max(1, *means)
    points = [f"{60 + 520 * n / ROUNDS},{260 - 220 * m / top}" for n, m in enumerate(means, 1)]
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 300">
<rect width="600" height="300" fill="white"/><path d="M60 40V260H580" fill="none" stroke="grey"/>
<polyline points="{" ".join(points)}" fill="none" stroke="green" stroke-width="3"/>
<text x="60" y="24">Mean score while training</text>
<g text-anchor="end"><text x="52" y="46">{top:.0f}</text><text x="52" y="264">0</text>
<text x="580" y="284">{steps:,} steps</text></g></svg>"""


def main():
    parser = argparse.ArgumentParser(description="Train a snake, and enter it in the arena.")
    parser.add_argument("--steps", type=int, default=600_000, help="of training")
    parser.add_argument("--games", type=int, default=50, help="in the arena")
    options = parser.parse_args()
    if options.steps < ROUNDS:
        parser.error(f"--steps must be at least {ROUNDS}")

    table, means = train(options.steps)
    np.save(TABLE, table)
    PLOT.write_text(plot(means, options.steps), encoding="utf-8")
    print(f"\nIts progress is plotted in {PLOT}.\n", flush=True)
    arena = [sys.executable, "-m", "greedysnake", "arena", f"{__file__}:Agent"]
    return subprocess.call([*arena, "--games", str(options.games), "--max-steps", "5000"])


if __name__ == "__main__":
    sys.exit(main())
