"""The counts behind the ranks."""

from sqlalchemy import event

from greedysnake.server.boards import ranking


def test_withdrawing_many_bests_takes_as_few_calls_as_one(database):
    def calls_to_withdraw(connection, views):
        for view in views:
            for player in (1, 2):
                ranking.offer(connection, view, player, cost=100 * player, entry=player)
        calls = []
        event.listen(connection, "before_execute", lambda *call: calls.append(call))
        ranking.withdraw(connection, 1)
        count = len(calls)
        for view in views:
            assert ranking.count_players(connection, view) == 1
            assert ranking.rank_of(connection, view, 200) == 1
        return count

    assert database.write_now(calls_to_withdraw, "bcdefg") == database.write_now(
        calls_to_withdraw, "a"
    )
