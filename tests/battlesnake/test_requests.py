"""Reading and writing the API's requests."""

import json
import re
from functools import reduce
from operator import getitem

import pytest

from greedysnake import UP, Game, Rules
from greedysnake.battlesnake import RequestError, new_game, read_request, write_request

ONE, OTHER = [(2, 0), (1, 0), (0, 0)], [(5, 5)] * 3


def test_a_request_comes_back_as_it_was_with_all_that_we_do_not_use(request_of):
    request = request_of(ONE, OTHER, food=[(6, 6), (0, 6)], hazards=[(3, 3), (1, 1), (3, 3)])
    request["game"] |= {"timeout": 300, "map": "odd", "later": [1.5, None]}
    request["board"]["snakes"][1] |= {"name": "蛇", "shout": "hi", "latency": "12", "length": 3}
    request["you"] = request["board"]["snakes"][1] | {"latency": 0}
    for form in (request, json.dumps(request), json.dumps(request).encode()):
        game = read_request(form)
        assert json.dumps(write_request(game.view(1), 1)) == json.dumps(request)
    assert (game.snakes[0].head, game.snakes[1].name) == ((2, 6), "蛇")


def test_a_later_request_counts_the_turn_and_drops_the_dead(request_of):
    game = read_request(request_of((1, ONE), OTHER))
    game.step(UP, UP)
    request = write_request(game, 0)
    assert (request["turn"], request["you"]["id"], request["you"]["health"]) == (10, "id0", 0)
    assert [(s["id"], s["body"][0]) for s in request["board"]["snakes"]] == [
        ("id1", {"x": 5, "y": 6})
    ]


def test_our_own_games_are_written_whole():
    request = write_request(new_game(4, 3, wrap=True, hazards=[(0, 0)], damage=5), 2)
    assert write_request(read_request(request), 2) == request
    assert request["game"]["ruleset"]["name"] == "wrapped"
    assert request["board"]["hazards"] == [{"x": 0, "y": 10}]
    assert request["you"] == request["board"]["snakes"][2]
    assert request["you"].keys() >= {"name", "head", "length", "latency", "customizations"}
    walled = write_request(Game(Rules(9, 9, walls=[(0, 0)]), players=2), 0)
    assert walled["board"]["hazards"] == [{"x": 0, "y": 8}]
    assert walled["game"]["ruleset"]["settings"]["hazardDamagePerTurn"] == 100


@pytest.mark.parametrize(
    ("rules", "seat", "message"),
    [
        (Rules(twists=["dark"]), 0, "cannot express the twist dark"),
        (Rules(bite="pass"), 0, "cannot express bite pass"),
        (Rules(), -1, "seat must be"),
    ],
)
def test_what_cannot_be_written(rules, seat, message):
    with pytest.raises(ValueError, match=message):
        write_request(Game(rules), seat)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["game", "ruleset", "name"], "constrictor", "'wrapped' or 'solo', not 'constrictor'"),
        (["board", "width"], 10**9, "board.width: Input should be less"),
        (["board", "snakes"], [], "board.snakes: List should have at least 1"),
        (["board", "snakes", 1, "id"], "id0", "the same id"),
        (["board", "snakes", 0, "health"], True, "board.snakes.0.health"),
        (["board", "snakes", 0, "body", 0, "y"], 7, "(2, 7) is off the 7x7 board"),
        (["board", "snakes", 0, "body", 0, "y"], 3, "not connected"),
        (["board", "snakes", 0, "body", 0, "x"], 0, "overlaps itself"),
        (["board", "food"], [{"x": 5, "y": 5}], "on a snake"),
        (["board", "hazards"], [{"x": 0, "y": 0}] * 10_001, "at most 10000"),
        (["turn"], {1}, "not JSON"),
        (["extra"], "x" * 1_000_000, "longer than 1,000,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_names_its_fault(request_of, path, value, message):
    request = request_of(ONE, OTHER)
    reduce(getitem, path[:-1], request)[path[-1]] = value
    with pytest.raises(RequestError, match=re.escape(message)):
        read_request(request)


@pytest.mark.parametrize("request_", [None, [], {}, "", b"\xff", "[" * 5000])
def test_what_is_no_request_at_all(request_):
    with pytest.raises(RequestError):
        read_request(request_)
