"""Online rooms, with real pages and a real server. Tests wait for events, never for a time."""

import os
import random
import re
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import Expect
from sqlalchemy.exc import OperationalError

from greedysnake.engine.level import Level
from greedysnake.server.database import Database
from greedysnake.server.hosting import create_host_app
from greedysnake.site.build import build_site
from server.guests import Guests, eventually, new_code
from support.axe import violations
from support.relay import Relay
from support.rooms import create_room, join_room, replay_in, replay_link
from support.serving import serving

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# On a shallow board one turn leads into a wall, so rounds are seldom drawn.
_LOSE_EVERY_ROUND = """() => {
  const board = document.getElementById("board");
  new MutationObserver(() => {
    if (board.dataset.state !== "countdown") return;
    const way = /left|right/.test(board.dataset.direction) ? 0 : 1; // up or left, on the board
    const code = "Arrow" + ("turned" in board.dataset ? ["Right", "Up"] : ["Up", "Left"])[way];
    dispatchEvent(new KeyboardEvent("keydown", { code }));
  }).observe(board, { attributeFilter: ["data-state"] });
}"""
_KEEP_TOASTS = """window.toasts = [];
new MutationObserver((changes) => toasts.push(
  ...changes.filter((it) => it.target.matches?.(".toast")).map((it) => it.target.textContent)
)).observe(document, { childList: true, subtree: true })"""
SHALLOW = {"width": 40, "height": 8, "apples": 0, "speed": 60}
FULL_WIDTH = 0xFEE0  # from ASCII to what an input method types

_CUT_OFF = """() => [...document.querySelectorAll("#board, #page :is(li, b, img, tr)")]
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((element) => element.outerHTML)"""


patient_expect = Expect()
patient_expect.set_options(timeout=int(os.environ.get("PAGE_TIMEOUT_MS", "60000")))


def expect(tab, selector):
    return patient_expect(tab.page.locator(selector))


@pytest.fixture(scope="module")
def site():
    return build_site(rooms=True)


@pytest.fixture(scope="module")
def host_address(site):
    with pytest.MonkeyPatch.context() as patch, serving(create_host_app(site=site)) as address:
        patch.setattr("greedysnake.server.rooms.room.COUNTDOWN_MS", 1000)
        patch.setattr("greedysnake.server.rooms.room.RESULTS_MS", 300)
        yield address


@pytest.fixture
def player(new_tab, host_address):
    return lambda address=host_address, **device: new_tab(real_time=True, address=address, **device)


@pytest.fixture
def guests(host_address):
    """Members with no page, who cost far less."""
    with Guests(host_address) as guests:
        yield guests


def code_in(link):
    return link.partition("#online=")[2]


def configure(host, rounds):
    settings = "wrap=on&apples=0&speed=100"
    host.say("configure", settings=settings, rounds=rounds, seats=2, strength="easy")


def type_code(tab, text):
    tab.page.fill("#entrance-code", text)
    tab.press("Enter")


def test_two_pages_play_a_match_and_open_its_replays(player):
    ann = player()
    room = create_room(ann, "Ann", rounds=2, **SHALLOW)
    bob = join_room(player(**PHONE), room, "<b>小明🐍")
    expect(ann, "#room-members bdi").to_have_text(["Ann", "<b>小明🐍"])
    expect(bob, "#room-summary").to_contain_text(re.compile("First to 2.*40×8", re.DOTALL))
    expect(bob, "#room-form").to_be_hidden()
    bob.click("#room-invite summary")
    expect(bob, "#room-qr").not_to_have_js_property("naturalWidth", 0)
    assert violations(ann.page) == []

    bob.page.evaluate(_LOSE_EVERY_ROUND)
    bob.click("#room-ready")
    ann.click("#room-ready")
    expect(ann, "#overlay-title").to_contain_text("wins the match")
    verdict = ann.text("#overlay-title")
    expect(bob, "#overlay-title").to_have_text(verdict)
    states = [ann.state, bob.state]
    assert sorted(states) == ["over", "won"]
    assert violations(bob.page) == []
    ann.page.wait_for_function("() => localStorage['greedysnake:earned:good-company']")
    expect(ann, "#notice").to_be_hidden()  # one about storage would stay through the next round

    ann.reload()
    expect(ann, "#room-replays li:last-child .what").to_have_text("Round 1")
    link = replay_link(ann)
    assert replay_in(link).run().winner.seat == states.index("won")
    assert replay_in(replay_link(ann, row=1)) != replay_in(link)
    ann.click("#room-ready")
    ann.click("#room-replays li:first-child .watch")
    expect(ann, "#page").to_have_attribute("data-kind", "replay")
    expect(ann, "#overlay-title").to_have_text(verdict.replace("match!", "round"))

    bob.click("#again")
    expect(ann, "#page").to_have_attribute("data-kind", "online")
    expect(ann, "#roster [data-own] bdi").to_have_text("Ann")

    stranger = player().open("#" + link.partition("#")[2])
    expect(stranger, "#roster bdi").to_have_text(["Ann", "<b>小明🐍"])


