"""Remembers outcomes by path, content, settings, version, model, and what else they rest on.

It lives in the user's cache folder, never in a checkout, where a pull request could plant entries.
Any trouble with it is a miss.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import namelint
from namelint.pipeline.tasks import Engine, Outcome, Task
from namelint.project.index import Project
from namelint.rules.finding import Finding

_MAX_ENTRIES = 300_000


def cache_folder() -> Path:
    if chosen := os.environ.get("NAMELINT_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("namelint", appauthor=False)


class Cache:
    def __init__(self, engine: Engine) -> None:
        self._salt = sha256(f"{_program_identity()} {engine.identity} {engine.device}".encode())
        self._file = cache_folder() / "outcomes.sqlite"
        self._new: list[tuple[bytes, bytes, int]] = []
        self._db: sqlite3.Connection | None = None
        with self._forgiving():
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._file, timeout=2)
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("CREATE TABLE IF NOT EXISTS outcomes (key UNIQUE, value, checksum)")

    def key(self, task: Task) -> bytes:
        digest = self._salt.copy()
        digest.update(
            f"{task.policy!r} {task.is_forced} {task.is_tests_only} {task.path}\0".encode(
                "utf-8", "surrogatepass"
            )
        )
        digest.update(task.source)
        return digest.digest()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Locks the file once for many look-ups, and not for each."""
        self._execute("BEGIN")
        try:
            yield
        finally:
            self._execute("COMMIT")

    def _execute(self, statement: str) -> None:
        with self._forgiving():
            if self._db:
                self._db.execute(statement)

    def get(self, key: bytes, project: Project) -> Outcome | None:
        """Only if the project answers the outcome's questions as it did then."""
        with self._forgiving():
            query = "SELECT value, checksum FROM outcomes WHERE key = ?"
            row = self._db and self._db.execute(query, (key,)).fetchone()
            if row and isinstance(row[0], bytes) and zlib.crc32(key + row[0]) == row[1]:
                findings, *rest = json.loads(zlib.decompress(row[0]))
                outcome = Outcome([Finding.from_plain(finding) for finding in findings], *rest)
                if project.still_gives(outcome.dependencies):
                    return outcome
        return None

    def put(self, key: bytes, outcome: Outcome) -> None:
        plain = json.dumps([[f.to_plain() for f in outcome.findings], *outcome[1:]])
        value = zlib.compress(plain.encode(), 1)  # the dependencies' paths are much alike
        self._new.append((key, value, zlib.crc32(key + value)))

    def close(self) -> None:
        with self._forgiving():
            if self._db and self._new:
                with self._db as db:
                    db.executemany("REPLACE INTO outcomes VALUES (?, ?, ?)", self._new)
                    db.execute(
                        "DELETE FROM outcomes WHERE rowid < (SELECT max(rowid) FROM outcomes) - ?",
                        (_MAX_ENTRIES,),
                    )
        if self._db:
            self._db.close()

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if self._db:
                self._db.close()
            self._db = None
            is_damage = getattr(error, "sqlite_errorname", "") in (
                "SQLITE_CORRUPT",
                "SQLITE_NOTADB",
            )
            if is_damage:
                with suppress(OSError):
                    self._file.unlink()


def _program_identity() -> str:
    """An install from git keeps its version number from commit to commit, so look at the files."""
    stamps = []
    for folder, inner, names in os.walk(Path(namelint.__file__).parent):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        for name in sorted(names):  # tables and weights decide findings as much as code does
            status = Path(folder, name).stat()
            stamps.append((name, status.st_size, status.st_mtime_ns))
    return f"{namelint.__version__} {stamps}"
