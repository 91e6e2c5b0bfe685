import importlib
import os
import stat
import subprocess
import sys
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from greedysnake.cli.database_option import opened
from greedysnake.server.database import Database, DatabaseError, metadata
from greedysnake.server.rooms.tables import servers
from support.loop import run_async


def add_server(connection, name):
    connection.execute(servers.insert().values(name=name, alive_until=0))


def names(connection):
    return connection.scalars(select(servers.c.name)).all()


def test_the_revisions_make_the_tables_that_the_code_declares(database):
    importlib.import_module("greedysnake.server.hosting")
    differences = database.read_now(
        lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
    )
    assert differences == []


def test_a_write_is_whole_or_nothing_and_is_not_on_the_event_loop(database):
    def fail(connection):
        add_server(connection, "lost")
        raise KeyError(threading.current_thread())

    async def main():
        await database.write(add_server, "kept")
        with pytest.raises(KeyError) as failure:
            await database.write(fail)
        assert failure.value.args[0] is not threading.current_thread()
        return await database.read(names)

    assert run_async(main()) == ["kept"]
    assert database.trouble == ""


def test_a_write_that_is_given_up_is_reported_and_never_lands(database, monkeypatch):
    unstuck = threading.Event()

    def stuck(connection):
        add_server(connection, "late")
        unstuck.wait()

    async def main():
        with monkeypatch.context() as patch:
            patch.setattr("greedysnake.server.database.database.PATIENCE_SECONDS", 0.1)
            with pytest.raises(DatabaseError, match="does not answer"):
                await database.write(stuck)
        assert "does not answer" in database.trouble
        unstuck.set()
        await database.write(add_server, "late")  # a duplicate, had the first landed

    run_async(main())
    assert database.trouble == ""


def test_servers_may_start_together(database_url):
    program = "from greedysnake.server.database import *; Database(input('ready\\n')).close()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    starting = [subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) for _ in "ab"]
    assert [process.stdout.readline() for process in starting] == ["ready\n"] * 2
    for process in starting:
        print(database_url, file=process.stdin, flush=True)
    assert [process.communicate(timeout=60) for process in starting] == [("", "")] * 2


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    database.write_now(lambda c: c.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(DatabaseError, match="newer release"):
        Database(database_url)


def test_the_default_is_a_private_file_in_the_data_folder(monkeypatch, tmp_path):
    folder = tmp_path / "Zoë 100%? a" / "greedysnake"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)
    with opened(None):
        modes = {p.name: stat.S_IMODE(p.stat().st_mode) for p in (folder, *folder.iterdir())}
    assert modes == {"greedysnake": 0o700} | {
        f"server.sqlite{end}": 0o600 for end in ("", "-wal", "-shm")
    }
    assert os.environ["GREEDYSNAKE_DATABASE"] == "sqlite://"


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("", "sqlite:///FILE"),
        ("snake.db", "sqlite:///FILE"),
        ("mysql://ann:hunter2@/snake", "sqlite:///FILE"),
        ("postgresql://ann:hunter2/snake", "sqlite:///FILE"),
        ("postgresql://ann:a@hunter2@/snake?host={folder}", "%40"),
        ("postgres://ann:hunter2@/snake?host={folder}", "No such file"),
        ("postgresql:///snake?host={folder}&password=hunter2", "No such file"),
        ("sqlite://ann:hunter2@/{folder}/new", "Invalid SQLite URL"),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/inside", "File exists"),
    ],
)
def test_a_bad_url_gets_one_line_without_its_password(tmp_path_factory, capsys, url, complaint):
    folder = tmp_path_factory.mktemp("url")
    (folder / "notes.txt").write_text("Buy apples. " * 20)
    with pytest.raises(SystemExit), opened(url.format(folder=folder)):
        pass
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert "hunter2" not in line
    assert (folder / "notes.txt").read_text() == "Buy apples. " * 20


def test_a_command_that_only_reads_makes_no_database(tmp_path, capsys):
    with pytest.raises(SystemExit), opened(f"sqlite:///{tmp_path}/typo", create=False):
        pass
    assert "There is no database at" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_missing_driver_names_the_extra(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DatabaseError, match=r"\.\[postgres\]"):
        Database(f"postgresql:///snake?host={tmp_path}")
