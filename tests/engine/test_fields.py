"""Version 2 of replays: version 1, then named fields."""

import pickle

import pytest

from engine.test_replay import TEXT, reason, sample
from greedysnake import Replay
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.fields import LONGEST_VALUE, MOST_FIELDS
from greedysnake.engine.replay import ENVELOPE


def described(fields):
    replay = sample().replay()
    replay.fields = fields
    return replay


def test_fields_come_back_whatever_their_names_and_order():
    fields = {"stage": "蛇", "level": "x" * 40_000, "day": "", "from.a-later_one2": "?"}
    replay = described(fields)
    parsed = Replay.parse(str(replay))
    assert parsed.fields == fields
    assert parsed == replay == pickle.loads(pickle.dumps(replay)) != sample().replay()
    assert str(parsed) == str(described(dict(reversed(fields.items()))))
    assert str(parsed.run()) == str(sample())


def test_version_2_is_version_1_and_then_the_fields():
    assert TEXT.startswith("snake1-")
    tail = b"\xa2\x00day\x401"  # 1, 010, 00100: no rule field, one field, a name of 3 bytes
    assert str(described({"day": "1"})) == ENVELOPE.seal(ENVELOPE.open(TEXT) + tail, version=2)


def test_an_unknown_rule_needs_a_newer_game():
    replay = sample().replay()
    replay.start.rule_fields["ruleset"] = "other"
    assert replay != sample().replay()
    with pytest.raises(UnreadableError, match="rule 'ruleset'") as refusal:
        Replay.parse(str(replay))
    assert refusal.value.reason == "newer"


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"": "x"}, "name"),
        ({"a B c": "x"}, "name"),
        ({"a" * 33: "x"}, "name"),
        ({1: "x", "a": "x"}, "name"),
        ({"day": 1}, "day must be text"),
        ({"day": "x" * (LONGEST_VALUE + 1)}, "500,000 bytes"),
        ({str(number): "" for number in range(MOST_FIELDS + 1)}, "the limit is 64"),
    ],
)
def test_what_could_not_be_read_is_not_written(fields, words):
    with pytest.raises(ValueError, match=words):
        str(described(fields))


def test_damaged_fields_are_refused():
    text = str(described({"aa": "1", "bb": "2"}))
    data = ENVELOPE.open(text)
    damaged = [data[:at] for at in range(len(data))] + [data + b"\0"]
    damaged += [data.replace(b"bb", name) for name in (b"aa", b"a0", b"BB", b"\xff\xff")]
    assert {reason(ENVELOPE.seal(bad, version=2)) for bad in damaged} == {"altered"}
    assert reason(ENVELOPE.seal(data, version=1)) == "altered"
    assert {reason(text[:at]) for at in range(len("snake2"), len(text))} == {"cut"}
