"""What a twist or a piece of a user's own can rely on."""

import json
from collections import Counter

import pytest

from greedysnake import (
    DOWN,
    LEFT,
    RIGHT,
    TWISTS,
    UP,
    Food,
    Game,
    Piece,
    Replay,
    Rules,
    Snake,
    Twist,
    Warp,
)
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.online.games import PredictedGame, ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.engine.sketch import marks_of
from greedysnake.engine.twist import describe, eaters


class Trap(Piece):
    symbol = "x"

    def entered(self, game, snake):
        game.kill(snake, "trap")


class Tally:
    def __init__(self):
        self.steps = []


class Traps(Twist):
    """A trap appears every third step.

    It keeps every kind of state.
    """

    every = 3
    parameters = {"every": (1, 9)}  # noqa: RUF012

    def begin(self, game):
        self.seen, self.by_seat, self.tally = set(), Counter(), Tally()
        self.latest = {"snake": game.snakes[0], "traps": [], "way": UP, "game": game}

    def moved(self, game, _strides):
        self.tally.steps.append(game.tick)
        self.seen.add(game.snakes[0].head)
        game.snakes[0].notes = [game.tick]
        if game.tick % self.every == 0:
            game.pieces.append(Trap(game.draw_cells(5)[0], ages=[game.tick]))
            self.latest["traps"].append(game.pieces[-1])


class Wind(Twist):
    def plan(self, game, strides):
        if game.tick == 1:
            game.aim(strides[0], DOWN)


class FirstToTwo(Twist):
    def ends(self, game, over):
        return over or any(snake.score >= 2 for snake in game.living)


@pytest.fixture(autouse=True)
def known(monkeypatch):
    for twist in (Traps, Wind, FirstToTwo):
        monkeypatch.setitem(TWISTS, twist.name(), twist)


def played(game, *moves):
    for move in moves:
        game.step(move)
    return game


def lone(**more):
    return Game(Rules(9, 5, apples=0), snakes=[Snake([(1, 2), (0, 2)])], **more)


def again(game):
    return Replay.parse(str(game.replay())).run()


def test_a_solid_piece_kills_and_names_the_cause():
    game = lone(pieces=[Piece((2, 2), solid=True, symbol="O")])
    assert not game.is_safe(game.snakes[0], RIGHT)
    assert str(game).splitlines()[2] == "o>O......"
    assert again(played(game, None)).snakes[0].death == "piece"


def test_a_piece_acts_when_it_is_entered():
    game = played(lone(pieces=[Trap((2, 2))]), None)
    assert (game.over, game.snakes[0].head, again(game).snakes[0].death) == (True, (2, 2), "trap")


def test_a_warp_leads_past_its_partner():
    warps = [Warp((2, 2), number=4), Warp((5, 0), number=4)]
    game = played(lone(pieces=warps, food=[Food((6, 0))]), None)
    assert (list(again(game).snakes[0].body), game.snakes[0].score) == ([(6, 0), (1, 2), (0, 2)], 1)


def test_no_food_is_served_on_a_piece():
    pieces = [Piece((x, y)) for x in range(4) for y in (0, 1, 3)]
    assert [
        food.cell for food in Game(Rules(4, 4, apples=9), pieces=pieces).food if food.cell[1] != 2
    ] == []


@pytest.mark.parametrize(
    ("growth", "lengths"), [(-5, [1, 1]), (0, [2, 2, 2, 2]), (3, [3, 4, 5, 5])]
)
def test_growth_is_owed_and_paid_a_cell_a_step(growth, lengths):
    food = Food((2, 2))
    food.growth = growth
    game = lone(food=[food])
    assert [len(again(played(game, None)).snakes[0].body) for _ in lengths] == lengths


def test_a_tail_that_is_owed_growth_stays_in_the_way():
    snake = Snake([(1, 1), (1, 2), (2, 2), (2, 1)], UP)
    snake.owed = 1
    assert again(played(Game(Rules(), snakes=[snake]), RIGHT)).snakes[0].death == "self"


