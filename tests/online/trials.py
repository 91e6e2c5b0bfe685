"""Seeded trials that the tests run briefly and the benchmark at length."""

from greedysnake import TWISTS
from online.network import Network


def rough_round(seed):
    """One round with random rules, turns, 2 s stalls and reconnects. Gives its network."""
    network = Network(seed, one_way=10 + seed % 15 * 10, frame=100)
    random = network.random
    twists = random.sample(sorted(set(TWISTS) - {"zen"}), random.choice([0, 1, 3, 6]))
    twists += ["zen"] * (seed % 50 == 7)  # its rounds are long
    settings = (
        f"width={random.randint(12, 17)}&height={random.randint(11, 15)}"
        f"&wrap={random.choice(['on', 'on', 'off'])}&bite={random.choice(['die', 'pass', 'shed'])}"
        f"&apples={random.randint(1, 12)}&ramp={random.choice(['on', 'off'])}"
        f"&twists={','.join(twists)}"
    )
    terms = {"teams": 2 * (seed % 3 == 1), "lives": 1 + (seed % 4 == 1)}
    peers = network.start(
        random.randint(2, 3), settings, rounds=1, seats=random.randint(2, 4), **terms
    )
    return _play_roughly(network, peers)


def rough_field(seed):
    """Likewise an open field, which people also join and leave."""
    network = Network(seed, one_way=10 + seed % 15 * 10, frame=100)
    random = network.random
    twists = random.sample(sorted(TWISTS), seed % 3 * 2)
    settings = f"speed=200&width=34&height=30&apples=20&twists={','.join(twists)}"
    terms = {"seconds": 30, "fill": random.choice([0, 5, 12]), "teams": random.choice([0, 2, 3])}
    return _play_roughly(network, network.start(3, settings, mode="field", **terms), restless=0.1)


def _play_roughly(network, peers, restless=0):
    random = network.random
    network.run(2000)
    while network.room.is_playing:
        for peer in peers:
            _misbehave(peer, random)
            if restless and random.random() < restless:
                peer.say("ready", ready=random.random() < 0.7)
        network.run(100)
    for peer in peers:
        if not peer.wire.is_open:
            peer.connect()
    network.run_until(lambda: all(p.round and p.round.replay_text for p in peers), most=10_000)
    return network


def _misbehave(peer, random):
    chance = random.random()
    if not peer.wire.is_open:
        if chance < 0.2:
            peer.connect()
    elif chance < 0.01:
        peer.stall(2000)
    elif chance < 0.02:
        peer.cut(noticed=chance < 0.015)
    elif chance < 0.025:
        peer.reload()
    elif peer.round and peer.round.prediction:
        _wander(peer, random)


def _wander(peer, random):
    snake, game = peer.round.prediction.snake, peer.round.confirmed
    if random.random() < 0.2 or not game.is_safe(snake, snake.direction):
        peer.turn(random.choice([snake.direction.left, snake.direction.right]))


def landed_turns(network, peer, ms):
    """Turn at random moments. For each turn, whether the server made it on the cell seen, or None
    if the snake had died by then, which its player could not yet know.
    """
    seen, end = [], network.now + ms
    while network.now < end:
        network.run(network.random.uniform(150, 500))
        live = peer.round
        if not live.is_steered:
            continue
        snake, is_first = live.prediction.snake, not live.prediction.waiting
        way = network.random.choice([snake.direction.left, snake.direction.right])
        cell, is_held = snake.head, live.prediction._is_held
        if is_first and live.confirmed.tick and (turn := peer.turn(way)):
            seen.append((live.number, turn.tick, live.seat, cell, way, is_held))
    network.run(1000)
    return [
        _turned_at(network.truth[number, tick - 1], network.truth[number, tick], *turn)
        for number, tick, *turn in seen
        if (number, tick) in network.truth
    ]


def _turned_at(before, after, seat, cell, way, is_held):
    """A held snake stands before a crash that is due, and waits for the server's word."""
    (body, *_, was_dead, _), (_, heading, *_, has_died, _) = before[2][seat], after[2][seat]
    if body[0] == cell and heading is way:
        return True
    return None if was_dead or (has_died and is_held) else False
