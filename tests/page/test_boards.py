"""The leaderboards in the page. tests/boards/ has their logic."""

import time

from playwright.sync_api import expect

from greedysnake.server.boards import routes
from greedysnake.server.hosting import create_host_app
from server.guests import running


def test_joining_being_ranked_racing_and_leaving(new_tab, monkeypatch):
    minutes = iter(range(1000))  # a hand-wound game takes no time
    monkeypatch.setattr(routes, "now", lambda _connection: time.time() + 60 * next(minutes))
    with running(create_host_app()) as (_, address):
        tab, asked = new_tab(address=address), []
        page = tab.page
        page.on("request", lambda it: asked.append(it) if "/boards/" in it.url else None)
        tab.open("?preset=classic").eat(1)
        tab.finish()
        assert asked == []
        tab.click("#open-board")
        expect(page.locator("#board-summary")).to_contain_text("Nobody")
        assert [(it.method, it.headers.get("authorization")) for it in asked] == [("GET", None)]

        page.fill("#member-name", "<b>Ada</b>")
        tab.press("Enter")
        page.wait_for_function("() => localStorage['greedysnake:seeds:']", polling=20)
        tab.click("#boards-close")
        tab.click("#again")
        tab.eat(1)
        tab.finish()
        page.wait_for_function(
            "() => (frame(0), /rank 1 of 1/.test(overlay.textContent))", polling=20
        )

        tab.click("#open-board")
        expect(page.locator("#entries [aria-current] .name")).to_have_text("<b>Ada</b>")
        tab.click("#entries .race")
        page.wait_for_selector("[data-kind=race]")
        tab.click("#leave")
        tab.click("#leave-boards")
        tab.click("#really-leave")
        expect(page.locator("#board-summary")).to_contain_text("Nobody")


def test_a_site_without_a_server_shows_no_leaderboards(play):
    tab = play("?preset=classic")
    tab.click("#open-records")
    assert tab.page.locator("#open-board, [value=boards]").count() == 0
    assert not tab.page.is_visible("#records-boards")
