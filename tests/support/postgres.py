"""Runs real PostgreSQL, on a socket in a private folder."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from server.guests import eventually

SETTINGS = ("listen_addresses=", "fsync=off", "shared_buffers=16MB")


def programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    assert initdb, "Install it: `sudo apt-get install postgresql` or `brew install postgresql`"
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._numbers = count()

    def url(self, name):
        return f"postgresql://snake@/{name}?host={self._folder}"

    def new_database(self):
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def is_ready(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def postgres():
    # Not under pytest's folder: PostgreSQL refuses to be root, and a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder, "env": {"LC_ALL": "C"}}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            options.update(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])
        initdb = [programs() / "initdb", "-Ddata", "-Usnake", "-Atrust", "-EUTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        command = [programs() / "postgres", "-Ddata", f"-k{folder}", *(f"-c{s}" for s in SETTINGS)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
            try:
                server = Postgres(folder)
                assert eventually(lambda: process.poll() or server.is_ready())
                assert process.poll() is None
                yield server
            finally:
                process.send_signal(signal.SIGQUIT)  # which ends its children too
