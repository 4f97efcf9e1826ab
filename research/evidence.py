"""The rules' candidates, with all their features, on real code and on known faults."""

import gc
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from namelint.errors import NamelintError
from namelint.features import Features
from namelint.java.methods import JavaFile, Method
from namelint.java.words import camel_case
from namelint.meaning import words
from namelint.meaning.profile import Outline, Profile
from namelint.project.index import Project
from namelint.rules.ranker import Ranker, family_of
from namelint.sources.git import Blobs
from namelint.training.repositories import Repository
from research import false_names
from research.corpus import production_files, tree_of
from research.labels import Pointer

_CHUNK = 1500  # methods
_SAMPLED = 0.04  # of the candidates that the first trees dismiss
_MARGIN = 1.0  # below their floor, within which all are kept
_REVERSED_FILES = 40
_OVERRIDES = 0.1  # of written faults, which a rename alone never puts in an override


class Row(NamedTuple):
    origin: str  # untouched, read (labelled, beyond the sample), mined, written or innocent
    pointer: Pointer
    fingerprint: str
    kind: str
    message: str
    weight: float  # how many candidates it stands for
    features: Features


Asked = tuple[str, Pointer, Profile]


def save(rows: Iterable[Row], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))


def load(file: Path) -> Iterator[Row]:
    for line in file.read_text().splitlines():
        origin, pointer, *rest = json.loads(line)
        yield Row(origin, Pointer(*pointer), *rest)


def rows_of(asked: Iterable[Asked], ranker: Ranker, labelled: set[Pointer]) -> Iterator[Row]:
    """Ends with a row of origin `counted`, whose weight is the number of untouched methods."""
    gc.set_threshold(300_000)  # as a check does
    chunk, total = [], 0
    for item in asked:
        chunk.append(item)
        total += item[0] == "untouched"
        if len(chunk) == _CHUNK:
            yield from _chunk_rows(chunk, ranker, labelled)
            chunk = []
            gc.collect(1)
    yield from _chunk_rows(chunk, ranker, labelled)
    yield Row("counted", Pointer("", "", "", 0), "", "", "", total, {})


def _chunk_rows(chunk: list[Asked], ranker: Ranker, labelled: set[Pointer]) -> Iterator[Row]:
    screened, kept, chance = set(ranker.screen([p for *_, p in chunk])), [], random.Random(0)
    for origin, pointer, profile in chunk:
        candidates = [*ranker.candidates(profile)] if profile in screened else []
        if not candidates and origin in ("mined", "written") and "reversed/" not in pointer.repo:
            yield Row(
                origin, pointer, "", "", profile.method.name, 1, {"screen": profile.suspicion}
            )
        if pointer.repo.startswith("reversed/"):
            candidates = [each for each in candidates if family_of(each.kind) == "logic"]
        for candidate in candidates:
            odds = ranker.odds("first", candidate)
            is_wanted = origin != "untouched" or pointer in labelled
            is_wanted = is_wanted or family_of(candidate.kind) in ("effect", "logic")
            if is_wanted or odds >= ranker.fitted["floor"] - _MARGIN:
                kept.append((origin, pointer, candidate, 1.0))
            elif chance.random() < _SAMPLED:
                kept.append((origin, pointer, candidate, 1 / _SAMPLED))
    ranker.complete([candidate for _, _, candidate, _ in kept])
    for origin, pointer, candidate, weight in kept:
        features = {name: round(float(v), 3) for name, v in candidate.features.items() if v}
        message = f"`{candidate.method.name}` {candidate.claim}"
        fingerprint = candidate.method.fingerprint
        features |= {"project: cleared": 1} if candidate.is_cleared else {}
        yield Row(origin, pointer, fingerprint, candidate.kind, message, weight, features)


def _profiles(project: Project, path: str, source: bytes) -> list[Profile]:
    return Outline(project.view(path, JavaFile(source))).profiles


def untouched(repository: Repository, files: int, labelled: set[Pointer]) -> Iterator[Asked]:
    """Every method of a sample of the files, and the labelled ones of the rest."""
    tree, name, commit = tree_of(repository), repository.name, repository.commit or ""
    project = Project.of_folder(tree)
    sampled = dict(production_files(repository, files))
    others = {p.path for p in labelled if (p.repo, p.commit) == (name, commit)} - sampled.keys()
    for path in [*sampled, *sorted(others)]:
        for profile in _profiles(project, path, (tree / path).read_bytes()):
            pointer = Pointer(name, commit, path, profile.method.line)
            if path in sampled or pointer in labelled:
                yield "untouched" if path in sampled else "read", pointer, profile


