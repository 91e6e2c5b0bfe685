"""What someone types for a join code."""

import pytest

from greedysnake.play.online.typed_code import JOIN_CODE_LENGTH, read_typed_code
from greedysnake.server.rooms.join_codes import LENGTH, LETTERS


def test_every_code_that_is_issued_reads_as_itself():
    assert read_typed_code(LETTERS) == read_typed_code(LETTERS.lower()) == LETTERS
    assert JOIN_CODE_LENGTH == LENGTH


@pytest.mark.parametrize(
    ("typed", "code"),
    [(" cdf-347\n", "CDF347"), ("o0g qb8", "DD6933"), ("1z2 il.a", "777JJA"), ("蛇", "")],
)
def test_spaces_case_and_look_alikes_are_forgiven(typed, code):
    assert read_typed_code(typed) == code
