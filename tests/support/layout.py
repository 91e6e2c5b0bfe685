"""Measures what is on screen: nothing may be cut off, overlap, or hide the snake or its food."""

SIZES = [(1280, 800), (390, 780), (640, 360), (320, 568)]

_CELLS = """
import json
from greedysnake.web.main import navigator, preferences
game = navigator.mode.session.game
cells = [food.cell for food in game.food_seen_by(game.snakes[0])]
cells += [cell for snake in game.snakes for cell in snake.body]
if "mirror" in game.rules.twists:
    cells += [(game.rules.width - 1 - x, game.rules.height - 1 - y) for x, y in game.snakes[0].body]
if len(game.snakes) > 8:  # a camera keeps only its own snake clear
    cells = [game.snakes[0].head] if navigator.mode.session.players else []
result = json.dumps([game.rules.width, game.rules.height, cells])
"""

_MEASURE = """([source, languages]) => {
  python.runPython(source);
  const [columns, rows, cells] = JSON.parse(python.globals.get("result"));
  const [board, card] = ["board", "overlay"].map((id) => document.getElementById(id));
  const name = (part) => part.id || part.value || part.textContent;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [], places = [];
  const cases = [false, true].flatMap((pad) => languages.map((language) => [pad, language]));
  for (const [pad, language] of cases) {
    python.runPython(`preferences.set("language", "${language}")`);
    // Only this theme changes any box, by its borders. It goes with the longest words.
    if (language === "ja") document.documentElement.dataset.theme = "contrast";
    document.documentElement.toggleAttribute("data-pad", pad);
    frame(0);
    dispatchEvent(new Event("resize"));
    document.getAnimations().forEach((motion) => motion.cancel());
    const fault = (text) => faults.push(`in ${language}${pad ? " with the pad" : ""}: ${text}`);
    const parts = [...document.querySelectorAll(
      `#page :is(button, select, input, dl div, kbd, h1 img), #roster li, #help, #board, #overlay,
      #overlay-detail, #results:has(.rank:not(:empty)) .fate`
    )].filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const boxes = parts.map((part) => part.getBoundingClientRect());
    for (const [index, part] of parts.entries()) {
      const a = boxes[index];
      if (part.closest("h1") && innerHeight <= 500) continue; // only spoken
      if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5) {
        fault(`${name(part)} is off the screen`);
      }
      const spill = Math.max(
        part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight
      );
      const scrolls = part === card && pad && innerWidth < 360; // eight results, over the pad
      if (part !== board && spill > 2 && !scrolls) fault(`${name(part)} is clipped`);
      for (const [at, other] of parts.entries()) {
        const mayMeet = part.contains(other) || (part === board && card.contains(other));
        if (at > index && !mayMeet && meet(a, boxes[at])) {
          fault(`${name(part)} overlaps ${name(other)}`);
        }
      }
    }
    const { x, y, width } = board.firstElementChild.getBoundingClientRect(); // the whole floor
    const turned = board.hasAttribute("data-turned"), cell = width / (turned ? rows : columns);
    for (const [column, row] of cells) {
      const [across, down] = turned ? [rows - 1 - row, column] : [column, row];
      const box = new DOMRect(x + across * cell, y + down * cell, cell, cell);
      if (meet(box, card.getBoundingClientRect())) fault(`the card hides ${column},${row}`);
    }
    const fixed = parts.filter((part) => part.matches("#start, #pause, #pad button"));
    fixed.push(pad ? board.parentNode : board); // a game that has begun is not turned for the pad
    places.push(Object.fromEntries(fixed.map((part) => [
      part.id === "pause" ? "start" : name(part),
      Object.values(part.getBoundingClientRect().toJSON()).map(Math.round),
    ])));
  }
  python.runPython(`preferences.set("language", "en")`);
  frame(0);
  return [faults, places];
}"""


def measure(tab, sizes=SIZES, languages=("en",)):
    """The faults at some sizes, with the pad and without; and where the board and controls are."""
    faults, places = [], []
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        found, boxes = tab.page.evaluate(_MEASURE, [_CELLS, languages])
        faults += [f"at {width} {fault}" for fault in found]
        places += boxes
    return faults, places
