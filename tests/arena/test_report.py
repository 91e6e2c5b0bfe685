from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from greedysnake import Game, Rules
from greedysnake.engine.names import write_names
from support.serving import serving

NAME = "<img>$x&.py"


def test_a_report_works_in_any_folder_of_a_host_and_explains_itself_on_disk(arena, new_tab):
    arena.write(NAME, "class Bot:\n    def move(self, game, snake): assert game.tick < 2, '<img>'")
    arena.write("out/notes.txt", "mine")
    line = f"{NAME} normal straight.py --seats 2 --games 1 --size 9 --move-time 60 --report out"
    assert "-m http.server -b 127.0.0.1 -d" in arena.run(line).stdout
    assert (arena.folder / "out/notes.txt").read_text() == "mine"
    host = Starlette(routes=[Mount("/club", StaticFiles(directory=arena.folder, html=True))])
    with serving(host) as address:
        tab = new_tab(address=address)
        page = tab.page
        page.goto(f"{address}club/out/")
        assert page.locator("#standings tbody th").last.text_content().endswith(NAME)
        assert page.locator("#grid tbody tr").last.locator("td").all_inner_texts() == [
            "0–2",
            "0–2",
            "",
        ]
        assert page.locator("img").count() == 0
        assert page.locator("#from-disk").is_hidden()

        page.click("#games a:has-text('Forfeit')")
        tab.wait_until_ready()
        tab.wind(3000)
        assert tab.tick == 2
        shown = page.inner_text("body")
        assert NAME in shown
        assert "wins" not in shown  # a game that was cut short has no winner

        alone = Game(Rules()).replay()
        write_names(alone, [(0, 0, NAME)])
        page.evaluate("text => { location.hash = 'replay=' + text }", str(alone))
        page.reload()
        tab.wait_until_ready()
        assert page.inner_text("#replay-subject") == NAME

    page.goto((arena.folder / "out/index.html").as_uri())
    assert "http.server" in page.inner_text("#from-disk:visible")


def test_a_page_that_is_no_report_is_left_alone_before_any_game(arena):
    arena.write("out/index.html", "mine")
    result = arena.run("easy --report out")
    assert (result.returncode, result.stdout) == (1, "")
    assert "is not a report" in result.stderr
    assert (arena.folder / "out/index.html").read_text() == "mine"
