"""A run as a static site: one page of results, and the game itself to watch them in."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import permutations
from pathlib import Path
from string import Template
from xml.etree.ElementTree import Element, SubElement, tostring

from ..engine.mod import MODS
from ..site.build import build_site
from ..site.export import export_site
from ..site.manifest import ExportError, read_manifest
from .results import BotResult, GameResult
from .settings import ArenaSettings
from .summary import link, results_by_bot, worst_loss
from .table import Row, best_first, counts, deaths, heading, rating

PAGE = "index.html"
VIEWER = "game/"


def check_report_folder(folder: Path) -> None:
    if (folder / PAGE).exists() and VIEWER + PAGE not in read_manifest(folder):
        raise ExportError(f"{folder / PAGE} is not a report. Choose another folder for --report.")


def write_report(
    settings: ArenaSettings, games: Sequence[GameResult], summary: Row, folder: Path
) -> None:
    """It replaces an earlier report, and no other file."""
    site = {VIEWER + path: data for path, data in build_site(mods=list(MODS.values())).items()}
    page = report_page(settings, games, summary).encode(errors="backslashreplace")
    export_site(site | {PAGE: page}, folder)


def report_page(settings: ArenaSettings, games: Sequence[GameResult], summary: Row) -> str:
    """Built as a tree, so that a name can only ever be text."""
    bots = best_first(summary["bots"])
    order = [summary["bots"].index(bot) for bot in bots]
    names = [entrant.label for entrant in settings.entrants]
    main = Element("main")
    _add(main, "p", heading(summary, settings))
    _add(main, "h2", "Table")
    _add_standings(main, bots)
    if len(bots) > 1:
        _add(main, "h2", "Head to head")
        _add(main, "p", "Games in which the row's bot finished ahead of the column's, and behind.")
        _add_grid(main, bots, order, games)
    _add(main, "h2", "Games to watch")
    cards, results = _add(main, "div", id="games"), results_by_bot(games)
    for bot in order:
        card = _add(cards, "section")
        _add(card, "h3", names[bot])
        for title, game, result in _highlights(results[bot]):
            item = _add(card, "a", href=link(game, VIEWER))
            _add(item, "b", title)
            _add(item, "span", _about(game, result, names))
    template = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    return template.substitute(main=tostring(main, encoding="unicode", method="html"))


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = text
    return element


def _add_table(parent: Element, name: str, headings: list[str]) -> Element:
    """Gives its body. A wide one scrolls sideways, by keyboard too."""
    table = _add(_add(parent, "div", id=name, tabindex="0"), "table")
    row = _add(_add(table, "thead"), "tr")
    for text in headings:
        _add(row, "th", text, scope="col")
    return _add(table, "tbody")


def _add_row(body: Element, place: int, bot: Row) -> Element:
    row = _add(body, "tr")
    _add(row, "th", f"{place + 1}.\N{NO-BREAK SPACE}{bot['name']}", scope="row")
    return row


def _add_standings(parent: Element, bots: list[Row]) -> None:
    columns = rating(bots) | counts(bots) | deaths(bots)
    body = _add_table(parent, "standings", ["Bot", *columns])
    for place, bot in enumerate(bots):
        row = _add_row(body, place, bot)
        for cell in [cells[place] for cells in columns.values()]:
            value, bracket, interval = cell.partition(" [")
            _add(_add(row, "td", value), "small", bracket + interval)


def _add_grid(
    parent: Element, bots: list[Row], order: list[int], games: Sequence[GameResult]
) -> None:
    """A cell opens the longest game that the row's bot was ahead in, or else their longest."""
    examples = {
        (one.bot, other.bot): game
        for ahead_only in (False, True)
        for game in sorted(games, key=lambda game: game.steps)
        for one, other in permutations(game.bots, 2)
        if one.rank < other.rank or not ahead_only
    }
    body = _add_table(parent, "grid", ["Bot", *(f"{n + 1}." for n in range(len(bots)))])
    for place, bot in enumerate(bots):
        row = _add_row(body, place, bot)
        for other, rival in zip(order, bots, strict=True):
            cell = _add(row, "td")
            if met := bot["against"].get(rival["name"]):
                lead = (met["ahead"] - met["behind"]) / sum(met.values())
                colour = "ahead" if lead > 0 else "behind"
                cell.set("style", f"background: rgb(var(--{colour}) / {abs(lead) * 0.45:.0%})")
                told = ", ".join(f"{count} {word}" for word, count in met.items())
                _add(
                    cell,
                    "a",
                    f"{met['ahead']}\N{EN DASH}{met['behind']}",
                    href=link(examples[order[place], other], VIEWER),
                    title=f"{bot['name']} against {rival['name']}: {told}",
                )


def _highlights(
    results: list[tuple[GameResult, BotResult]],
) -> Iterator[tuple[str, GameResult, BotResult]]:
    wins = [pair for pair in results if pair[1].outcome == "wins"]
    best = max(wins or results, key=lambda pair: pair[1].score, default=None)
    chosen = {
        "Best win" if wins else "Best score": best,
        "Worst loss": worst_loss(results),
        "Forfeit": next((pair for pair in results if pair[1].outcome == "forfeits"), None),
    }
    return ((title, *pair) for title, pair in chosen.items() if pair)


def _about(game: GameResult, result: BotResult, names: list[str]) -> str:
    rivals = ", ".join(names[other.bot] for other in game.bots if other is not result)
    facts = f"score {result.score}, seed {game.seed}"
    if game.forfeit and game.forfeit.bot == result.bot:
        facts += f", {game.forfeit.reason}"
    elif result.death:
        facts += f", died ({result.death}) at step {result.steps}"
    return f"against {rivals}: {facts}" if rivals else facts
