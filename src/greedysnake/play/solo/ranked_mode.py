"""A mode whose games may go on a leaderboard."""

from __future__ import annotations

from ..recorded_mode import RecordedMode
from ..storage.membership import WAITING, member_name


class RankedMode(RecordedMode):
    mark = ""  # of the game that was filed last, if it was handed in

    @property
    def has_board(self) -> bool:
        return self.competes

    @property
    def has_result(self) -> bool:
        return self.session.snake.score > 0

    def on_filed(self) -> None:
        self.hand_in()

    def hand_in(self) -> None:
        """The game gets a mark, which tells it from another player's along the same route."""
        records, self.mark = self.navigator.records, ""
        if member_name(records.store) and self.has_board and self.has_result:
            replay = self.session.replay()
            replay.fields["game"] = self.mark = records.new_id()
            records.store.write(WAITING, f"{records.time()}/{self.mark}", {"replay": str(replay)})