def test_a_kill_between_steps_ends_the_game_and_is_replayed():
    game = played(Game(Rules(), players=2), None)
    game.kill(game.snakes[0], "gave up")
    assert (game.over, game.winner) == (True, game.snakes[1])
    assert [snake.death for snake in again(game).snakes] == ["gave up", None]
    with pytest.raises(ValueError, match="snake of this game"):
        game.kill(Snake([(0, 0)]), "x")
    with pytest.raises(ValueError, match="cause of death"):
        game.kill(game.snakes[1], "")


def test_a_forced_turn_is_not_logged_as_the_players():
    game = played(Game(Rules(twists=[Wind])), None, UP, None, LEFT)
    assert str(again(game)) == str(game)
    game = played(Game(Rules(twists=[Wind])), None, None, None)
    assert (again(game).snakes[0].direction, game.turns[0].end) == (DOWN, 0)


def test_a_twist_ends_a_game_and_the_best_score_wins():
    snakes = [Snake([(0, 0)]), Snake([(0, 2)])]
    food = [Food((1, 2)), Food((2, 2))]
    game = played(Game(Rules(apples=0, twists=[FirstToTwo]), snakes=snakes, food=food), None, None)
    assert (game.over, game.won, again(game).winner.seat) == (True, False, 1)


@pytest.mark.parametrize("twists", [[Traps], [Traps, "dark"]])
@pytest.mark.parametrize("copy", [Game.copy, lambda game: game.view(0)])
def test_a_copy_shares_no_state_and_refers_to_its_own_objects(twists, copy):
    game = played(Game(Rules(7, 5, wrap=True, twists=twists), 1), None, None, None)
    before, twin = json.dumps(take_snapshot(game)), copy(game)
    latest = twin.twists[-1].latest
    assert (latest["snake"], latest["traps"], latest["game"]) == (twin.snakes[0], twin.pieces, twin)
    twin.pieces[0].ages.append(1)
    twin.snakes[0].notes.append(1)
    twin.twists[-1].by_seat[0] += 1
    played(twin, None)
    assert json.dumps(take_snapshot(game)) == before


def test_pieces_and_state_reach_an_online_client():
    rules = Rules(30, 30, wrap=True, twists=[Traps], parameters={"traps.every": 2})
    server = ServerGame.of(Game(rules, 1))
    client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
    for _ in range(6):
        client.luck = played(server, None).take_luck()
        assert take_snapshot(played(client, None)) == take_snapshot(server)
        client = restore_snapshot(json.loads(json.dumps(take_snapshot(server))))
    assert client.twists[0].latest["traps"] == client.pieces
    assert len(client.pieces) == 3
    forecast = played(PredictedGame.of(client, 0), None, None, None)
    assert (forecast.tick, len(forecast.pieces)) == (9, 3)


def test_parameters_are_checked_kept_in_replays_and_go_with_their_twist():
    rules = Rules(twists=[Traps], parameters={"traps.every": 1})
    assert len(again(played(Game(rules), None, None)).pieces) == 2
    assert rules.replace(wrap=True).parameters == (("traps.every", 1),)
    assert rules.replace(twists=[]).parameters == ()
    with pytest.raises(ValueError, match="from 1 to 9"):
        rules.replace(parameters={"traps.every": 0})
    with pytest.raises(ValueError, match="unknown parameter"):
        Rules(parameters={"traps.every": 1})


@pytest.mark.parametrize(
    ("pieces", "reason"),
    [
        ('[["Sphinx",[["cell",[1,1]]]]]', "newer"),
        ('[["Food",[["cell",[1,1]]]]]', "altered"),
        ('[["Warp",[["cell",[1,1]],["blocks",1]]]]', "altered"),
        ('[["Warp",[["cell",[1,1]],["number","1"]]]]', "altered"),
        ('[["Warp",[["cell",[1,1]],["symbol","\\u001b"]]]]', "altered"),
        ('[["Warp",[["cell",[99,1]]]]]', "altered"),
        ('[["Warp",[]]]', "altered"),
        ("[1]", "altered"),
        ("[" * 5000, "altered"),
        ('[["Warp",[["cell",{"list":[1,1]}]]]]', "altered"),
        ('[["Warp",[["cell",[1,1]],["shape","blob"],["symbol",""]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["shape","blob"]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["label","\\ud800"]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["came_from",["a"]]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["x",{"bytes":999999}]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["x",NaN]]]]', "altered"),
        ('[["Piece",[["cell",[1,1]],["x",{"place":5}]]]]', "altered"),
        ("[" + ",".join(['["Piece",[["cell",[1,1]]]]'] * 9) + "]", "altered"),
        ("[" + "1," * 2000 + "1]", "too-big"),
    ],
    ids=range(19),
)
def test_a_replay_with_impossible_pieces_is_refused(pieces, reason):
    replay = lone().replay()
    replay.start.rule_fields["pieces"] = pieces
    with pytest.raises(UnreadableError) as refusal:
        Replay.parse(str(replay))
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "kills", ["0", "0 1 x", "-1 0 x", "1 0 x", "0 0 ", "0 0 x\n0 0 y", "9" * 9000 + " 0 x"], ids=len
)
def test_a_replay_with_impossible_kills_is_refused(kills):
    replay = lone().replay()
    replay.start.rule_fields["kills"] = kills
    with pytest.raises(UnreadableError, match="damaged"):
        Replay.parse(str(replay))


