"""Checks a page with axe-core."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_RUN = """async () => {
  for (const animation of document.getAnimations()) animation.cancel(); // fades skew contrast
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}"""


def violations(page):
    """What is wrong with the page as it stands, each as `rule: element`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))  # the page's policy forbids a script tag
    return page.evaluate(_RUN)
