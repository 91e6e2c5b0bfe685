"""Many episodes, stepped in one loop."""

from typing import Any

from .episode import Episode


class Batch:
    """Holds what the latest step gave, with an item for each episode."""

    def __init__(self, episodes: list[Episode], most_steps: int) -> None:
        count = len(episodes)
        self.episodes = episodes
        self._most_steps = most_steps
        self.rewards = [0.0] * count
        self.scores = [0] * count
        self.headings = bytearray(count)
        self.terminated = bytearray(count)
        self.truncated = bytearray(count)
        self.ended: list[int] = []  # the episodes that the latest step ended

    def take_results(self, other: Any) -> None:
        """From another batch of the same games."""
        self.rewards, self.scores, self.headings = other.rewards, other.scores, other.headings
        self.terminated, self.truncated, self.ended = other.terminated, other.truncated, other.ended

    def reset(self, number: int, seed: int) -> None:
        episode = self.episodes[number]
        episode.reset(seed)
        self.rewards[number] = 0.0
        self.scores[number] = episode.score
        self.headings[number] = episode.heading
        self.terminated[number] = self.truncated[number] = 0

    def step(self, actions: list[int]) -> None:
        """An episode whose action is negative is left as it is."""
        rewards, scores, headings = self.rewards, self.scores, self.headings
        most_steps, ended = self._most_steps, []
        for number, episode in enumerate(self.episodes):
            action = actions[number]
            if action < 0:
                continue
            rewards[number] = episode.step(action)
            scores[number] = episode.score
            headings[number] = episode.heading
            if episode.terminated or episode.truncated or episode.game.tick >= most_steps:
                self.terminated[number] = episode.terminated
                self.truncated[number] = episode.truncated or episode.game.tick >= most_steps
                ended.append(number)
        self.ended = ended
