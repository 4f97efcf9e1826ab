"""The training corpus, on disk, so that its size does not decide the memory needed.

A method's fingerprint removes duplicates and, being a hash, is also a shuffled order.
"""

import hashlib
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from namelint.java.methods import JavaFile, Method
from namelint.java.words import Words
from namelint.model.features import WORDS_PER_TOKEN, Features, extract, token_words
from namelint.pipeline.workers import map_chunks
from namelint.training.repositories import Repository

FINGERPRINTS = 1 << 62
EVERYTHING = range(FINGERPRINTS)
_MAX_NAME_WORDS = 10
_BULK = 256
_LAYOUT = re.compile(rb"\s+|//[^\n]*|/\*.*?\*/", re.DOTALL)
_SCHEMA = """
    PRAGMA page_size = 16384; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000;
    CREATE TABLE IF NOT EXISTS repositories (
        id INTEGER PRIMARY KEY, name, revision, licence, split);
    CREATE TABLE IF NOT EXISTS methods (
        fingerprint INTEGER UNIQUE, repository INTEGER, name, words, traits, contexts);
    CREATE TABLE IF NOT EXISTS elsewhere (fingerprint INTEGER PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS terms (
        kind, term, repositories INTEGER, uses INTEGER, PRIMARY KEY (kind, term)) WITHOUT ROWID;
"""


class Example(NamedTuple):
    name: Words
    features: Features


class Corpus:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = sqlite3.connect(path, timeout=600)
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def add(
        self, repositories: Sequence[Repository], jobs: int, progress: Callable[[str], None]
    ) -> None:
        """Store the repositories that are not here yet. Each is one transaction."""
        stored = self._numbers()
        missing = [repo for repo in repositories if (repo.name, repo.commit) not in stored]
        parts = [self.path.with_suffix(f".{number}.part") for number in range(len(missing))]
        work = ([item] for item in zip(missing, parts, strict=True))
        for done, part in enumerate(map_chunks(_write_parts, work, min(jobs, len(missing)))):
            self._merge(missing[done], part)
            progress(f"read {done + 1}/{len(missing)}: {missing[done].name}")

    def _merge(self, repository: Repository, part: Path) -> None:
        self._db.execute("ATTACH ? AS part", (str(part),))
        with self._db as db:
            number = db.execute(
                "INSERT INTO repositories VALUES (NULL, ?, ?, ?, ?)",
                (repository.name, repository.commit, repository.licence, repository.split),
            ).lastrowid
            if repository.split != "train":
                db.execute("INSERT OR IGNORE INTO elsewhere SELECT fingerprint FROM part.methods")
                db.execute(
                    "DELETE FROM methods"
                    " WHERE fingerprint IN (SELECT fingerprint FROM part.methods)"
                    " AND repository IN (SELECT id FROM repositories WHERE split = 'train')"
                )
            if repository.split != "test":
                db.execute(
                    "INSERT OR IGNORE INTO methods SELECT fingerprint, ?, name, words, traits,"
                    " contexts FROM part.methods WHERE ? OR fingerprint NOT IN elsewhere",
                    (number, repository.split != "train"),
                )
            if repository.split == "train":
                db.execute(
                    "INSERT INTO terms SELECT * FROM part.terms WHERE true ON CONFLICT DO UPDATE"
                    " SET repositories = repositories + 1, uses = uses + excluded.uses"
                )
        self._db.execute("DETACH part")
        part.unlink()

    def store(self, methods: Iterable[Method]) -> None:
        """Fill an empty corpus with one repository's methods."""
        terms: dict[str, Counter[str]] = {kind: Counter() for kind in ("word", "name", "token")}
        usable = (method for method in methods if 0 < len(method.words) <= _MAX_NAME_WORDS)
        with self._db as db:
            while bulk := list(islice(usable, _BULK)):
                for method, features in zip(bulk, extract(bulk), strict=True):
                    name = " ".join(method.words)
                    row = fingerprint(method), name, *(part.tobytes() for part in features[:3])
                    if db.execute(
                        "INSERT OR IGNORE INTO methods VALUES (?, 0, ?, ?, ?, ?)", row
                    ).rowcount:
                        terms["name"][name] += 1
                        terms["token"].update(features.tokens)
            spelt: Counter[str] = Counter()
            for token, uses in terms["token"].items():
                spelt[" ".join(words := token_words(token))] += uses
                for word in words:
                    terms["word"][word] += uses
            terms["token"] = Counter({token: uses for token, uses in spelt.items() if uses > 2})
            terms["name word"] = Counter(word for name in terms["name"] for word in name.split())
            for kind, counts in terms.items():
                db.executemany(
                    "INSERT INTO terms VALUES (?, ?, 1, ?)",
                    ((kind, *row) for row in counts.items()),
                )

    def _numbers(self) -> dict[tuple[str, str | None], int]:
        rows = self._db.execute("SELECT id, name, revision FROM repositories")
        return {(name, commit): number for number, name, commit in rows}

    def common_terms(self, kind: str, min_repositories: int, limit: int) -> list[str]:
        rows = self._db.execute(
            "SELECT term FROM terms WHERE kind = ? AND repositories >= ?"
            " ORDER BY repositories DESC, uses DESC, term LIMIT ?",
            (kind, min_repositories, limit),
        )
        return [term for (term,) in rows]

    def select(self, repositories: Iterable[Repository], part: range = EVERYTHING) -> "Selection":
        numbers = self._numbers()
        return Selection(self._db, [numbers[r.name, r.commit] for r in repositories], part)


