"""Each train repository's methods as word hashes: the verifier's training data."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np

from namelint.java.methods import JavaFile, Method
from namelint.java.words import split_words
from namelint.model.sequences import pack_bodies, tokens_of
from namelint.training.repositories import Repository
from research.corpus import WORK, production_files, repositories

_FILES_A_REPOSITORY = 1800
_ECHOES_KEPT = 0.08


def methods_of(repository: Repository, cap: int | None = None) -> Iterator[tuple[str, Method]]:
    for path, source in production_files(repository, cap):
        yield from ((path, method) for method in JavaFile(source).methods)


def identity(method: Method) -> int:
    """The same for copies of a method."""
    return crc32(" ".join(method.tokens).encode()) << 31 ^ crc32(method.name.encode())


def _is_an_echo(method: Method) -> bool:
    """A tiny body that spells out its name teaches little."""
    name = method.words
    return len(method.tokens) < 14 and any(
        split_words(token) in (name, name[1:]) for token in method.tokens if token.isidentifier()
    )


def pack(repository: Repository) -> Path:
    """`NAME.npz` holds the bodies, and `NAME.json` each one's path, line, name and return type."""
    file = WORK / "packed" / f"{repository.name.replace('/', '+')}.npz"
    if not file.exists():
        chance, rows, bodies = random.Random(0), [], {}
        for path, method in methods_of(repository, _FILES_A_REPOSITORY):
            if len(method.tokens) < 3 or not method.words or identity(method) in bodies:
                continue
            if not _is_an_echo(method) or chance.random() < _ECHOES_KEPT:
                bodies[identity(method)] = tokens_of(method)
                rows.append((path, method.line, method.name, method.return_type))
        words, sizes = pack_bodies([*bodies.values()] or [["{", "new", "}"]])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".json").write_text(json.dumps(rows))
        np.savez(file, words=words.astype(np.uint32), sizes=sizes, identities=[*bodies])
    return file


def held_out_identities() -> Any:
    """Of every method in the validation and test splits, so that no copy is trained on."""
    file = WORK / "held-out.npy"
    if not file.exists():
        held_out = repositories("validation") + repositories("test")
        np.save(file, [identity(m) for repo in held_out for _, m in methods_of(repo)])
    return np.load(file)
