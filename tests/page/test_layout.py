"""Everything fits, and stays where it is, from the smallest phone up."""

import pytest

SIZES = [(360, 640), (640, 360), (768, 1024), (1024, 768), (1280, 720)]
FAULTS = """() => {
  const parts = [...document.querySelectorAll(
    "#page :is(button, select, input), #stats div, #help, #board, #overlay, kbd"
  )].filter((part) => part.checkVisibility());
  const name = (part) => part.id || part.value || part.textContent;
  const faults = [];
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) {
      faults.push(`${name(part)} is off the screen`);
    }
    if (part.id !== "board" && part.scrollWidth > part.clientWidth + 1) {
      faults.push(`${name(part)} is clipped`);
    }
    for (const other of parts.slice(index + 1).filter((other) => !part.contains(other))) {
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  return faults;
}"""
PLACES = """() => ["board", document.querySelector("[data-pad]") ? "pad" : "start"].map((id) => {
  const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
})"""
COVERS_FOOD = """([x, y]) => {
  const board = document.getElementById("board").getBoundingClientRect();
  const cell = board.width / 18;
  const hit = document.elementFromPoint(board.x + (x + 0.5) * cell, board.y + (y + 0.5) * cell);
  return hit.closest("#overlay") !== null;
}"""


@pytest.mark.parametrize(("locale", "extras"), [("en", False), ("zh", False), ("ja", True)])
def test_nothing_overflows_overlaps_or_jumps(play, locale, extras):
    tab = play("?seed=1", locale=locale)
    if extras:
        tab.click("#open-settings")
        tab.page.check("[name=pad]")
        tab.page.check("[name=keys]")
        tab.press("Escape")
    faults = []

    def look(screen):
        places = []
        for width, height in SIZES:
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.evaluate("dispatchEvent(new Event('resize'))")
            tab.page.evaluate("document.getAnimations().forEach((motion) => motion.cancel())")
            faults.extend(f"{screen} at {width}: {fault}" for fault in tab.page.evaluate(FAULTS))
            places.append(tab.page.evaluate(PLACES))
            if screen == "ready":
                assert not tab.page.evaluate(COVERS_FOOD, tab.food[0])
        return places

    ready = look("ready")
    tab.drive("up", "up", "up")
    tab.click("#pause")
    assert look("paused") == ready
    tab.press("Space")
    tab.steps(30)
    assert look("over") == ready
    tab.click("#watch")
    look("replay")
    tab.click("#race")
    tab.drive("right")
    tab.steps(30)
    assert tab.state == "over"
    look("race over")
    tab.open("?width=4&height=4&seed=1").fill_small_board()
    assert tab.state == "won"
    look("won")
    assert faults == []