class Selection:
    """The methods of some repositories whose fingerprints lie in `part`."""

    def __init__(self, db: sqlite3.Connection, repositories: list[int], part: range) -> None:
        self._db = db
        self._part = part
        self._rows = (
            "FROM methods INDEXED BY shuffled"
            f" WHERE repository IN ({','.join(map(str, repositories))})"
            " AND fingerprint >= ? AND fingerprint < ?"
        )
        db.execute("CREATE INDEX IF NOT EXISTS shuffled ON methods (fingerprint, repository)")
        self.size: int = db.execute(
            f"SELECT count(*) {self._rows}", (part.start, part.stop)
        ).fetchone()[0]

    def slice(self, index: int, count: int) -> list[Example]:
        """One of `count` random, nearly equal parts."""
        rows = self._db.execute(
            f"SELECT name, words, traits, contexts {self._rows} ORDER BY fingerprint",
            [self._part.start + len(self._part) * end // count for end in (index, index + 1)],
        )
        return [
            Example(
                tuple(name.split()),
                Features(
                    np.frombuffer(words, "<u4").reshape(-1, WORDS_PER_TOKEN),
                    np.frombuffer(traits, np.uint16).reshape(-1, 4),
                    np.frombuffer(contexts, np.uint16).reshape(-1, 4),
                ),
            )
            for name, words, traits, contexts in rows
        ]

    def sample(self, size: int) -> list[Example]:
        """About `size` methods, always the same ones."""
        return self.slice(0, max(1, self.size // size))


def fingerprint(method: Method) -> int:
    """The same for copies that differ in layout, comments, modifiers or annotations."""
    declaration = method.scope.file.source[method.name_node.start_byte : method.node.end_byte]
    digest = hashlib.blake2b(_LAYOUT.sub(b"", declaration), digest_size=8).digest()
    return int.from_bytes(digest) % FINGERPRINTS


def _methods(repository: Repository) -> Iterator[Method]:
    for _, source in repository.production_files():
        yield from JavaFile(source).methods


def _write_parts(work: Sequence[tuple[Repository, Path]]) -> list[Path]:
    for repository, path in work:
        path.unlink(missing_ok=True)
        with closing(Corpus(path)) as part:
            part.store(_methods(repository))
    return [path for _, path in work]
