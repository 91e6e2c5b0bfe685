"""Couch matches, without a browser."""

import itertools

import pytest

from greedysnake import DOWN, LEFT, UP, Game, Rules, Snake
from greedysnake.bots.rivals import Rival
from greedysnake.engine.setup import fair_snakes, longest_start
from greedysnake.play.lineup import Contestant, lineup_in_note, read_lineup, write_lineup
from greedysnake.play.match import round as round_module
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.match.round import round_winner, was_decided
from greedysnake.play.match.session import HURRIED_STEP_MS
from greedysnake.play.session import ANY_CONTROL
from greedysnake.play.settings import Settings
from support.fake_tab import FakeTab


def plan(*drivers, board="width=20&height=12&apples=0", rounds=2):
    lineup = [Contestant(seat, driver) for seat, driver in enumerate(drivers)]
    return MatchPlan(Settings.from_query(board), lineup, rounds)


class Couch(FakeTab):
    """A tab that starts a match, or with no plan resumes the one that was saved."""

    def __init__(self, plan=None, device=None):
        super().__init__(device, "?seed=1#match=" + plan.as_query() if plan else "")

    @property
    def round(self):
        return self.session

    def play_round(self, loser=None):
        """The person on the control `loser` turns into the nearest wall."""
        self.mode.start()
        if loser is not None:
            self.mode.turn(UP, loser)
        self.wind(lambda: self.round.finished)


def test_a_match_is_first_to_n_with_draws_and_a_rematch():
    couch = Couch(plan("arrows", "wasd"))
    scores = []
    for loser in (None, 0, 1, 1):
        assert couch.round.tally.champion is None
        couch.play_round(loser)
        scores.append(list(couch.round.tally.wins))
    assert scores == [[0, 0], [0, 1], [1, 1], [2, 1]]
    assert (couch.round.tally.champion, couch.records.unfinished()) == (0, [])
    assert len(couch.records.recent(9)) == 4
    couch.mode.start()
    assert (couch.round.state, couch.round.tally.wins) == ("countdown", [0, 0])


def test_nobody_moves_in_the_countdown_and_only_the_last_key_counts():
    couch = Couch(plan("arrows", "wasd"))
    couch.mode.start()
    for direction in (UP, LEFT, DOWN):
        couch.mode.turn(direction, 0)
    counts = set()
    couch.wind(lambda: couch.round.state == "playing" or counts.add(couch.round.count))
    assert (counts, couch.round.game.tick) == ({1, 2, 3}, 0)
    assert couch.round.players[0].turns == [DOWN]


@pytest.mark.parametrize(
    ("drivers", "control", "seats"),
    [
        (("wasd", "arrows"), 0, [1]),
        (("wasd", "arrows"), ANY_CONTROL, [1]),
        (("wasd", "ijkl"), ANY_CONTROL, [0]),
        (("wasd", "ijkl"), 0, []),
        (("pad1", "pad2"), 5, [1]),
        (("pad1", "pad2"), 8, []),
        (("easy", "numpad"), 4, [1]),
        (("easy", "hard"), 0, []),
    ],
)
def test_whose_snake_a_control_steers(drivers, control, seats):
    couch = Couch(plan(*drivers))
    couch.mode.start()
    couch.mode.turn(UP, control)
    assert [seat for seat, player in couch.round.players.items() if player.turns] == seats


@pytest.mark.parametrize("moment", ["results", "countdown", "playing", "reset"])
def test_the_score_survives_a_closed_tab(moment):
    couch = Couch(plan("arrows", "wasd"))
    couch.play_round(loser=0)
    if moment != "results":
        couch.mode.start()
    if moment in ("playing", "reset"):
        couch.wind(lambda: couch.round.game.tick == 2)
        couch.mode.pause()
    if moment == "reset":
        couch.mode.escape()
    for _ in range(2):
        couch = Couch(device=couch.device)
        expected = ("paused", 2) if moment == "playing" else ("ready", 0)
        assert (couch.round.state, couch.round.game.tick) == expected
        assert (couch.round.tally.wins, couch.round.tally.played) == ([0, 1], 1)
    couch.play_round(loser=0)
    assert (couch.round.tally.champion, couch.records.unfinished()) == (1, [])


@pytest.mark.parametrize("next_round", [False, True])
def test_a_match_that_is_left_waits_with_its_score(next_round):
    couch = Couch(plan("arrows", "wasd"))
    couch.play_round(loser=0)
    if next_round:
        couch.mode.start()
    couch.navigator.leave()
    assert couch.mode.name == "solo"
    assert couch.travel(-1).round.tally.wins == [0, 1]
    couch.go("match", couch.mode.argument + "&id=another")
    assert couch.round.tally.wins == [0, 0]
    couch.navigator.resume(*couch.records.unfinished())
    assert couch.round.tally.wins == [0, 1]


@pytest.mark.parametrize("tally", ["", "1,0", "1,0,x", "-1,0,0"])
def test_a_damaged_score_is_refused(tally):
    couch = Couch(plan("arrows", "wasd"))
    couch.play_round(loser=0)
    (save,) = couch.records.unfinished()
    save.item["origin"] = save.origin.rpartition("=")[0] + "=" + tally
    couch.records.put(save)
    assert (couch.reload().round.tally.wins, len(couch.refusals)) == ([0, 0], 1)