class _Commit(Mapping[str, bytes]):
    def __init__(self, paths: list[str], commit: str, blobs: Blobs) -> None:
        self._paths, self._commit, self._blobs = dict.fromkeys(paths), commit, blobs

    def __getitem__(self, path: str) -> bytes:
        try:
            return self._blobs.source(f"{self._commit}:{path}")
        except NamelintError as error:
            raise KeyError(path) from error

    def __contains__(self, path: object) -> bool:
        return path in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def mined(repository: Repository, pointers: Iterable[Pointer]) -> Iterator[Asked]:
    """Methods as they were before maintainers corrected them."""
    with repository.open() as repo, closing(Blobs(repo)) as blobs:
        for pointer in pointers:
            listing = repo.ls_tree("-r", "-z", "--name-only", pointer.commit, with_exceptions=False)
            paths = [path for path in listing.split("\0") if path.endswith(".java")]
            sources = _Commit(paths, pointer.commit, blobs)
            if source := sources.get(pointer.path):
                for profile in _profiles(Project.of_sources(sources), pointer.path, source):
                    if profile.method.line == pointer.line:
                        yield "mined", pointer, profile


def _renamed(project: Project, pointer: Pointer, method: Method, name: str) -> Iterator[Asked]:
    if name in method.scope.overloads:
        return
    source, (start, end) = method.scope.file.source, method.name_node.byte_range
    is_override = crc32(name.encode()) % 100 < 100 * _OVERRIDES
    top = method.node.start_byte
    edited = b"@Override " * is_override + source[top:start] + name.encode()
    for profile in _profiles(project, pointer.path, source[:top] + edited + source[end:]):
        if (profile.method.line, profile.method.name) == (pointer.line, name):
            yield "written", pointer._replace(commit=name), profile


def renamed_in(repository: Repository) -> Iterator[Asked]:
    """Real methods under the false names that a model wrote for them."""
    tree = tree_of(repository)
    wanted: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for (repo, path, line), names in false_names.written_names().items():
        if repo == repository.name and false_names.is_for_the_ranker(f"{path}:{line}"):
            wanted[path][line] = names
    project = Project.of_folder(tree)
    for path, by_line in wanted.items():
        for method in JavaFile((tree / path).read_bytes()).methods:
            for name in by_line.pop(method.line, ()):
                pointer = Pointer(repository.name, "", path, method.line)
                yield from _renamed(project, pointer, method, name)


def reversed_in(repository: Repository) -> Iterator[Asked]:
    """Real questions, switches and extremes under the opposite name, which few models write."""
    project, chance = Project.of_sources({}), random.Random(0)
    for path, source in production_files(repository, _REVERSED_FILES):
        methods = [
            m for m in JavaFile(source).methods if 3 < len(m.tokens) < 60 and _is_reversible(m)
        ]
        for method in chance.sample(methods, min(len(methods), 2)) if len(source) < 30_000 else ():
            if (name := false_names.opposite(method.words, chance)) != method.words:
                pointer = Pointer(f"reversed/{repository.name}", "", path, method.line)
                yield from _renamed(project, pointer, method, camel_case(name))


def _is_reversible(method: Method) -> bool:
    is_extreme = not words.poles("extreme").keys().isdisjoint(method.words)
    is_switch = method.return_type == "void" and not {"true", "false"}.isdisjoint(method.tokens)
    is_question = method.words[:1] in (("is",), ("has",))
    return is_question or is_switch or (is_extreme and "(" in method.tokens)


def written_in(folder: Path) -> Iterator[Asked]:
    """Written classes: those marked `// expect` as they are, and `// false:` ones renamed."""
    for file in sorted(folder.rglob("*.java")):
        source, methods = false_names.written_class(file)
        path = file.relative_to(folder).as_posix()
        if "/src/test/" in path or path.startswith(("misspelt-name/", "misnamed-test/")):
            continue
        is_seen = any(names for _, names in methods) and not false_names.is_for_the_ranker(
            file.name
        )
        is_alone = "/src/" not in path
        root = folder / path.partition("/")[0]
        project = Project.of_sources({path: source}) if is_alone else Project.of_folder(root)
        name, path = (
            f"{folder.name}/{path if is_alone else root.name}",
            path if is_alone else path.partition("/")[2],
        )
        lines = file.read_bytes().split(b"\n")
        for profile, (method, names) in zip(_profiles(project, path, source), methods, strict=True):
            pointer = Pointer(name, "", path, method.line)
            marker = lines[method.line - 1].partition(b"// expect ")[2]
            if not marker.startswith(b"misspelt") and not is_seen:
                yield "written" if marker else "innocent", pointer, profile
            for false in () if is_seen else names:
                yield from _renamed(project, pointer, method, false)
