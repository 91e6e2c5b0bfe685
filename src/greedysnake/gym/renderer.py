"""Showing a game to people: as text, as a picture or in a window."""

import warnings
from typing import Any

from ..engine.checks import one_of
from ..engine.game import Game
from .observers import observe
from .picture import Bytes, paint

MODES = ["human", "ansi", "rgb_array"]
FRAMES_A_SECOND = 8
CELL_PIXELS = 16
WINDOW_PIXELS = 640  # its longer side, roughly


class Renderer:
    """It shows what one seat sees."""

    def __init__(self, mode: str | None) -> None:
        self.mode = None if mode is None else one_of("render_mode", mode, MODES)
        self._clock: Any = None  # while the window is open
        self._is_dismissed = False

    def render(self, game: Game, seat: int, frames_a_second: int) -> str | Bytes | None:
        if self.mode == "ansi":
            return str(game.view(seat))
        if self.mode == "rgb_array":
            return paint(observe(game, seat), CELL_PIXELS)
        if self.mode == "human" and not self._is_dismissed:
            size = max(3, WINDOW_PIXELS // max(game.rules.width, game.rules.height))
            title = f"greedysnake: {game.snakes[seat].score}"
            self._show(paint(observe(game, seat), size), title, frames_a_second)
        return None

    def close(self) -> None:
        if self._clock:
            import pygame  # noqa: PLC0415

            pygame.display.quit()
            self._clock = None

    def _show(self, picture: Bytes, title: str, frames_a_second: int) -> None:
        import pygame  # noqa: PLC0415  (it is slow to load, and prints a greeting)

        size = (picture.shape[1], picture.shape[0])
        self._clock = self._clock or pygame.time.Clock()
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen":  # what pygame falls back on
            advice = 'use render_mode="rgb_array" or "ansi"'
            warnings.warn(f"there is no screen to show the game on: {advice}", stacklevel=1)
            self._dismiss()
            return
        window = pygame.display.get_surface()
        if window is None or window.get_size() != size:  # all environments share one
            window = pygame.display.set_mode(size)
        pygame.display.set_caption(title)
        window.blit(pygame.image.frombuffer(picture.tobytes(), size, "RGB"), (0, 0))
        pygame.display.flip()
        self._clock.tick(frames_a_second)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self._dismiss()

    def _dismiss(self) -> None:
        """The program goes on without a window, at full speed."""
        self._is_dismissed = True
        self.close()
