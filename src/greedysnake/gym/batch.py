"""Many episodes, stepped in one loop."""

from typing import Any

from .episode import Episode


class Batch:
    """Writes what a step gives into `results`, whose arrays have an item for each episode."""

    def __init__(self, episodes: list[Episode], most_steps: int, results: Any) -> None:
        self.episodes = episodes
        self._most_steps = most_steps
        self._results = results

    def reset(self, number: int, seed: int) -> None:
        episode, results = self.episodes[number], self._results
        episode.reset(seed)
        results.scores[number], results.headings[number] = episode.score, episode.heading

    def step(self, actions: list[int], seeds: dict[int, int]) -> list[int]:
        """Gives the episodes that it ended. One whose action is negative is reset, with its seed.

        Among the steps, resets free as many objects as are made, so garbage is seldom collected.
        """
        results, ended = self._results, []
        headings: bytearray = results.headings
        for number in range(len(actions)):
            action = actions[number]
            if action < 0:
                self.reset(number, seeds[number])
                continue
            episode = self.episodes[number]
            reward = episode.step(action)
            headings[number] = episode.heading
            is_late = episode.truncated or episode.game.tick >= self._most_steps
            if reward or is_late or episode.terminated:  # seldom, and NumPy is slow to set items
                results.rewards[number], results.scores[number] = reward, episode.score
                results.terminated[number], results.truncated[number] = episode.terminated, is_late
                if is_late or episode.terminated:
                    ended.append(number)
        return ended
