"""Rules and pace in a few words."""

from typing import TYPE_CHECKING

from ...play.settings import CONTEST_OPTIONS
from ..words import say, words

if TYPE_CHECKING:
    from ...play.settings import Settings


def traits_of(settings: Settings) -> list[str]:
    """The size and the speed, then whatever is unusual."""
    traits = [f"{settings['width']}×{settings['height']}", f"{settings['speed']} ms"]
    if settings["apples"] != 1:
        traits.append(say("short-apples", count=settings["apples"]))
    keys = [f"short-{o.name}-{o.format(settings[o.name])}" for o in CONTEST_OPTIONS]
    keys += ["twist-" + twist for twist in settings["twists"]]
    traits += [say(key) for key in keys if words.knows(key)]
    seed = settings["seed"]
    return traits if seed is None else traits + [say("short-seed", seed=seed)]
