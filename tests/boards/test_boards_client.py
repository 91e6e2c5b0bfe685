"""A device's side of the leaderboards: the page's own modes and storage, and the real routes."""

import json
import secrets

import pytest

from boards.site_of_boards import CLASSIC, DAILY, LEVEL, played
from greedysnake import Game, Snake
from greedysnake.play.boards.client import AWAY, BoardsClient
from greedysnake.server.boards import players
from support.fake_tab import FakeTab


class Player:
    def __init__(self, site, address="?preset=classic"):
        self.site, self.tab = site, FakeTab(address=address)
        self.member = BoardsClient(self.tab.store, self)
        self.asked, self.timers, self.is_away = [], [], False

    def ask(self, method, path, secret, body, then):
        self.asked.append((path, secret, body))
        then({"error": AWAY} if self.is_away else self.site.ask(method, path, secret, body))

    def new_secret(self):
        return secrets.token_hex()

    def later(self, _seconds, action):
        self.timers.append(action)

    def join(self, name):
        self.member.join(name, lambda _answer: self.member.catch_up())
        return self

    def play(self, board, points=1):
        tab = self.tab
        tab.mode.reset()
        ghost = played(board, points, tab.session.game.seed).playback()
        while not ghost.done:
            ghost.step()
            tab.mode.turn(ghost.game.snakes[0].direction)
            tab.wind(lambda: tab.session.game.tick == ghost.game.tick)
        tab.mode.reset()
        self.site.time += 600
        self.member.catch_up()
        return self


@pytest.fixture
def ada(quick_site):
    return Player(quick_site)


def test_nothing_leaves_before_joining_nor_after_leaving(ada):
    ada.play(CLASSIC).member.look_at(CLASSIC, "all", "", lambda _page: None)
    assert [(secret, body) for _, secret, body in ada.asked] == [("", None)]
    ada.join("Ada").play(CLASSIC).member.leave(lambda _answer: None)
    ada.asked.clear()
    assert (ada.play(CLASSIC).asked, ada.site.table()) == ([], [])
    assert "member" not in ada.tab.export()


def test_presets_dailies_levels_and_races_of_the_daily_are_entered(ada):
    ada.join("Ada").play(CLASSIC, 2)
    ada.tab.go("daily")
    ada.play(DAILY)
    rival = ada.site.ask("GET", f"entries/{ada.site.page(board=DAILY)['entries'][0]['id']}")
    ada.tab.go("race", rival["replay"])
    ada.play(DAILY, 2).tab.go("campaign", "1")
    ada.play(LEVEL)
    tables = [ada.site.table(board) for board in (CLASSIC, DAILY, LEVEL)]
    assert tables == [[(1, "Ada", 2)], [(1, "Ada", 2)], [(1, "Ada", played(LEVEL).steps)]]


def test_a_game_of_the_players_own_making_stays_on_the_device(quick_site):
    ada = Player(quick_site, "?preset=classic&seed=5").join("Ada").play(CLASSIC)
    assert [path for path, _, _ in ada.asked] == ["player", "seeds"]


@pytest.mark.parametrize("is_open", [True, False])
def test_a_level_played_at_two_paces_is_on_neither_board(quick_site, is_open):
    tab = Player(quick_site, "#campaign=1").join("Ada").tab
    ghost = played(LEVEL).playback()
    while not ghost.done:
        if ghost.game.tick == 3:
            tab.navigator.pause()
            tab.preferences.set("relaxed", True)
            (tab.change() if is_open else tab).reload().reload().mode.start()
        ghost.step()
        tab.mode.turn(ghost.game.snakes[0].direction)
        tab.wind(lambda: tab.session.game.tick == ghost.game.tick)
    assert (tab.session.state, tab.device.keys_from("waiting")) == ("won", [])


def test_results_wait_while_the_server_is_away(ada):
    ada.join("Ada").is_away = True
    ada.play(CLASSIC, 1).play(CLASSIC, 2).tab.reload()
    assert (ada.member.waiting, len(ada.timers)) == (2, 1)
    ada.is_away = False
    ada.timers.pop()()
    assert (ada.member.waiting, ada.site.table()) == (0, [(1, "Ada", 2)])


def test_an_export_carries_the_name_but_never_over_another(ada):
    export = ada.join("Ada").play(CLASSIC).tab.export()
    new, bo = Player(ada.site), Player(ada.site).join("Bo")
    assert new.tab.take_in(export).taken_name == new.member.name == "Ada"
    assert new.tab.device.keys_from("seeds") == []
    assert (bo.tab.take_in(export).left_name, bo.member.name) == ("Ada", "Bo")
    assert ada.tab.take_in(export).left_name == ""
    new.member.leave(lambda _answer: None)
    assert ada.site.table() == []


def test_a_removed_name_stops_sending_and_may_join_again(ada):
    ada.join("Ada").site.database.write_now(players.remove, 1)
    assert ada.play(CLASSIC).member.name == ""
    assert ada.join("Ada").play(CLASSIC, 2).site.table() == [(1, "Ada", 2)]


def test_import_refuses_progress_that_opens_with_points():
    snake = Snake([(2, 2)])
    snake.score = 999
    replay = Game(LEVEL.new_game(0).rules, snakes=[snake]).replay()
    item = json.dumps({"version": 1, "steps": 0, "replay": str(replay)})
    export = {"format": "greedysnake-records", "version": 1, "items": {"progress:x:0": item}}
    assert FakeTab().take_in(json.dumps(export)).disproved == 1
