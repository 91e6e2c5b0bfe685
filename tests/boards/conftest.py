import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from boards.site_of_boards import Site
from greedysnake.server.boards import routes
from greedysnake.server.boards.check import check
from greedysnake.server.database import IN_MEMORY, Database


class CheckerHere:
    """It spares each test the start of a process."""

    async def check(self, board_key, text):
        return check(board_key, text)


def _site(database, monkeypatch):
    monkeypatch.setattr(routes, "Checker", CheckerHere)
    with TestClient(Starlette(routes=routes.Boards(database).routes())) as client:
        site = Site(client, database)
        monkeypatch.setattr(routes, "now", lambda _connection: site.time)
        yield site


@pytest.fixture
def site(database, monkeypatch):
    yield from _site(database, monkeypatch)


@pytest.fixture
def quick_site(monkeypatch):
    """For what does not depend on the kind of database."""
    with Database(IN_MEMORY) as database:
        yield from _site(database, monkeypatch)