RESERVED = ["mod", "ruleset"]


@pytest.mark.parametrize("name", RESERVED)
def test_a_replay_with_a_reserved_rule_is_newer(name):
    replay = lone().replay()
    replay.start.rule_fields.update({name: "1", "growth": "?", "kills": "0 0 x\n0 0 x"})
    with pytest.raises(UnreadableError) as refusal:
        Replay.parse(str(replay))
    assert refusal.value.reason == "newer"


def test_a_replay_of_over_forty_snakes_is_newer():
    replay = lone().replay()
    replay.start.snakes *= 41
    with pytest.raises(UnreadableError, match="41 snakes") as refusal:
        Replay.parse(str(replay))
    assert refusal.value.reason == "newer"


def test_fields_that_describe_a_game_are_kept_and_change_nothing():
    replay = played(lone(), UP).replay()
    replay.fields = {"names": '[[0,0,"Ann"]]', "team-names": '["Red"]', "x.y": "z"}
    read = Replay.parse(str(replay))
    assert (read.fields, str(read.run())) == (replay.fields, str(replay.run()))


def test_a_start_with_pieces_or_owed_growth_is_not_the_usual_one():
    usual, fed = Game(Rules()).start, Snake(Game(Rules()).snakes[0].body)
    assert usual.is_like(Game(Rules(), snakes=[fed]).start)
    fed.owed = 5
    assert not usual.is_like(Game(Rules(), snakes=[fed]).start)
    assert not usual.is_like(Game(Rules(), pieces=[Piece((0, 0))]).start)


def test_a_snake_that_is_killed_as_a_step_is_planned_neither_eats_nor_collides():
    class Smite(Twist):
        def plan(self, game, _strides):
            game.kill(game.snakes[0], "smitten")

        def moved(self, game, strides):
            self.fed = eaters(game, strides)

    snakes = [Snake([(1, 0), (0, 0)]), Snake([(3, 0)], LEFT)]
    game = played(Game(Rules(twists=[Smite]), snakes=snakes, food=[Food((2, 0))]), None)
    assert game.twists[0].fed == game.living == [snakes[1]]
    game.shorten(snakes[0], 1)
    assert (len(snakes[0].body), min(game.board.load)) == (2, 0)


def test_a_tail_that_a_twist_keeps_as_a_step_is_planned_is_in_the_way():
    class Swell(Twist):
        def plan(self, game, _strides):
            game.snakes[0].owed += 1

    snake = Snake([(1, 1), (1, 2), (2, 2), (2, 1)], UP)
    assert played(Game(Rules(twists=[Swell]), snakes=[snake]), RIGHT).snakes[0].death == "self"


def test_a_look_is_plain_data():
    class Melon(Food):
        emoji = "🍉"

    assert marks_of(Food((0, 0))) == ()
    assert [mark[-1] for mark in marks_of(Melon((0, 0)))] == ["🍉"]
    assert [mark[0] for mark in marks_of(Trap((0, 0)))] == ["polygon"]
    assert [mark[0] for mark in marks_of(Trap((0, 0), emoji="🕳"))] == ["text"]
    assert describe(Traps) == ("Traps", "A trap appears every third step.")
    assert describe(Wind) == ("Wind", "")
