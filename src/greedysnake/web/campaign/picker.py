"""The dialog of levels, each with its stars and a picture drawn by the real board view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.progress import Progress
from ...play.campaign.stages import MOST_STARS, STAGES
from ..dom import by_id, from_template, on_click, window
from ..panels.dialog import open_dialog
from ..view.board_view import BoardView
from ..view.scene import Scene
from .labels import star_row, title_of
from .launch import look_of, play_stage, stage_in_play

if TYPE_CHECKING:
    from ...play.campaign.stages import Stage
    from ..dom import Element
    from ..page import Page

_PREVIEW_SIZE = (136, 108)


class Picker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._progress = Progress(page.archive)
        self._cards = [self._add_card(stage) for stage in STAGES]
        self._undrawn = list(STAGES)
        self._draw_next()

    def open(self) -> None:
        self._page.cabinet.pause()
        fewest = self._progress.fewest_steps()
        current = stage_in_play(self._page) or self._progress.first_unfinished()
        for stage, card in zip(STAGES, self._cards):
            self._fill(card, stage, fewest.get(stage.name))
            card.setAttribute("aria-current", "true" if stage is current else "false")
            card.toggleAttribute("autofocus", stage is current)
        stars = [stage.stars(fewest.get(stage.name)) for stage in STAGES]
        by_id("campaign-total").textContent = self._page.words.say(
            "campaign-total",
            done=len(stars) - stars.count(0),
            levels=len(stars),
            stars=sum(stars),
            most=MOST_STARS * len(stars),
        )
        open_dialog(self._page, "campaign")

    def _add_card(self, stage: Stage) -> Element:
        card = from_template("stage-card")
        card.dataset.stage = stage.name
        on_click(card, lambda: self._choose(stage))
        by_id("stage-cards").append(card)
        return card

    def _fill(self, card: Element, stage: Stage, steps: int | None) -> None:
        say, stars = self._page.words.say, stage.stars(steps)
        card.querySelector("strong").textContent = title_of(self._page.words, stage)
        row = card.querySelector(".stars")
        row.textContent = star_row(stars)
        row.dataset.stars = stars
        row.setAttribute("aria-label", say("campaign-stars", stars=stars))
        key = "campaign-par" if steps is None else "campaign-best"
        card.querySelector(".size").textContent = say(key, steps=steps, par=stage.par)

    def _draw_next(self) -> None:
        """One picture a call, so that the dialog opens at once and garbage can be collected."""
        stage = self._undrawn.pop(0)
        card, game = self._cards[stage.number - 1], stage.level.new_game(stage.seed)
        view = BoardView(card.querySelector(".preview"))
        view.fit(*_PREVIEW_SIZE)
        view.draw(Scene(game, look_of(self._page)))
        for twist in stage.level.twists:
            tag = from_template("stage-twist")
            self._page.words.label(tag, "twist-" + twist)
            card.querySelector(".about").append(tag)
        if self._undrawn:
            window.setTimeout(lambda: self._draw_next(), 0)
        else:
            by_id("stage-cards").removeAttribute("aria-busy")

    def _choose(self, stage: Stage) -> None:
        by_id("campaign").close()
        play_stage(self._page, stage)
