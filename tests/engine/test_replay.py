"""A replay plays as its game did, or is refused with a reason."""

import pickle
import re
import string
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.positions import state
from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Replay, Rules, Snake
from greedysnake.engine.bits import BitReader, BitWriter
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.game import GameOverError
from greedysnake.engine.replay import ENVELOPE, LONGEST_NOTE, MOST_CHARACTERS, MOST_STEPS
from greedysnake.engine.tick_log import TickLog
from greedysnake.play.timed_playback import TimedPlayback

REASONS = {"missing", "cut", "altered", "newer", "too-big", "several", "strayed"}
repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def sample(seed=7):
    game = Game(Rules(8, 6, wrap=True, walls=[(7, 0)], apples=3), seed)
    for move in (UP, None, RIGHT, None, DOWN, None, None, LEFT):
        game.step(move)
    return game


TEXT = str(sample().replay())


def reason(text):
    with pytest.raises(UnreadableError) as refusal:
        Replay.parse(text).run()
    assert refusal.value.reason in REASONS
    return refusal.value.reason


@st.composite
def games(draw):
    width, height = draw(st.integers(6, 12)), draw(st.integers(6, 12))
    rules = Rules(
        width,
        height,
        wrap=draw(st.booleans()),
        bite=draw(st.sampled_from(["die", "pass", "shed"])),
        apples=draw(st.sampled_from([0, 1, 5, 99])),
        walls=draw(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=5)),
    )
    seed, random = draw(st.integers(0, 2**64 - 1)), draw(st.randoms(use_true_random=True))
    game = wander(Game(rules, seed, players=draw(st.integers(1, 8))), random)
    if game.living and draw(st.booleans()):  # its position, placed by hand
        snakes = [Snake(snake.body, random.choice(DIRECTIONS)) for snake in game.living]
        food = [Food(item.cell) for item in game.food]
        snakes[0].score = draw(st.integers(-9, 2**40))
        for item in food:
            item.points = random.randint(-3, 3)
        game = wander(Game(rules, seed, snakes=snakes, food=food), random)
    return game


def wander(game, random):
    board = game.board
    for _ in range(random.randrange(40)):
        if not game.over:
            safe = [
                [way for way in DIRECTIONS if board.is_free(board.next_cell(snake.head, way))]
                for snake in game.snakes
            ]
            game.step(*(random.choice([*ways * 9, None]) for ways in safe))
    return game


@repeatable
@given(games(), st.text())
def test_a_round_trip(game, note):
    replay = game.replay()
    replay.note = note
    text = str(replay)
    parsed = Replay.parse(text)
    assert re.fullmatch(r"[\w-]+", text, re.ASCII)
    assert parsed == replay == pickle.loads(pickle.dumps(replay))
    assert str(parsed) == text
    assert state(parsed.run()) == state(game)
    assert parsed.run().replay() == game.replay()


def test_replays_differ_by_any_part():
    noted, marked = sample().replay(), sample().replay()
    noted.note = "x"
    marked.marks.add(1, 0)
    assert sample().replay() not in (noted, marked, sample(8).replay(), TEXT)


def test_a_star_import_and_a_pickled_error():
    names = {}
    exec("from greedysnake import *", names)
    assert names["Replay"] is Replay
    assert pickle.loads(pickle.dumps(UnreadableError("cut", "short"))).reason == "cut"


def test_a_replay_stays_as_it_was_taken():
    game = sample()
    replay = game.replay()
    game.step(UP)
    game.snakes[0].score = 99
    game.food.clear()
    replay.run().step(UP)
    assert str(replay) == TEXT
    assert state(replay.run()) == state(sample())


def test_playback_stops_at_the_end():
    playback = Game(Rules()).replay().playback()
    with pytest.raises(GameOverError):
        playback.step()


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff \t{TEXT}\r\n\r\n",
        f"https://example.org/greedysnake1-2-3/?preset=neon#replay={TEXT}",
        f"Beat this, snake3: <https://example.org/#replay={TEXT}>. Bye #snake",
        f"{TEXT}\n> {TEXT}",
        *(joint.join(textwrap.wrap(TEXT, 3)) for joint in ("\r\n", "\n> > ", "=\n", "%20", "\n| ")),
    ],
)
def test_wrappings_are_ignored(text):
    assert Replay.parse(text) == sample().replay()


def test_every_changed_character_is_refused():
    for at, old in enumerate(TEXT):
        for new in set(string.printable + "é\ud800") - {old}:
            assert reason(TEXT[:at] + new + TEXT[at + 1 :])


