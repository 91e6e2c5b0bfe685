"""The dialog of levels, each with its stars and a picture drawn by the real board view."""

from typing import TYPE_CHECKING

from ....play.campaign.progress import Progress
from ....play.campaign.stages import MOST_STARS, STAGES, stage_named, stages_of
from ...dialog import Dialog
from ...dom import by_id, from_template, on_click, window
from ...screen import Screen
from ...view.board_view import BoardView
from ...view.scene import Scene
from ...words import say

if TYPE_CHECKING:
    from ....play.campaign.stages import Stage
    from ....play.mode import Mode
    from ....play.storage.store import Store
    from ...dom import Element

_PREVIEW_SIZE = (136, 108)


class StagePicker(Screen):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        dialog = self.own(Dialog("campaign", self.navigator.leave))
        self._progress = Progress(self.navigator.records.store)
        self._fewest = self._progress.fewest_steps()
        beneath = [at for name, at in self.navigator.route.places if name == mode.name and at]
        self._playing = [stage_named(at) for at in beneath]
        self._tabs = [self._tab(1 + place) for place in range(STAGES[-1].campaign)]
        # It opens where the player has got furthest, or else on the level that they came from.
        met = [stage for stage in STAGES if stage.name in self._fewest] + self._playing
        self._show(met[-1].campaign if met else 1)
        dialog.open()

    def _tab(self, campaign: int) -> Element:
        tab, stages = from_template("campaign-tab"), stages_of(campaign)
        stars = [stage.stars(self._fewest.get(stage.name)) for stage in stages]
        tab.querySelector("strong").textContent = say(f"campaign-{campaign}")
        tab.querySelector("span").textContent = say(
            "campaign-total",
            done=len(stars) - stars.count(0),
            levels=len(stars),
            stars=sum(stars),
            most=MOST_STARS * len(stars),
        )
        on_click(tab, lambda: self._show(campaign))
        by_id("campaign-tabs").append(tab)
        return tab

    def _show(self, campaign: int) -> None:
        for place, tab in enumerate(self._tabs):
            tab.setAttribute("aria-pressed", "true" if place + 1 == campaign else "false")
        stages = stages_of(campaign)
        current = self._playing[0] if self._playing else self._progress.first_unfinished(stages)
        by_id("stage-cards").replaceChildren()
        by_id("stage-cards").setAttribute("aria-busy", "true")
        by_id("campaign").scrollTop = 0
        self._draw([(stage, self._card(stage, is_current=stage is current)) for stage in stages])

    def _card(self, stage: Stage, *, is_current: bool) -> Element:
        card, steps = from_template("stage-card"), self._fewest.get(stage.name)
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

    def _draw(self, waiting: list[tuple[Stage, Element]]) -> None:
        """One picture a call, so that the dialog opens at once and garbage can be collected."""
        stage, card = waiting.pop(0)
        if not card.isConnected:
            return
        view = BoardView(card.querySelector(".preview"))
        view.fit(*_PREVIEW_SIZE)
        view.draw(Scene(stage.level.new_game(stage.seed), self.navigator.settings))
        twists = [say("twist-" + twist) for twist in stage.level.twists]
        card.querySelector(".about").textContent = " · ".join(twists)
        if waiting:
            window.setTimeout(lambda *_lateness: self._draw(waiting), 0)
        else:
            by_id("stage-cards").removeAttribute("aria-busy")


def summary(store: Store) -> tuple[str, str]:
    """For the tile: the next level of the campaign that the player has got to, and all stars."""
    progress = Progress(store)
    fewest = progress.fewest_steps()
    furthest = max([stage.campaign for stage in STAGES if stage.name in fewest] + [1])
    stage = progress.first_unfinished(stages_of(furthest)) or progress.first_unfinished()
    line = say("campaign-up-next", title=title_of(stage)) if stage else say("campaign-all-done")
    return line, f"★ {sum([stage.stars(fewest.get(stage.name)) for stage in STAGES])}"


def title_of(stage: Stage) -> str:
    return say("campaign-title", number=stage.number, name=say("stage-" + stage.name))


def show_stars(element: Element, stars: int) -> None:
    element.textContent = "★" * stars + "☆" * (MOST_STARS - stars)
    element.dataset.stars = stars
    element.setAttribute("aria-label", say("campaign-stars", stars=stars))
