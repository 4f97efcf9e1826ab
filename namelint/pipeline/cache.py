"""Remembers outcomes by path, content, settings, version, model, and what else they rest on.

It lives in the user's cache folder, never in a checkout, where a pull request could plant entries.
Any trouble with it is a miss.
"""

import json
import os
import sqlite3
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import time_ns

import namelint
from namelint.errors import UnreadableSourceError
from namelint.pipeline.tasks import Outcome
from namelint.project.files import digest_of
from namelint.rules.finding import Finding
from namelint.sources.text import read_source

_MAX_ENTRIES = 600_000  # a file has two: its digest and its outcome
_SETTLING_NS = 3 * 10**9  # longer than any file system's tick
_KEYS_A_QUERY = 500


def cache_folder() -> Path:
    if chosen := os.environ.get("NAMELINT_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("namelint", appauthor=False)


class Cache:
    def __init__(self, *, is_lasting: bool = True) -> None:
        """One that is not lasting serves a single run, from memory."""
        self._salt = sha256(_program_identity().encode()).digest()
        self._file = cache_folder() / "outcomes.sqlite" if is_lasting else None
        self._new: list[tuple[bytes, bytes, int]] = []
        self._db: sqlite3.Connection | None = None
        with self._forgiving():
            if self._file:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._file or ":memory:", timeout=2)
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("CREATE TABLE IF NOT EXISTS outcomes (key UNIQUE, value, checksum)")

    def get(self, keys: Sequence[str]) -> list[Outcome | None]:
        """Each holds only if its project still gives its dependencies."""
        decoded = cache(_decoded)  # many files have the same few counts, and no more
        return [decoded(value) if value else None for value in self._values(keys)]

    def put(self, key: str, outcome: Outcome) -> None:
        plain = json.dumps([[f.to_plain() for f in outcome.findings], *outcome[1:]])
        self._add(key, zlib.compress(plain.encode(), 1))  # the dependencies' paths are much alike

    def digests(self, locations: Sequence[str]) -> dict[str, str]:
        """Of the files that can be read. As in git, one that is untouched is not read again."""
        stamps, digests = [*map(_stamp, locations)], {}
        for location, stamp, known in zip(locations, stamps, self._values(stamps), strict=True):
            if known:
                digests[location] = known.decode()
                continue
            with suppress(UnreadableSourceError):
                digests[location] = digest_of(read_source(location))
                if stamp:
                    self._add(stamp, digests[location].encode())
        return digests

    def _values(self, keys: Sequence[str]) -> list[bytes | None]:
        hashes, found = [*map(self._hash, keys)], {}
        with self._forgiving():
            for first in range(0, len(hashes), _KEYS_A_QUERY):
                batch = hashes[first : first + _KEYS_A_QUERY]
                query = f"SELECT * FROM outcomes WHERE key IN ({','.join('?' * len(batch))})"
                for key, value, checksum in self._db.execute(query, batch) if self._db else ():
                    if isinstance(value, bytes) and zlib.crc32(key + value) == checksum:
                        found[key] = value
        return [*map(found.get, hashes)]

    def _add(self, key: str, value: bytes) -> None:
        hashed = self._hash(key)
        self._new.append((hashed, value, zlib.crc32(hashed + value)))

    def _hash(self, key: str) -> bytes:
        return sha256(self._salt + key.encode("utf-8", "surrogatepass")).digest()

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


def _stamp(location: str) -> str:
    """Empty if the file could change and keep it. Unlike `st_mtime`, `st_ctime` cannot be set."""
    try:
        status = os.stat(location)  # noqa: PTH116 (a Path a file is slow in bulk)
    except OSError:
        return ""
    changed = status.st_ctime_ns  # on Windows, created
    if sys.platform == "win32" or changed > time_ns() - _SETTLING_NS:
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {changed} {location}"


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
