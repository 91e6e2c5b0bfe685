"""The server's deadlines, and the client's clock."""

import pytest

from greedysnake import DOWN, LEFT, UP
from greedysnake.play.online.room_clock import MARGIN_MS, RoomClock
from online.network import Network
from online.trials import landed_turns

CALM = "wrap=on&twists=zen&width=30&height=30&apples=0"


def calm_round(settings=CALM, **path):
    network = Network(**path)
    peer, _ = network.start(2, settings)
    network.run(3500)
    return network, peer


def lead(network, peer):
    """How long before its step a turn would arrive, if made at the last moment."""
    live, served = peer.round, network.room.round
    steps = live.prediction.tick + live.prediction.fraction - served.game.tick - 1
    return served.due + steps * served._runner.interval - network.now - peer.one_way


def test_the_server_waits_for_nobody():
    network, peer = calm_round()
    tick = network.room.round.game.tick
    peer.stall(2000)
    network.peers[1].cut()
    network.run(2000)
    assert network.room.round.game.tick == tick + 20


def test_late_turns_take_the_next_free_steps():
    network, peer = calm_round(jitter=0)
    peer.stall(1000)
    turns = [peer.turn(UP), peer.turn(LEFT)]
    network.run(1000)
    tick = network.room.round.game.tick
    network.run(600)
    assert [turn.tick for turn in turns] == [tick + 1, tick + 2]
    ways = [network.truth[1, tick + step][2][0][1] for step in (1, 2)]
    assert (ways, network.differed) == ([UP, LEFT], 0)


def test_turns_land_where_they_were_seen():
    network, peer = calm_round()
    landed = landed_turns(network, peer, 20_000)
    assert sum(landed) == len(landed) > 40


def test_turns_land_while_the_ramp_quickens():
    network, peer = calm_round(
        "wrap=on&bite=pass&apples=99&width=20&height=30&ramp=on&twists=bonus,zen"
    )
    landed = landed_turns(network, peer, 20_000)
    assert min(message["early"] for message in peer.messages("turned")) > 0
    assert sum(landed) >= 0.9 * len(landed) > 20  # the rival gets in the way of a few
    assert peer.round.interval <= 80


@pytest.mark.parametrize("stall", [0, 700, 1100, 2000, 2130, 2260, 2390])
def test_the_clock_keeps_its_margin_after_a_stall(stall):
    network, peer = calm_round(jitter=0, frame=2)
    peer.stall(stall)
    network.run(stall + (1000 if stall > 1000 else 8000 if stall else 0))
    assert lead(network, peer) == pytest.approx(MARGIN_MS, abs=4)


@pytest.mark.parametrize(("before", "after", "ms"), [(20, 100, 2000), (100, 20, 9000)])
def test_the_clock_follows_a_new_path(before, after, ms):
    network, peer = calm_round(one_way=before, jitter=0, frame=2)
    peer.one_way = after
    network.run(ms)
    assert lead(network, peer) == pytest.approx(MARGIN_MS, abs=4)


def test_three_slow_messages_are_a_new_path_and_one_is_not():
    clock, offsets = RoomClock(), []
    for count, delay in enumerate([20] * 14 + [320] * 3):
        clock.learn(500 * count, 500 * count + delay)
        offsets.append(clock.read(500 * count) - 500 * count - MARGIN_MS)
    assert offsets[-3:] == [20, 20, 320]


def test_a_turn_far_ahead_is_dropped():
    network, peer = calm_round()
    peer.say("turn", round=1, tick=5000, way="down")
    peer.say("turn", round=2, tick=0, way="down")
    network.run(500)
    assert [message["tick"] for message in peer.messages("turned")] == [None, None]
    assert network.room.round.game.snakes[0].direction is not DOWN
