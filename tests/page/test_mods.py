"""A mod in the page, as a teacher uses it."""

import sys

import pytest

from greedysnake import Level
from greedysnake.mods.files import PAGE_MODULES, load
from greedysnake.server.app import create_app
from greedysnake.server.hosting import create_host_app
from greedysnake.site.build import build_site
from support.mods import BAD_BOT, BAD_HOOK, LEVEL, MELONS, save, uninstall, watching
from support.rooms import create_room
from support.serving import serving

MATCH = (
    "#match=rounds=1&twists=melons&snakes=41.arrows.ffb627.spots.3,42.melons-greedy.4cc9f0.bands.3"
)


@pytest.fixture
def served(tmp_path):
    with (
        watching(save(tmp_path)) as (mods, lines),
        serving(create_app(build_site(watched=True), mods)) as address,
    ):
        yield address, lines


def save_and_wait(tab, folder, source):
    with tab.page.expect_event("load"):
        save(folder, source)
    tab.wait_until_ready()


def told(tab, text):
    for _ in range(600):
        tab.frame()
        if tab.page.locator("#notice-text", has_text=text).count():
            return tab.text("#notice-text")
        tab.page.wait_for_timeout(50)
    pytest.fail(f"the page never said {text!r}")


def test_saves_show_in_the_open_page_and_the_game_outlasts_them(play, served, tmp_path):
    address, lines = served
    tab = play("?twists=melons&seed=1", address=address)
    tab.eat()
    assert tab.score == 20
    tick = tab.tick

    save(tmp_path, MELONS.replace("class Melon(Food):", "class Melon(Food)"))
    told(tab, "melons.py, line 4: SyntaxError")
    assert lines[0].startswith("melons.py, line 4: SyntaxError")

    save_and_wait(tab, tmp_path, "import typing\ntyping.NamedTuple\n" + MELONS)
    assert "MicroPython" in told(tab, "melons.py, line 2: AttributeError")
    assert (tab.tick, tab.score) == (tick, 20)

    save_and_wait(tab, tmp_path, MELONS.replace("= 5", "= 7"))
    told(tab, "another version of the mod melons.py")
    tab.eat()
    assert tab.score == 28


def test_a_mod_may_check_its_twist_and_rename_it(play, served, tmp_path):
    address, lines = served
    source = "from greedysnake import Twist, check_twist\nclass Bog(Twist): pass\ncheck_twist(Bog)"
    tab = play("?twists=melons", address=address)
    save(tmp_path, source)
    tab.page.wait_for_url("**twists=bog*")
    tab.wait_until_ready()
    save_and_wait(tab, tmp_path, source + "\nBog.title = 'Marsh'")
    assert (tab.text("#preset-name"), lines) == ("Classic + Marsh", [])


def test_a_fault_is_told_and_the_game_goes_on(play, served, tmp_path):
    address, lines = served
    tab = play(MATCH, address=address)
    for source, fault in (
        (BAD_HOOK, "melons.py, line 31: ZeroDivisionError"),
        (BAD_BOT, "melons.py, line 38: AttributeError"),
    ):
        save_and_wait(tab, tmp_path, source)
        tab.press("Escape")
        tab.frame()
        tab.click("#start")
        tab.steps()
        told(tab, fault)
        tick = tab.tick  # a bot may fail as early as the countdown
        tab.click("#pause")
        tab.steps(2)
        assert tab.tick == tick + 2
        assert any(line.startswith(fault) for line in lines)


def test_a_value_that_stops_the_engine_names_the_mod(play, served, tmp_path):
    tab = play("?twists=melons", address=served[0], real_time=True)
    save_and_wait(tab, tmp_path, MELONS.replace("        pass", "        game.food = 5"))
    with tab.page.expect_event("load"):
        tab.press("up")
    told(tab.wait_until_ready(), "melons.py: TypeError")
    assert (tab.state, tab.text("#preset-name")) == ("ready", "Classic")


def test_an_export_plays_a_level_and_tells_of_a_fault_in_draw(play):
    try:
        load("melons.py", MELONS)
        link = "#level=" + Level.parse(LEVEL).link_text()
        site = build_site(mods=[load("melons.py", MELONS.replace("pen.text", "pen.txt"))])
    finally:
        uninstall()
    with serving(create_app(site)) as address:
        tab = play(link, address=address)
        assert "another version" in told(tab, "melons.py, line 19: AttributeError")
        tab.drive("right", "right")
        assert tab.score == 20
    told(play(link), "This needs the mod melons.py")


def test_an_earlier_offline_copy_gives_way_and_stored_things_outlast_the_mod(new_tab, tmp_path):
    with watching(save(tmp_path)) as (mods, _):
        plain, modded = create_app(build_site()), create_app(build_site(watched=True), mods)
        apps = [plain]

        async def app(scope, receive, send):
            await apps[-1](scope, receive, send)

        with serving(app) as address:
            tab = new_tab(address=address, service_workers="allow").open()
            tab.page.evaluate(
                "() => new Promise(on => navigator.serviceWorker.ready.then(() => on()))"
            )
            apps.append(modded)
            tab.page.reload()
            tab.page.wait_for_selector("html[data-mods]", state="attached")
            tab.wait_until_ready().click("#open-presets")
            tab.click("#open-twists")
            tab.page.evaluate("document.querySelector('input[value=melons]').click()")
            tab.press("Escape")
            tab.open().eat()
            tab.click("#reset")
            tab.eat()
            tab.click("#pause")
            score = tab.score

            apps.append(plain)
            tab.page.add_init_script("delete Navigator.prototype.serviceWorker")
            assert (tab.open().score, tab.text("#best")) == (0, "0")
            tab.click("#open-records")
            apps.append(modded)
            assert (tab.open().score, tab.text("#best")) == (score, "20")


def test_a_room_plays_a_mods_twist_and_bot_and_is_told_of_its_fault(new_tab, tmp_path, monkeypatch):
    monkeypatch.setattr("greedysnake.server.rooms.room.COUNTDOWN_MS", 300)
    source = MELONS.replace("        x, y =", "        assert game.tick < 2\n        x, y =")
    with (
        watching(save(tmp_path)) as (mods, lines),
        serving(app := create_host_app(mods=mods)) as address,
    ):
        tab = new_tab(address=address, real_time=True)
        create_room(tab, "Ann", strength="melons-greedy", rounds=20, speed=60)
        tab.page.evaluate("document.querySelector('input[value=melons]').click()")
        (running,) = app.directory.rooms.values()
        while (
            "twists=melons" not in running.room.summary()["settings"]
        ):  # edits are sent in batches
            tab.page.wait_for_timeout(20)
        save_and_wait(tab, tmp_path, source)
        tab.click("#room-start")
        told(tab, "melons.py, line 36: AssertionError")
        assert lines == ["melons.py, line 36: AssertionError"]
        assert running.room.round.game.rules.twists == ("melons",)
        tab.page.close()


def test_the_modules_that_a_mod_may_import_are_those_of_the_page(play):
    names = sorted(name for name in sys.stdlib_module_names if not name.startswith("_"))
    found = play().python(
        f"result = ''\nfor name in {names}:\n"
        "    try: result += __import__(name) and name + ' '\n"
        "    except ImportError: pass"
    )
    assert {*found.split(), "__future__", "greedysnake"} == PAGE_MODULES
