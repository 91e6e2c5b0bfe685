"""Teams, lives and the open field, without a browser."""

import pytest

from greedysnake import UP
from greedysnake.play.lineup import LOOKS, Contestant, read_lineup, write_lineup
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.match.ranking import best_few, ranking, team_ranking, winners
from greedysnake.play.match.round import RoundRunner
from greedysnake.play.settings import Settings
from support.fake_tab import FakeTab


def plan(*drivers, terms=""):
    lineup = write_lineup([Contestant(seat, driver) for seat, driver in enumerate(drivers)])
    board = "width=40&height=30" if "field" in terms else "width=20&height=12&apples=0"
    return MatchPlan.from_query(f"{board}&rounds=2&snakes={lineup}&{terms}")


def runner(match):
    return RoundRunner(match.new_game(1, 0), match.played_settings, match.new_tally(), 1)


def couch(match):
    tab = FakeTab(None, "?seed=1#match=" + match.as_query())
    tab.mode.start()
    return tab


def test_a_plan_keeps_its_terms_and_teams_in_a_link():
    match = plan("arrows", "wasd", "easy", terms="teams=2&lives=3")
    match.share_teams()
    again = MatchPlan.from_query(match.as_query())
    assert (again.teams, again.lives, [c.team for c in again.lineup]) == (2, 3, [1, 2, 1])
    assert again.lineup[0].look == again.lineup[2].look != again.lineup[1].look
    assert plan("arrows", "wasd").new_game(1, 0).terms is None


@pytest.mark.parametrize(
    "terms", ["teams=1", "teams=5", "lives=0", "mode=x", "seconds=9", "fill=41"]
)
def test_bad_terms_are_refused_by_name(terms):
    with pytest.raises(ValueError, match=terms.partition("=")[0]):
        plan("arrows", "wasd", terms=terms)


def test_flaws_in_the_terms():
    match = plan("arrows", "wasd", terms="teams=2")
    match.lineup[0].team = match.lineup[1].team = 2
    assert match.flaw() == "one-team"
    field = MatchPlan.field([Contestant(0, "arrows")])
    assert field.flaw() == ""
    field.settings = Settings("classic")
    assert field.flaw() == "field-too-small"


def test_forty_snakes_have_forty_looks():
    lineup = []
    for _ in range(40):
        lineup.append(Contestant(3).look_unlike(lineup))
    assert {c.look for c in read_lineup(write_lineup(lineup))} == set(LOOKS)
    field = MatchPlan.field([Contestant(17, "arrows")])
    assert len({c.look for c in field.new_tally().lineup}) == 40


def test_the_best_few_make_room_for_ones_own_snake_and_equals_share_a_rank():
    game = plan("arrows", terms="mode=field&fill=6").new_game(1, 0)
    for snake, score in zip(game.snakes, (1, 5, 9, 5, 3, 0), strict=False):
        snake.score = score
    assert best_few(game, [0], 4) == [(1, 2), (2, 1), (2, 3), (5, 0)]
    assert best_few(game, [2], 2) == best_few(game, [], 2) == [(1, 2), (2, 1)]


def test_a_fields_clock_is_true_at_a_relaxed_pace():
    tab = FakeTab()
    tab.navigator.preferences.set("relaxed", True)
    session = tab.go("match", plan("arrows", terms="mode=field").as_query()).session
    assert (session.interval, round(session.game.terms.last_step * 0.176)) == (176, 180)


def test_a_team_wins_together_with_its_dead():
    tab = couch(plan("arrows", "wasd", "ijkl", "numpad", terms="teams=2"))
    game = tab.session.game
    for seat in (0, 1, 3):
        game.kill(game.snakes[seat], "wall")
    assert winners(game, tab.session.lineup) == [0, 2]


def test_a_round_with_lives_goes_on_until_they_are_spent_and_survives_a_closed_tab():
    tab = couch(plan("arrows", "normal", terms="lives=2"))
    tab.mode.turn(UP)
    tab.wind(lambda: not tab.session.snake.alive)
    tab.mode.turn(UP)  # meant for the life that has ended
    assert (tab.session.players[0].turns, tab.session.interval) == ([], 135)
    tab.mode.pause()
    tab = tab.reload()
    tab.mode.start()
    tab.wind(lambda: tab.session.finished)
    assert (tab.session.game.seats[0].deaths, tab.session.tally.wins) == (2, [0, 1])


def test_people_take_the_seats_of_bots_and_give_them_back():
    run = runner(plan("arrows", terms="mode=field&fill=3&teams=2"))
    run.step({})
    guests = [Contestant(9, "arrows", f"Guest {n}") for n in range(40)]
    seats = [run.join(guest) for guest in guests[:3]]
    run.step({})
    assert sorted(run.ranking) == run.people == [0, 1, 2, 3]
    assert sorted(run.lineup[seat].team for seat in run.people) == [1, 1, 2, 2]
    for seat in seats[:2]:
        run.leave(seat)
    run.step({})
    assert [run.lineup[seat].is_empty for seat in seats] == [True, False, False]
    assert (run.lineup[seats[1]].is_bot, len(run.game.living)) == (True, 3)
    assert [run.join(guest) for guest in guests[:2] + guests[3:]].count(None) == 1
    run.step({})
    assert str(run.replay().run()) == str(run.game)


def test_a_field_ends_on_the_clock_and_its_replay_names_who_sat_where():
    run = runner(plan("arrows", terms="mode=field&fill=6&seconds=30&teams=2&speed=500&apples=40"))
    for _ in range(20):
        run.step({})
    seat = run.join(Contestant(9, "arrows", "Player 2"))
    run.lineup[seat].name = "Ann"
    while not run.is_decided:
        run.step({})
    (best, points), (_, fewer) = team_ranking(run.game, run.lineup)
    assert (run.game.tick, run.lineup[run.finish()].team, points > fewer) == (60, best, True)
    tab = FakeTab().go("replay", str(run.replay()))
    for tick, name in ((60, "Ann"), (5, f"Bot {seat + 1}"), (30, "Ann")):
        tab.session.seek(tick)
        tab.wind(lambda: tab.session.goal is None)
        assert tab.session.lineup[seat].name == name
    assert sorted(ranking(tab.session.game)) == sorted(run.ranking)
