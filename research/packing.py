"""Packs the corpus as word ids: all that the screen and the verifier learn from, in one file."""

import random
import shutil
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from namelint.java.methods import JavaFile, Method
from namelint.java.words import split_words
from namelint.model.sequences import pack_bodies, pack_names, tokens_of
from namelint.model.verifier import FOLDER, Verifier
from namelint.training.repositories import Repository
from research import false_names
from research.corpus import WORK, production_files, repositories
from research.examples import Examples, Spellings
from research.stages import RANKERS_FILES, verdicts

_LEARNT, _WATCHED = slice(RANKERS_FILES, 4000), slice(120)  # of each repository's files
_ECHOES_KEPT = 0.08
_LONG, _LONG_KEPT = 100, 0.35  # tokens; most findings are in short bodies

Place = tuple[str, int]  # a path and a line


class _Source(NamedTuple):
    method: Method
    file: str
    false: list[str]  # names that a model wrote for it


def identity(method: Method) -> int:
    """The same for copies of a method."""
    return crc32(" ".join(method.tokens).encode()) << 31 ^ crc32(method.name.encode())


def held_out_identities() -> set[int]:
    """Of every method in the validation and test splits, so that no copy is trained on."""
    file = WORK / "held-out.npy"
    if not file.exists():
        held_out = repositories("validation") + repositories("test")
        sources = (source for each in held_out for _, source in production_files(each))
        np.save(file, [identity(m) for source in sources for m in JavaFile(source).methods])
    return set(np.load(file).tolist())


def _is_an_echo(method: Method) -> bool:
    """A tiny body that spells out its name teaches little."""
    name = method.words
    return len(method.tokens) < 14 and any(
        split_words(token) in (name, name[1:]) for token in method.tokens if token.isidentifier()
    )


def _real(repository: Repository, files: slice, labelled: Collection[Place]) -> Iterator[_Source]:
    """Nothing under a name that the ranker learns from, or the scores there would flatter."""
    chance, written = random.Random(0), false_names.written_names()
    for path, source in production_files(repository, files):
        methods = JavaFile(source).methods
        spared = {method.name for method in methods if (path, method.line) in labelled}
        for method in methods:
            false = written.get((repository.name, path, method.line), [])
            is_for_the_ranker = false and false_names.is_for_the_ranker(f"{path}:{method.line}")
            is_numbered = method.name[-2:].isdigit() and len(method.words) < 3
            if is_for_the_ranker or is_numbered or method.name in spared or not method.words:
                continue
            share = _ECHOES_KEPT if _is_an_echo(method) else 1
            share = _LONG_KEPT if len(method.tokens) > _LONG else share
            if len(method.tokens) > 2 and (false or chance.random() < share):
                yield _Source(method, path, false)


def _written() -> Iterator[_Source]:
    for file in sorted(false_names.WRITTEN_CLASSES.glob("*.java")):
        if not false_names.is_for_the_ranker(file.name):
            methods = false_names.written_class(file)[1]
            yield from (_Source(method, file.name, false) for method, false in methods if false)


def _examples(sources: Iterable[_Source], spellings: Spellings) -> tuple[Examples, list[int]]:
    """With each one's identity."""
    rows = [(tokens_of(m), m.words, file, false, identity(m)) for m, file, false in sources]
    bodies, names, files, written, identities = ([row[at] for row in rows] for at in range(5))
    words, sizes = pack_bodies([*bodies, ["{", "new", "}"]])
    words, sizes = words[: -sizes[-1]], sizes[:-1]  # the last was there in case of no other
    false = [*map(false_names.words_of, written)]
    examples = Examples(
        spellings.ids_of(words),
        Examples.roles_of(words),
        sizes.astype(np.uint8),
        spellings.ids_of(pack_names(names)),
        np.array([at == 0 or files[at - 1] != file for at, file in enumerate(files)], bool),
        np.clip(np.round(np.array(Verifier().screen(bodies, names)) * 4), -40, 40).astype(np.int8),
        np.array([*map(len, false)], np.uint8),
        spellings.ids_of(pack_names([*chain.from_iterable(false)])),
    )
    return examples, identities


def part_of(repository: Repository, spellings: Spellings) -> tuple[Examples, list[int]]:
    """Kept in the work folder, since parsing takes most of the time."""
    file = WORK / "parts" / f"{repository.name.replace('/', '+')}.npz"
    if not file.exists():
        labelled = {pointer[2:] for pointer in verdicts() if pointer.repo == repository.name}
        files = _WATCHED if repository.split == "validation" else _LEARNT
        examples, identities = _examples(_real(repository, files, labelled), spellings)
        file.parent.mkdir(exist_ok=True)
        np.savez(file, *examples, np.array(identities, np.int64))
    *arrays, identities_read = np.load(file).values()
    return Examples(*arrays), identities_read.tolist()


def _distinct(parts: Iterable[tuple[Examples, list[int]]], seen: set[int]) -> Examples:
    kept = []
    for examples, identities in parts:
        is_new = np.zeros(len(identities), bool)
        for row, each in enumerate(identities):
            is_new[row] = each not in seen
            seen.add(each)
        kept.append(examples.only(is_new))
    return Examples.joined(kept)


def pack(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    shutil.copy(FOLDER / "words.txt", folder)
    spellings = Spellings.read(folder)
    learnt, watched = (
        [part_of(each, spellings) for each in repositories(split)]
        for split in ("train", "validation")
    )
    learnt.append(_examples(_written(), spellings))
    _distinct(learnt, held_out_identities()).save(folder / "train.xz")
    _distinct(watched, set()).save(folder / "validation.xz")
