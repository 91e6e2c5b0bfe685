"""WebKit and Firefox play each other."""

from contextlib import contextmanager

import pytest

from server.guests import eventually
from support.rooms import replay_in

# Nobody dies until someone steers. Then, as the sides share no factor, the snakes soon meet.
ENDLESS = {"rounds": 1, "apples": 0, "speed": 60, "width": 9, "height": 7}
SUMMARY = "document.getElementById('room-summary').textContent"


@contextmanager
def changing_the_rules(window):
    """Waits for the server's answer, which would otherwise arrive in the next field's typing."""
    before = window.wait(SUMMARY)
    yield
    window.wait(f"{SUMMARY} !== arguments[0]", before)


@pytest.mark.parametrize(("host", "guest"), [("webkit", "firefox"), ("firefox", "webkit")])
def test_both_see_the_same_round(windows, host, guest):
    ann, bob = windows[host], windows[guest]
    ann.open("#online=new").wait_for("#room-members .you")
    ann.click("#room-form summary")
    with changing_the_rules(ann):
        ann.click("#room [name=wrap]")
    for option, value in ENDLESS.items():
        with changing_the_rules(ann):
            ann.fill(f"#room [name={option}]", str(value))
    room = "#" + ann.value("#room-link").partition("#")[2]
    bob.open(room)
    for window in (ann, bob):
        window.wait_for("#room-members li + li")
        window.click("#room-ready")

    def has_a_winner():
        """A drawn round is played again."""
        if bob.data("state") == "playing" and bob.data("direction") in ("left", "right"):
            bob.press("up")
        return {ann.data("state"), bob.data("state")} == {"won", "over"}

    assert eventually(has_a_winner)
    winning_seat = [ann.data("state"), bob.data("state")].index("won")
    assert ann.data("tick") == bob.data("tick")
    tick = int(ann.data("tick"))

    bob.open(room).wait_for("#room-members li + li")
    bob.click("#room-replays .share")
    game = replay_in(bob.value("#share-text")).run()
    assert (game.tick, game.winner.seat) == (tick, winning_seat)
