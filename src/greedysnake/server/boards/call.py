"""Reading a request to the leaderboards."""

import re

from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request

from ...play.boards.board import MOST_CHARACTERS, PERIODS, Leaderboard, board_named
from ..addresses import address_group
from .refusal import RejectedError

MOST_BYTES = MOST_CHARACTERS + 1000
LARGEST_ID = 2**31 - 1

_MOST_READ = 2**20
_BEARER = re.compile(r"Bearer ([A-Za-z0-9_-]{32,128})")
_AFTER = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_BODY = TypeAdapter(dict[str, str])


class Call:
    """What a request says. Each part raises RejectedError if it is not right."""

    def __init__(self, request: Request) -> None:
        self.request, self._body, self._size = request, bytearray(), 0
        self.address = address_group(request.client.host if request.client else "")

    async def read_body(self) -> None:
        """Even one that will be refused: if it is left unread, nginx loses the answer."""
        async for part in self.request.stream():
            self._size += len(part)
            if self._size <= MOST_BYTES:
                self._body += part
            elif self._size > _MOST_READ:
                break
        if self._size > MOST_BYTES:
            raise RejectedError("too-big")

    @property
    def secret(self) -> str:
        if not (found := _BEARER.fullmatch(self.request.headers.get("Authorization", ""))):
            raise RejectedError("unknown")
        return found[1]

    @property
    def board(self) -> Leaderboard:
        try:
            return board_named(self.request.path_params["board"])
        except ValueError:
            raise RejectedError("no-board") from None

    @property
    def entry(self) -> int:
        text = self.request.path_params["entry"]
        if not re.fullmatch("[0-9]{1,10}", text) or int(text) > LARGEST_ID:
            raise RejectedError("no-entry")
        return int(text)

    @property
    def period(self) -> str:
        if (period := self.request.query_params.get("period", "all")) not in PERIODS:
            raise RejectedError("bad-request")
        return period

    @property
    def after(self) -> tuple[int, int] | None:
        text = self.request.query_params.get("after", "")
        if not (found := _AFTER.fullmatch(text)) and text:
            raise RejectedError("bad-request")
        return (int(found[1]), int(found[2])) if found else None

    def text(self, name: str) -> str:
        try:
            return _BODY.validate_json(self._body)[name]
        except (ValidationError, KeyError):
            raise RejectedError("bad-request") from None
