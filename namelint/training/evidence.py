"""Collects the witnesses, with the model's opinion, on which the judge is fitted."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from namelint.java.methods import JavaFile, Method
from namelint.rules.opinion import add_opinions
from namelint.rules.outline import Outline
from namelint.rules.verdict import Court
from namelint.rules.witness import MISSPELT_NAME, Signs, Witness
from namelint.rules.witnesses import witnesses_of
from namelint.training.labels import Pointer
from namelint.training.planting import plant
from namelint.training.repositories import Repository

_BULK = 200
_SAMPLING = 10


class Evidence(NamedTuple):
    pointer: Pointer
    question: str
    fingerprint: str
    message: str
    signs: Signs
    is_planted: bool = False
    stands_for: int = 1  # methods, where it was sampled

    @property
    def kind(self) -> str:
        return next(sign.removeprefix("kind: ") for sign in self.signs if sign.startswith("kind: "))


# A file, its pointer but for the line, and the lines to ask about (None for all).
_Query = tuple[JavaFile, Pointer, set[int] | None]


def in_repository(
    repository: Repository, labelled: set[Pointer], court: Court
) -> Iterator[Evidence]:
    """Most doubts are far from a finding, and a sample of those will do."""

    def stands_for(pointer: Pointer, witnesses: list[Witness]) -> int:
        if pointer in labelled or any(map(court.judge.is_worth_asking, witnesses)):
            return 1
        return 0 if crc32(repr(pointer).encode()) % _SAMPLING else _SAMPLING

    queries = (
        (JavaFile(source), Pointer(repository.name, repository.commit or "", path, 0), None)
        for path, source in repository.production_files()
    )
    return _evidence(queries, court, stands_for)


def at_pointers(
    repository: Repository, pointers: Iterable[Pointer], court: Court
) -> Iterator[Evidence]:
    lines = defaultdict(set)
    for pointer in pointers:
        lines[pointer._replace(line=0)].add(pointer.line)
    queries = ((JavaFile(repository.read(p.commit, p.path)), p, lines[p]) for p in sorted(lines))
    return _evidence(queries, court)


def planted_in(repository: Repository, files: int, court: Court) -> Iterator[Evidence]:
    rng = random.Random(repository.name)
    sources = list(repository.production_files())
    chosen = [(p, JavaFile(source)) for p, source in rng.sample(sources, min(files, len(sources)))]
    for kinds, planted in plant(chosen, court.lexicon, rng):
        queries = (
            (JavaFile(source), Pointer(repository.name, "", path, 0), {line})
            for path, source, line in planted
        )
        for evidence in _evidence(queries, court):
            if evidence.kind in kinds:
                yield evidence._replace(is_planted=True)


def _evidence(
    queries: Iterable[_Query],
    court: Court,
    stands_for: Callable[[Pointer, list[Witness]], int] = lambda *_: 1,
) -> Iterator[Evidence]:
    doubted: Iterator[tuple[Pointer, Method, list[Witness], int]] = (
        (pointer, profile.method, witnesses, count)
        for file, place, lines in queries
        for profile in Outline(file).profiles
        if lines is None or profile.method.line in lines
        if (witnesses := witnesses_of(profile, court.lexicon))
        if (count := stands_for(pointer := place._replace(line=profile.method.line), witnesses))
    )
    while bulk := list(islice(doubted, _BULK)):
        add_opinions([(method, witnesses) for _, method, witnesses, _ in bulk], court.model)
        for pointer, method, witnesses, count in bulk:
            for witness in witnesses:
                question = "spelling" if witness.rule == MISSPELT_NAME else "meaning"
                message = f"`{method.name}` {witness.claim}"
                signs = {sign: float(value) for sign, value in witness.signs.items() if value}
                yield Evidence(pointer, question, method.fingerprint, message, signs, False, count)