def test_a_seat_outlasts_keys_a_reload_a_cut_and_silence(player, guests, host_address):
    ann = guests.join(code := new_code(), "Ann")
    configure(ann, rounds=3)
    with Relay(host_address) as relay:
        bob = join_room(player(relay.address), "#online=" + code, "Bob")
        ann.say("ready", ready=True)
        bob.click("#room-ready")
        expect(bob, "#board").to_have_attribute("data-state", "playing")
        expect(bob, "#line").to_have_text(re.compile(r"Ping \d+ ms"))
        assert not any(bob.page.is_visible(name) for name in ("#pause", "#reset", "#open-presets"))
        bob.press("Space", "Escape")
        bob.page.evaluate("dispatchEvent(new Event('blur'))")
        bob.page.wait_for_function("tick => board.dataset.tick > tick", arg=bob.tick + 2)

        bob.reload()
        expect(bob, "#role").to_have_text("You are Bob")

        bob.page.evaluate("location.hash = 'daily'")
        expect(bob, "#page").to_have_attribute("data-kind", "daily")
        bob.page.go_back()
        expect(bob, "#role").to_have_text("You are Bob")

        for fail in (relay.cut, relay.mute):
            relay.refuses = True
            fail()
            expect(bob, "#line").to_have_text(re.compile("Reconnecting|No server"))
            relay.refuses = False
            expect(bob, "#role").to_have_text("You are Bob")
        expect(bob, "#line").to_contain_text("Ping")
        bob.press("up")
        expect(bob, "#board").to_have_attribute("data-direction", "up")


def test_the_static_site_has_no_rooms(play):
    tab = play("#online=" + "a" * 20)
    assert "no online rooms" in tab.text("#notice-text")
    tab.click("#open-presets")
    assert tab.page.is_visible("[value=match]")
    assert not tab.page.is_visible("[value=online]")


def test_the_board_shows_who_comes_and_goes(player, guests):
    code = new_code()
    ann, bob = guests.join(code, "Ann"), guests.join(code, "Bob")
    configure(ann, rounds=1)
    for guest in (bob, ann):
        guest.say("ready", ready=True)
    ann.hear("round")
    cat = player().open("#online=" + code)
    expect(cat, "#role").to_have_text("Watching: you play next round")
    expect(cat, "#roster bdi").to_have_text(["Ann", "Bob"])

    bob.socket.close()
    expect(cat, "#toast").to_have_text("Bob lost the connection")
    bob = guests.join(code, "Bob", bob.welcome["token"])
    expect(cat, "#toast").to_have_text("Bob is back")
    ann.say("leave")
    expect(cat, "#toast").to_have_text("Ann has left · Bob is now the host")
    expect(cat, "#overlay-title").to_have_text("Bob wins the match!")
    expect(cat, "#results .fate").to_have_text(["survived", "left the room"])
    bob.say("ready", ready=True)
    expect(cat, "#role").to_have_text("Bob wants a rematch")
    cat.click("#next-step")
    expect(cat, "#room-standings tbody bdi").to_have_text(["Bob"])

    bob.say("leave")  # the role passes on, but not the owner's tools
    expect(cat, "#room [name=rounds]").to_have_value("1")
    expect(cat, "#room-start").to_be_visible()
    expect(cat, "#room-tools").to_be_hidden()


def test_the_hosts_form_refuses_what_a_room_cannot_take(player, guests):
    ann = player()
    guests.join(code_in(create_room(ann, "Ann", apples=1, width=999)), "Bob")
    ann.click("#room-form summary")
    for button in ("#room-start", "#room-ready"):
        ann.click(button)
        expect(ann, "#room [name=width]").to_be_focused()
    ann.page.fill("#room [name=width]", "30")
    ann.press("Tab")
    expect(ann, "#room-summary").to_contain_text("30×20")
    expect(ann, "#room-summary").not_to_contain_text("apples")
    ann.click("#room-ready")
    expect(ann, "#room-members .standing").to_have_text(["Ready", "Not ready"])
    ann.page.fill("#room [name=width]", "1")
    ann.press("Tab")
    expect(ann, "#room-members .standing").to_have_text(["Not ready"] * 2)

    ann.page.fill("#room-level-link", _level(200, share_of_walls=0.2).link_text())
    expect(ann, "#room-level-fault").to_contain_text("4 KB")
    ann.page.fill("#room-level-link", _level(12, share_of_walls=0).link_text())
    expect(ann, "#room-summary").to_contain_text("12×12")