def test_a_round_of_bots_ends_and_is_replayed_but_is_never_a_best(monkeypatch):
    monkeypatch.setattr(round_module, "MOST_BOTS_ONLY_STEPS", 30)
    bots = plan(*["normal"] * 8, board="width=30&height=20&apples=20")
    for contestant in bots.lineup:
        contestant.name = "🐍" * 16
    couch = Couch(bots)
    couch.play_round()
    (entry,) = couch.records.recent(9)
    assert (entry.item["steps"], entry.score > 0) == (30, True)
    assert [c.name for c in couch.go("replay", entry.item["replay"]).round.lineup] == [
        "🐍" * 16
    ] * 8
    elsewhere = FakeTab()
    assert elsewhere.take_in(couch.export()).added > 0
    assert couch.records.bests() == elsewhere.records.bests() == []


def test_bots_hurry_once_the_people_are_out_and_then_length_decides():
    match = plan("arrows", "normal", "normal")
    match.lineup[2].length = 5
    couch = Couch(match)
    couch.mode.start()
    couch.mode.turn(UP)
    couch.wind(lambda: not couch.round.snake.alive)
    assert couch.round.interval == HURRIED_STEP_MS
    couch.wind(lambda: couch.round.finished)
    assert couch.round.tally.played == 1
    short, long, other = [(1, 1)], [(1, 3), (0, 3)], [(1, 5), (0, 5)]
    assert round_winner(Game(Rules(8, 8), snakes=[Snake(short), Snake(long)]), match.lineup) == 1
    assert round_winner(Game(Rules(8, 8), snakes=[Snake(other), Snake(long)]), match.lineup) is None


@pytest.mark.parametrize("seats", range(2, 9))
def test_everyone_gets_every_place_and_their_own_length(seats):
    rules, lengths = Rules(26, 20), [1 + seat for seat in range(seats)]
    rounds = [fair_snakes(rules, lengths, shift) for shift in range(seats)]
    places = [snake.head for snake in rounds[0]]
    assert all([len(snake.body) for snake in snakes] == lengths for snakes in rounds)
    for seat in range(seats):
        assert sorted(snakes[seat].head for snakes in rounds) == sorted(places)
    for (x, y), opposite in zip(places[::2], places[1::2], strict=False):
        assert opposite == (25 - x, 19 - y)


def test_any_plan_without_a_flaw_can_start():
    for width, height, seats in itertools.product((4, 5, 6, 9), (4, 5, 7), range(2, 9)):
        match = plan(*["easy"] * seats, board=f"width={width}&height={height}")
        for contestant in match.lineup:
            contestant.length = longest_start(match.settings.rules, seats)
        assert (match.flaw(), len(Couch(match).round.game.living)) == ("", seats)


def test_a_shared_name_is_a_flaw_but_a_saved_match_with_one_still_opens():
    twins = plan("arrows", "wasd")
    twins.lineup[0].name, twins.lineup[1].name = "Ann", "ann"
    assert twins.flaw() == "shared-name"
    couch = Couch(twins)
    couch.play_round(loser=0)
    assert Couch(device=couch.device).round.tally.wins == [0, 1]


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(("steps", "decided"), [(5, False), (600, True)])
def test_a_replay_knows_whether_length_decided(steps, decided, is_old):
    couch = Couch(plan("arrows", "wasd", board="wrap=on&twists=zen"))
    couch.mode.start()
    couch.wind(lambda: couch.round.game.tick == steps)
    replay = couch.round.replay()
    note = replay.note.partition("&decided")[0] if is_old else replay.note
    assert was_decided(replay.run(), lineup_in_note(note, 2), note) == decided


def test_flaws_in_a_plan():
    assert plan("arrows", "arrows").flaw() == "shared-keys"
    assert plan("arrows", "wasd", "ijkl", "numpad", "pad1").flaw() == "too-many-people"
    assert plan("arrows", "easy", board="width=6").flaw() == "too-long"


def test_a_newcomer_looks_like_nobody_else():
    match = plan("arrows", "wasd", "easy")
    del match.lineup[0]
    for _ in range(6):
        match.lineup.append(Contestant(0).look_unlike(match.lineup))
    assert len({c.colour for c in match.lineup}) == len({c.pattern for c in match.lineup}) == 8


def test_names_are_one_line_of_text_and_a_damaged_line_up_gives_the_usual_looks():
    text = write_lineup([Contestant(0, "hard", "a&b=.,\n\u202e蛇")])
    assert read_lineup(text)[0].name == "a&b=., 蛇"
    for damaged in ("", text, f"ff{text},{text}", f"{'41' * 17}{text},{text}"):
        assert [c.name for c in lineup_in_note("snakes=" + damaged, 2)] == ["", ""]


def test_no_frame_waits_for_more_than_three_of_seven_bots(monkeypatch):
    thoughts, move = [], Rival.move
    monkeypatch.setattr(Rival, "move", lambda *given: thoughts.append(1) or move(*given))
    couch = Couch(plan("arrows", *["hard"] * 7, board="width=40&height=30"))
    couch.mode.start()
    counts = []
    while not couch.round.finished:  # the person crashes, and the bots hurry on
        couch.round.advance(1000 / 60)
        counts.append(len(thoughts))
        thoughts.clear()
    assert couch.round.interval == HURRIED_STEP_MS
    assert max(counts) == 3
