"""Real Redis and PostgreSQL servers, owned by one test or one run."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg

from mysterium_cli import redis_server
from tests.harness.service import free_port, listens, program
from tests.standins.viewer import until


class RedisServer:
    def __init__(self, *options):
        self._options = list(map(str, options))

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="redis"))
        self.url = f"unix://{self._folder / 'socket'}"
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder)

    def start(self):
        command = redis_server.command(redis_server.find_or_install(), self._folder / "socket")
        self._process = subprocess.Popen(command + self._options)
        until(lambda: not redis_server.fault_of(self.url))

    @property
    def pid(self):
        return self._process.pid

    def kill(self):
        self._process.kill()
        self._process.wait()


def postgres_programs():
    """The folder that holds initdb, or None."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


class PostgresServer:
    def __enter__(self):
        self._folder, self._port = Path(tempfile.mkdtemp(prefix="postgres")), free_port()
        self._user = "nobody" if os.getuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    @property
    def pid(self):
        return int((self._folder / "postmaster.pid").read_text().split()[0])

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, like="/template1"):
        """A copy of the one at that address."""
        name = f"test_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return self._url(name)

    @contextmanager
    def pooled(self, url):
        """The same database through PgBouncer, which lends one connection a transaction."""
        port, ini, users = free_port(), self._folder / "pgbouncer.ini", self._folder / "users"
        users.write_text('"test" ""\n')
        ini.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = {users}\n"
            "pool_mode = transaction\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program("pgbouncer"), "-q", ini], user=self._user) as bouncer:
            try:
                until(lambda: listens(port))
                yield url.replace(f":{self._port}/", f":{port}/")
            finally:
                bouncer.kill()

    def _url(self, name):
        return f"postgresql://test@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)