def _level(side, share_of_walls):
    chance = random.Random(1)
    rows = [
        "".join("#" if chance.random() < share_of_walls else "." for _ in range(side))
        for _ in range(side - 1)
    ]
    return Level.from_text("\n".join(["..>" + "." * (side - 3), *rows]))


def test_the_entrance_leads_to_rooms_and_back(player, guests):
    ann = player().open("#online=" + "a" * 20)
    expect(ann, "#room-trouble").to_contain_text("This room has closed")
    ann.click("#room-new")
    expect(ann, "#entrance").to_be_visible()
    for typed, fault in (("ac", "six letters"), ("aaa aaa", "wrong or has expired")):
        type_code(ann, typed)
        expect(ann, "#entrance-fault").to_contain_text(fault)
    for answer, fault in (
        ({"status": 429, "json": {"error": "too-many-guesses", "seconds": 7}}, "Wait 7 s"),
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "does not answer"),
    ):
        ann.page.route("**/rooms/join", partial(_answer_with, answer), times=1)
        type_code(ann, "aaaaaa")
        expect(ann, "#entrance-fault").to_contain_text(fault)
    ann.page.fill("#entrance-name input", "Ann")
    ann.click("#make-room")
    expect(ann, "#room-members bdi").to_have_text(["Ann"])

    code = code_in(ann.page.url)
    ann.page.evaluate("code => sessionStorage[`greedysnake:token:${code}`] = 'unknown'", code)
    ann.reload()
    expect(ann, "#room-trouble").to_contain_text("as a newcomer")
    ann.press("Escape")
    ann.click("#open-settings")
    ann.page.fill("#settings [name=board]", "#123456")
    ann.click("#settings .close")
    ann.page.wait_for_function("() => location.search.includes('123456')")
    assert ann.pixel(0, 0) == "#123456"

    bob, cat = guests.join(code, "Bob"), guests.join(name="Cat")
    cat.say("list", listed=True)
    ann.page.go_back()
    expect(ann, "#recent-rooms bdi").to_have_text(["Ann's room"])
    assert violations(ann.page) == []
    assert eventually(lambda: bob.hear("room")["absent"])
    ann.page.locator("#listed-rooms").get_by_text("Cat's room").click()
    expect(ann, "#room-members bdi").to_have_text(["Cat", "Ann"])
    ann.page.go_back()
    ann.click("#play-now")
    expect(ann, "#room-members bdi").to_have_text(["Cat", "Ann"])
    cat.say("remove", member=2)
    ann.click("#room-new")
    expect(ann, "#recent-rooms bdi").to_have_text(["Ann's room"])
    ann.click("#play-now")  # not into the room that removed her
    expect(ann, "#board").to_have_attribute("data-state", "playing")
    ann.click("#open-room")
    ann.click("#room-leave")
    expect(ann, "#page").to_have_attribute("data-kind", "solo")
    assert "#" not in ann.page.url


def _answer_with(answer, route):
    route.fulfill(**answer)


def test_a_teacher_runs_a_class(player, guests):
    teacher = player()
    room = create_room(teacher, "Teacher", mode="field", teams="2", fill=0, speed=1000)
    teacher.page.check("#room-watch")
    guests.connect(code_in(room)).hello("Robo", bot=True).hear("welcome")
    for number in range(28):
        guests.join(code_in(room), f"Pupil {number}").say("ready", ready=True)
    expect(teacher, "#room-count").to_have_text("30 here · 28 ready")
    expect(teacher, "#room-members li:has(.bot:visible) bdi").to_have_text("Robo")

    wall = player(beside=teacher).open(teacher.page.get_attribute("#room-projector", "href"))
    expect(wall, "#projector-count").to_have_text("30 here · 28 ready")
    expect(wall, "#projector-qr").not_to_have_js_property("naturalWidth", 0)
    expect(wall, "#projector-code").to_have_text(re.compile(r"\w{3} \w{3}"))
    pupil = player(**PHONE).open("#online")
    pupil.page.fill("#entrance-name input", "Rude")
    type_code(
        pupil,
        "".join(
            chr(ord(c) + FULL_WIDTH) for c in wall.text("#projector-code").lower().replace(" ", "-")
        ),
    )
    teacher.click("[aria-label='Manage Rude']")
    teacher.page.fill("#manage [name=name]", "Sam")
    teacher.page.select_option("#manage [name=team]", "2")
    teacher.click("#manage-done")
    expect(pupil, "#room-name [name=team]").to_have_value("2")
    expect(pupil, "#room-name input").to_have_value("Sam")
    pupil.page.fill("#room-name input", "Ruder")
    pupil.press("Tab")
    expect(pupil, "#room-trouble").to_have_text("The host has chosen your name.")

    teacher.click("#room-start")
    expect(pupil, "#role").to_have_text("Watching")
    pupil.click("#join-in")
    expect(pupil, "#role").to_have_text("You are Sam")
    expect(pupil, "#roster [data-own] bdi").to_have_text("Sam")
    expect(wall, "#roster #clock").to_be_visible()
    assert wall.page.evaluate(_CUT_OFF) == []

    teacher.click("#open-room")
    teacher.click("[aria-label='Manage Sam']")
    teacher.click("#manage-remove")
    expect(pupil, "#room-trouble").to_contain_text("has removed you")
    teacher.click("#room-readmit")
    expect(teacher, "#room-readmit").to_be_hidden()
    teacher.page.check("#room-lock")
    expect(wall, "#projector-locked").to_be_visible()
    pupil.click("#room-retry")
    expect(pupil, "#room-trouble").to_contain_text("This room is locked")
    teacher.click("#room-stop")
    expect(wall, "#projector-news").to_have_text("The host ended the match")
    assert wall.page.evaluate(_CUT_OFF) == []


