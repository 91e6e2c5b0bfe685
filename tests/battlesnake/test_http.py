"""A served bot and a snake at a URL, against each other and against stand-ins, on loopback."""

import asyncio
import socket
from contextlib import closing

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from greedysnake import LEFT, UP
from greedysnake.battlesnake import new_game, serving, write_request
from greedysnake.battlesnake.remote import RemoteSnake, check_url
from greedysnake.battlesnake.serving import BotService
from greedysnake.bots import Hard
from support.serving import serving as on_loopback

AMPLE = 30  # seconds


def stand_in(answer):
    return on_loopback(Starlette(routes=[Route("/{path:path}", answer, methods=["GET", "POST"])]))


def play_turn(game, snakes):
    for seat, snake in enumerate(snakes):
        snake.ask(game, seat)
    return [snake.answer(game, seat) for seat, snake in enumerate(snakes)]


def test_served_bots_play_as_they_would_at_home():
    made, ticks = [], []

    class Noting(Hard):
        def move(self, game, snake):
            ticks.append((game.tick, write_request(game, snake.seat)["turn"]))
            return super().move(game, snake)

    service = BotService(lambda seed: made.append(seed) or Noting(), pytest.fail)
    game, at_home = new_game(3, hazards=[(0, y) for y in range(11)]), [Hard(), Hard()]
    with on_loopback(service.app()) as url:
        check_url(url)
        snakes = [RemoteSnake(url, AMPLE), RemoteSnake(url, AMPLE)]
        for seat, snake in enumerate(snakes):
            snake.begin(game, seat, ["a", "b"])
        for _ in range(20):
            moves = play_turn(game, snakes)
            assert moves == [at_home[snake.seat].move(game, snake) for snake in game.snakes]
            game.step(*moves)
        for seat, snake in enumerate(snakes):
            snake.end(game, seat)
            snake.close()
    assert (len(made), ticks[-1], service._bots) == (2, (19, 19), {})


def test_snakes_are_asked_at_once_and_hear_each_other():
    heard, both = [], asyncio.Barrier(2)

    async def answer(request):
        if request.url.path == "/a/move":
            heard.append(await request.json())
            await both.wait()
        return Response('{"move": "left", "shout": "%s", "color": "#123456"}' % ("!" * 300))

    game = new_game(0)
    with stand_in(answer) as url:
        snakes = [RemoteSnake(url + "a/?key=1", AMPLE) for _ in range(2)]
        for seat, snake in enumerate(snakes):
            snake.begin(game, seat, ["mine", url + "a/?key=1"])
        assert play_turn(game, snakes) == play_turn(game, snakes) == [LEFT, LEFT]
        for snake in snakes:
            snake.close()
    assert {(r["game"]["id"], r["game"]["timeout"]) for r in heard} == {
        (heard[0]["game"]["id"], 30_000)
    }
    shown = [
        (s["name"], s["shout"], s["customizations"]["color"]) for s in heard[-1]["board"]["snakes"]
    ]
    assert shown == [("mine", "!" * 256, "#123456"), ("Snake 1", "!" * 256, "#123456")]


async def never_ending():
    yield b'{"move": "left"'
    await asyncio.Event().wait()


BAD_ANSWERS = {
    "status 500": Response('{"move": "left"}', 500),
    "status 307": Response(status_code=307, headers={"Location": "/"}),
    "not a JSON object": Response("[" * 60_000),
    "longer than 65,536": Response(" " * 70_000 + '{"move": "left"}'),
    "gave the move 'LEFT'": Response('{"move": "LEFT"}'),
    "gave the move []": Response('{"move": []}'),
    "took more than 0.05 s": StreamingResponse(never_ending()),
}


def test_after_a_late_or_bad_answer_a_snake_goes_on(capsys):
    async def answer(request):
        return BAD_ANSWERS[fault] if request.url.path == "/move" else Response("{}")

    with stand_in(answer) as url:
        for fault in BAD_ANSWERS:
            game = new_game(0, 1)
            with closing(RemoteSnake(url, 0.05 if "took" in fault else AMPLE)) as snake:
                snake.begin(game, 0, ["a"])
                game.step(*play_turn(game, [snake]))
            assert game.snakes[0].direction is UP
            assert fault in capsys.readouterr().out


def test_an_address_with_no_snake_is_refused():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ValueError, match="could not connect"):
            check_url(f"http://127.0.0.1:{unheard.getsockname()[1]}")
    with pytest.raises(ValueError, match="has no host"):
        check_url("http://")
    with stand_in(lambda _: Response("{}")) as url, pytest.raises(ValueError, match="apiversion"):
        check_url(url)


def test_the_service_refuses_clearly_and_forgets_the_oldest_bot(monkeypatch):
    class Faulty:
        def move(self, game, _snake):
            return {0: None, 1: "up"}[game.tick]

    monkeypatch.setattr(serving, "MOST_BOTS", 2)
    lines, request = [], write_request(new_game(), 0)
    service = BotService(lambda _: Faulty(), lines.append)
    with on_loopback(service.app()) as url, httpx2.Client(base_url=url, trust_env=False) as client:

        def move(**changes):
            answer = client.post("/move", json=request | changes)
            return answer.status_code, answer.json()

        for name in "abac":
            assert move(game={"id": name}) == (200, {"move": "up"})
        assert [game for game, _ in service._bots] == ["a", "c"]
        assert move(turn=1) == (500, {"error": "the bot raised TypeError"})
        assert move(turn=2) == (500, {"error": "the bot raised KeyError"})
        assert lines[-1] == "KeyError: 2"
        assert move(you={"id": "?"})[1]["error"].startswith("you.id")
        assert move(board=3)[0] == 400
        assert move(extra=" " * 1_000_000)[0] == 413
        assert client.post("/end", json=request | {"board": {"snakes": []}}).status_code == 200