def test_every_cut_is_refused():
    for at in range(len(TEXT)):
        assert reason(TEXT[:at]) == ("cut" if at >= len("snake1") else "missing")
        assert reason(TEXT[at + 1 :]) == "missing"
        assert reason(TEXT[:at] + TEXT[at + 1 :])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (None, "missing"),
        ("I played snake 2 times", "missing"),
        ("https://example.org/snake2/", "missing"),
        ("https://example.org/snake3/", "missing"),
        (TEXT + "A", "altered"),
        ("snake1-" + "9" * 5000, "altered"),
        (TEXT.replace("snake1", "snake0"), "altered"),
        (TEXT.replace("snake1", "snake3"), "newer"),
        ("snake3-anything", "newer"),
        ("https://example.org/#replay=snake13.{}", "newer"),
        (f"{TEXT} http://a/#replay={sample(8).replay()}", "several"),
        (f"snake1-{MOST_CHARACTERS + 1}-", "too-big"),
        (TEXT + " " * 2 * MOST_CHARACTERS, "too-big"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_reasons(text, expected):
    assert reason(text) == expected


def test_wrong_insides_under_a_right_checksum_raise_nothing_else():
    data = ENVELOPE.open(TEXT)
    for at in range(len(data)):
        assert reason(ENVELOPE.seal(data[:at])) == "altered"
        for bit in range(8):
            text = ENVELOPE.seal(data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :])
            with suppress(UnreadableError):
                # What still plays differs only in padding, or in what the game never met.
                assert Replay.parse(text).run().snakes[0].head == sample().snakes[0].head
    assert reason(ENVELOPE.seal(data + b"\0")) == "altered"


@pytest.mark.parametrize(
    ("end", "bits"),
    [
        (3, ""),
        (0, "11"),
        (3, "00000000"),
        (3, "01010000"),
        (5, "0101"),
        (2, "010"),
        (3, "01010111"),
    ],
)
def test_damaged_marks_are_refused(end, bits):
    packed = BitWriter()
    packed.number(end)
    packed.put(-len(bits) % 8, 3)
    packed.block(bytes([int(bits.ljust(8, "0"), 2)]) if bits else b"")
    replay = sample().replay()
    replay.marks = TickLog.read(BitReader(packed.to_bytes()), replay.steps)
    assert reason(str(replay)) == "altered"
    with pytest.raises(UnreadableError):
        TimedPlayback(replay).wind_towards(replay.steps, lambda: 0)


def test_what_could_not_be_read_is_not_written():
    replay = sample().replay()
    replay.marks.add(replay.steps, 0)
    with pytest.raises(ValueError, match="past the replay's last step"):
        str(replay)
    with pytest.raises(ValueError, match="not -1"):
        replay.marks.add(replay.steps, 0)
    half = Food((0, 0))
    half.points = 0.5
    with pytest.raises(ValueError, match="points must be a whole number"):
        str(Game(Rules(), food=[half]).replay())


@pytest.mark.parametrize("worth", [0, 2, 0.5, 65537])
def test_a_subclass_that_scores_differently_is_refused(worth):
    class Glutton(Snake):
        def eat(self, food):
            self.score += worth * food.points

    game = Game(Rules(), snakes=[Glutton([(0, 0)])], food=[Food((1, 0))])
    game.step()
    assert reason(str(game.replay())) == "strayed"


@pytest.mark.parametrize(
    "meddle",
    [
        lambda game: game.food.pop(),
        lambda game: setattr(game.food[0], "points", 9),
        lambda game: setattr(game.snakes[0], "direction", UP),
    ],
)
def test_a_game_changed_from_outside_is_refused(meddle):
    game = sample()
    meddle(game)
    assert reason(str(game.replay())) == "strayed"


def test_2000_turns_take_under_1000_characters():
    game = Game(Rules.preset("classic", wrap=True, bite="pass"), 2**64 - 1)
    for tick in range(2000):
        game.step(RIGHT if tick % 2 else UP)
    assert len(str(game.replay())) < 1000


def test_a_filled_40x40_board_fits_the_limits():
    def sweep(x, y):
        if x == 0:
            return UP if y else RIGHT
        if y % 2 == 0:
            return RIGHT if x < 39 else DOWN
        return LEFT if x > 1 or y == 39 else DOWN

    game = Game(Rules.preset("dash"), 1)
    while not game.over:
        game.step(sweep(*game.snakes[0].head))
    assert game.won
    assert Replay.parse(str(game.replay())) == game.replay()
    slowest = 1600 * 1600  # a whole lap for every apple, at three steps to a character
    assert slowest < MOST_STEPS
    assert slowest / 3 < MOST_CHARACTERS


def test_the_limits_refuse():
    bits = BitWriter()
    bits.number(MOST_STEPS + 1)
    assert reason(ENVELOPE.seal(bits.to_bytes())) == "too-big"
    replay = sample().replay()
    replay.note = "x" * (LONGEST_NOTE + 1)
    with pytest.raises(UnreadableError, match="note"):
        str(replay)
    with pytest.raises(UnreadableError, match="too large"):
        ENVELOPE.seal(bytes(MOST_CHARACTERS))


def test_one_seed_gives_the_same_apples_whatever_the_route():
    def apples(seed, rows_first):
        game = Game(Rules(30, 30, wrap=True, bite="pass"), seed)
        snake, seen = game.snakes[0], []
        while snake.score < 10:
            x, y = game.food[0].cell
            if len(seen) == snake.score:
                seen.append(((x, y), list(snake.body)))
            down = snake.head[1] != y if rows_first else snake.head[0] == x
            game.step(DOWN if down else RIGHT)
        return seen

    same = 0
    for seed in range(40):
        for (one, body), (other, other_body) in zip(apples(seed, 0), apples(seed, 1), strict=True):
            assert one == other or one in other_body or other in body
            same += one == other
    assert same > 380