def test_a_nameless_latecomer_learns_their_name_and_where_to_change_it(player, guests):
    ann = guests.join(code := new_code(), "Ann")
    rules = {"settings": "width=30&height=30&wrap=on", "rounds": 1, "seats": 2, "strength": "easy"}
    ann.say("configure", mode="field", fill=0, **rules)
    ann.say("start")
    ann.hear("round")
    late = player()
    late.page.add_init_script(_KEEP_TOASTS)
    late.open("#online=" + code)
    expect(late, "#role").to_have_text("You are Player 2")
    assert "Choose Room to give your name" in late.page.evaluate("toasts")
    late.click("#open-room")
    late.page.fill("#room-name input", "Bob")
    late.press("Tab")
    expect(late, "#role").to_have_text("You are Bob")


def test_the_projector_renews_its_code_in_time(player, guests):
    wall, code = player(), new_code()
    guests.join(code)
    answers = [{"join_code": "CCC444", "seconds": 900}, {"join_code": "AAA333", "seconds": 1}]
    wall.page.route("**/join-code", lambda route: route.fulfill(json=answers.pop()))
    wall.open("#online=projector:" + code)
    expect(wall, "#projector-code").to_have_text("CCC 444")
    assert violations(wall.page) == []


def test_a_membership_outlasts_its_tab_and_the_server(player, site, tmp_path, monkeypatch):
    def start_server():
        database = servers.enter_context(Database(f"sqlite:///{tmp_path}/rooms.db"))
        app = create_host_app(database=database, site=site)
        return app, servers.enter_context(serving(app))

    with ExitStack() as servers:
        app, address = start_server()
        with Relay(address) as relay:
            first = player(relay.address)
            create_room(first, "Ann", rounds=5, speed=1000, wrap=True)
            first.page.check("#room-lock")
            expect(first, "#room-how").to_contain_text("locked")
            first.page.goto("about:blank")
            (running,) = app.directory.rooms.values()
            assert eventually(lambda: not running.room.summary()["people"])
            ann = player(relay.address, beside=first).open("#online")
            ann.click("#recent-rooms button")
            expect(ann, "#room-lock").to_be_checked()

            servers.close()
            expect(ann, "#room-trouble").to_contain_text("The server has gone")
            app, address = start_server()
            relay.lead_to(address)
            expect(ann, "#room-lock").to_be_visible()
            expect(ann, "#room-members bdi").to_have_text(["Ann"])
            expect(ann, "#room [name=rounds]").to_have_value("5")

            with pytest.MonkeyPatch.context() as patch:
                write = app.database.write
                patch.setattr(app.database, "write", lambda *_work: write(_find_the_disk_full))
                ann.page.uncheck("#room-lock")
                expect(ann, "#room-trouble").to_contain_text("cannot save")
            expect(ann, "#room-trouble").to_be_empty()

            ann.click("#room-start")
            expect(ann, "#role").to_have_text("You are Ann")
            (running,) = app.directory.rooms.values()
            running._loop.call_soon_threadsafe(running.close_after_round)
            expect(ann, "#role").to_contain_text("server is closing")

            servers.close()  # the round is lost, so there is no board to wait at
            monkeypatch.setattr("greedysnake.server.rooms.room.RETURN_MS", 600_000)
            relay.lead_to(start_server()[1])
            expect(ann, "#room-note").to_have_text("The next round starts soon")
            expect(ann, "#room").to_be_visible()
            ann.page.close()


def _find_the_disk_full(_connection):
    raise OperationalError("", None, OSError("the disk is full"))
