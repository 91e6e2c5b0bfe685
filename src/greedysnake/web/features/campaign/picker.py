"""The dialog of levels, each with its stars and a picture drawn by the real board view."""

from typing import TYPE_CHECKING

from ....play.campaign.progress import Progress
from ....play.campaign.stages import MOST_STARS, STAGES, stage_named
from ...dialog import Dialog
from ...dom import by_id, from_template, on_click, window
from ...screen import Screen
from ...view.board_view import BoardView
from ...view.scene import Scene
from ...words import say

if TYPE_CHECKING:
    from ....play.campaign.stages import Stage
    from ....play.mode import Mode
    from ...dom import Element

_PREVIEW_SIZE = (136, 108)


class StagePicker(Screen):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        dialog = self.own(Dialog("campaign", self.navigator.leave))
        progress = Progress(self.navigator.records.store)
        fewest = progress.fewest_steps()
        beneath = [at for name, at in self.navigator.route.places if name == mode.name and at]
        current = stage_named(beneath[0]) if beneath else progress.first_unfinished()
        self._cards = [self._card(s, fewest.get(s.name), is_current=s is current) for s in STAGES]
        stars = [stage.stars(fewest.get(stage.name)) for stage in STAGES]
        by_id("campaign-total").textContent = say(
            "campaign-total",
            done=len(stars) - stars.count(0),
            levels=len(stars),
            stars=sum(stars),
            most=MOST_STARS * len(stars),
        )
        dialog.open()
        self._draw(STAGES[0])

    def _card(self, stage: Stage, steps: int | None, *, is_current: bool) -> Element:
        card = from_template("stage-card")
        card.dataset.stage = stage.name
        card.setAttribute("aria-current", "true" if is_current else "false")
        card.toggleAttribute("autofocus", is_current)
        card.querySelector("strong").textContent = title_of(stage)
        show_stars(card.querySelector(".stars"), stage.stars(steps))
        key = "campaign-par" if steps is None else "campaign-best"
        card.querySelector(".size").textContent = say(key, steps=steps, par=stage.par)
        on_click(card, lambda: self.navigator.go("campaign", str(stage.number)))
        by_id("stage-cards").append(card)
        return card

    def _draw(self, stage: Stage) -> None:
        """One picture a call, so that the dialog opens at once and garbage can be collected."""
        card, following = self._cards[stage.number - 1], stage.following
        if not card.isConnected:
            return
        view = BoardView(card.querySelector(".preview"))
        view.fit(*_PREVIEW_SIZE)
        view.draw(Scene(stage.level.new_game(stage.seed), self.navigator.settings))
        twists = [say("twist-" + twist) for twist in stage.level.twists]
        card.querySelector(".about").textContent = " · ".join(twists)
        if following:
            window.setTimeout(lambda *_lateness: self._draw(following), 0)
        else:
            by_id("stage-cards").removeAttribute("aria-busy")


def title_of(stage: Stage) -> str:
    return say("campaign-title", number=stage.number, name=say("stage-" + stage.name))


def show_stars(element: Element, stars: int) -> None:
    element.textContent = "★" * stars + "☆" * (MOST_STARS - stars)
    element.dataset.stars = stars
    element.setAttribute("aria-label", say("campaign-stars", stars=stars))
