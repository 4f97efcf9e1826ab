"""Remembers outcomes by path, content, settings, version, model, and what else they rest on.

It lives in the user's cache folder, never in a checkout, where a pull request could plant entries.
Any trouble with it is a miss.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import namelint
from namelint.pipeline.tasks import Engine, Outcome, Task
from namelint.rules.finding import Finding

_MAX_ENTRIES = 300_000
_KEYS_A_QUERY = 500


def cache_folder() -> Path:
    if chosen := os.environ.get("NAMELINT_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("namelint", appauthor=False)


class Cache:
    def __init__(self, *, is_lasting: bool = True) -> None:
        """One that is not lasting serves a single run, from memory."""
        self._program = _program_identity()
        self._file = cache_folder() / "outcomes.sqlite" if is_lasting else None
        self._salt = cache(self._salt_of)
        self._new: list[tuple[bytes, bytes, int]] = []
        self._db: sqlite3.Connection | None = None
        with self._forgiving():
            if self._file:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._file or ":memory:", timeout=2)
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("CREATE TABLE IF NOT EXISTS outcomes (key UNIQUE, value, checksum)")

    def key(self, engine: Engine, task: Task, digest: str) -> bytes:
        """`digest` is that of the task's source."""
        salt = self._salt(engine.identity, engine.device, task.policy)
        about = f"{salt} {digest} {task.is_forced} {task.is_tests_only} {task.path}"
        return sha256(about.encode("utf-8", "surrogatepass")).digest()

    def _salt_of(self, *about: object) -> str:
        return sha256(f"{self._program} {about!r}".encode("utf-8", "surrogatepass")).hexdigest()

    def get(self, keys: Sequence[bytes]) -> dict[bytes, Outcome]:
        """Each holds only if its project still gives its dependencies."""
        found, decoded = {}, cache(_decoded)  # many files have the same few counts, and no more
        with self._forgiving():
            for first in range(0, len(keys), _KEYS_A_QUERY):
                batch = keys[first : first + _KEYS_A_QUERY]
                query = f"SELECT * FROM outcomes WHERE key IN ({','.join('?' * len(batch))})"
                for key, value, checksum in self._db.execute(query, batch) if self._db else ():
                    if isinstance(value, bytes) and zlib.crc32(key + value) == checksum:
                        found[key] = decoded(value)
        return found

    def put(self, key: bytes, outcome: Outcome) -> None:
        plain = json.dumps([[f.to_plain() for f in outcome.findings], *outcome[1:]])
        value = zlib.compress(plain.encode(), 1)  # the dependencies' paths are much alike
        self._new.append((key, value, zlib.crc32(key + value)))

    def save(self) -> None:
        new, self._new = self._new, []
        with self._forgiving():
            if self._db and new:
                with self._db as db:
                    db.executemany("REPLACE INTO outcomes VALUES (?, ?, ?)", new)
                    db.execute(
                        "DELETE FROM outcomes WHERE rowid < (SELECT max(rowid) FROM outcomes) - ?",
                        (_MAX_ENTRIES,),
                    )

    def close(self) -> None:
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
            if is_damage and self._file:
                with suppress(OSError):
                    self._file.unlink()


def _decoded(value: bytes) -> Outcome:
    findings, *rest = json.loads(zlib.decompress(value))
    return Outcome([Finding.from_plain(finding) for finding in findings], *rest)


def _program_identity() -> str:
    """An install from git keeps its version number from commit to commit, so look at the files."""
    stamps = []
    for folder, inner, names in os.walk(Path(namelint.__file__).parent):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        for name in sorted(names):  # tables and weights decide findings as much as code does
            status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (a Path a file is slow in bulk)
            stamps.append((name, status.st_size, status.st_mtime_ns))
    return f"{namelint.__version__} {stamps}"
