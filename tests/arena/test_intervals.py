import pytest

from greedysnake.arena.intervals import mean, share


def test_shares_have_wilsons_interval():
    assert share(5, 10) == {"mean": 0.5, "low": 0.2366, "high": 0.7634}
    assert share(0, 10) == {"mean": 0, "low": 0, "high": 0.2775}
    assert share(10, 10) == {"mean": 1, "low": 0.7225, "high": 1}


@pytest.mark.parametrize(("count", "reach"), [(2, 6.353), (7, 1.998), (10, 2.166), (100, 5.757)])
def test_means_have_students_interval(count, reach):
    estimate = mean(range(count))
    assert estimate["high"] - estimate["mean"] == pytest.approx(reach, rel=0.002)


def test_too_few_games_give_no_interval():
    assert (share(0, 0), mean([])) == (None, None)
    assert mean([3]) == {"mean": 3, "low": None, "high": None}


def test_an_interval_holds_only_values_that_can_happen():
    assert mean([0, 9], most=10) == {"mean": 4.5, "low": 0, "high": 10}
