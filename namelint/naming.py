"""The Python API of `suggest`, `embed` and `search`: the model's view of every method."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.java.methods import JavaFile, Method
from namelint.java.words import split_words
from namelint.model.beam import Suggestion
from namelint.model.devices import INT8, choose_device
from namelint.model.features import Features, extract
from namelint.model.folder import ModelFolder
from namelint.model.namer import Namer
from namelint.model.vectors import Vectors, unit
from namelint.pipeline.runner import BYTES_A_METHOD, Progress, size_of
from namelint.pipeline.tasks import Engine, open_checker
from namelint.pipeline.workers import chunked, map_chunks, processes_for
from namelint.report.embeddings import Embedding
from namelint.sources.settings import SettingsFinder
from namelint.sources.text import read_source
from namelint.sources.walk import Problem, SourceFile, select_files, syntax_problem

_Row = TypeVar("_Row")
_Item = TypeVar("_Item")
_Targets = str | Path | Sequence[str | Path]
_Work = Sequence[tuple[SourceFile, int | None]]  # whole files, or one line of them
_Question = Callable[[Namer, list["_Subject"]], list[_Row]]
# The network takes much longer over a byte than the rules do, so fewer pay for a process.
_COST = 8
_LARGE_TREE_BYTES = 2_000_000
_MOST_JOINED, _CHUNKS_LEFT_A_JOIN = 4, 8
_FILES_AT_ONCE = 8  # so that their syntax trees are read and freed within the processor's cache


class _Subject(NamedTuple):
    """All that is needed of a method, without its syntax tree."""

    path: str
    line: int
    name: str
    features: Features


class Naming(NamedTuple):
    path: str
    line: int
    name: str
    probability: float
    suggestions: list[Suggestion]


class Match(NamedTuple):
    path: str
    line: int
    name: str
    similarity: float


@dataclass
class Survey(Generic[_Row]):
    methods: list[_Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def failed(self) -> bool:
        """Whether there was something to read, and none of it could be."""
        return bool(self.problems) and not self.methods


@dataclass(frozen=True)
class Options:
    model: str | Path | None = None  # None follows namelint.toml
    device: str = "auto"
    jobs: int = 1
    progress: Progress = lambda done, total: None


def suggest(
    targets: _Targets = ".", top: int = 5, options: Options | None = None
) -> Survey[Naming]:
    """Names for every method with a body. A target is a folder, a file or `FILE:LINE`."""
    return _survey(targets, partial(_name, top), options or Options(), may_round=True)


def suggest_as(
    show: Callable[[Naming], str], targets: _Targets, top: int, options: Options
) -> Survey[str]:
    """The same as text, which the worker processes write: that is quicker to send back too."""
    return _survey(targets, partial(_shown, show, partial(_name, top)), options, may_round=True)


def suggest_for(path: str, method: Method, top: int, model: str | Path) -> Naming:
    """The same for one method that is already parsed."""
    folder = ModelFolder(model).verify()
    namer = _namer(Engine(folder.path, folder.identity, "cpu"))
    return _name(top, namer, _subjects([(path, method)]))[0]


def embed(targets: _Targets = ".", options: Options | None = None) -> Survey[Embedding]:
    """The code vector of every method with a body."""
    return _survey(targets, _embed, options or Options())


def embed_as(show: Callable[[Embedding], str], targets: _Targets, options: Options) -> Survey[str]:
    return _survey(targets, partial(_shown, show, _embed), options)


def search(
    target: str, among: _Targets = ".", top: int = 10, options: Options | None = None
) -> Survey[Match]:
    """The methods most like the one at `FILE:LINE`, by the cosine of their code vectors."""
    file, method = method_at(target)
    (query,) = embed(f"{file.location}:{method.line}", options).methods[:1]
    survey = embed(among, options)
    others = [other for other in survey.methods if other[:3] != query[:3]]
    vectors = np.array([other.vector for other in others]).reshape(-1, len(query.vector))
    similarities = unit(vectors) @ unit(query.vector)
    best = np.argsort(-similarities, kind="stable")[:top]
    found = [(others[row], float(similarities[row])) for row in best]
    return Survey([Match(m.path, m.line, m.name, cosine) for m, cosine in found], survey.problems)


def name_vectors(model: str | Path | None = None) -> Vectors:
    """For `similar` and `analogy`."""
    settings = SettingsFinder({"model": model}).for_folder(Path.cwd())
    return Vectors(ModelFolder(settings.model).verify())


def _name(top: int, namer: Namer, methods: list[_Subject]) -> list[Naming]:
    names = [split_words(method.name) for method in methods]
    answers = namer.score_and_suggest([method.features for method in methods], names, top)
    return [Naming(*method[:3], *answer) for method, answer in zip(methods, answers, strict=True)]


def _embed(namer: Namer, methods: list[_Subject]) -> list[Embedding]:
    readings = namer.read([method.features for method in methods])
    return [Embedding(*m[:3], reading.code) for m, reading in zip(methods, readings, strict=True)]


def _shown(
    show: Callable[[_Row], str], question: _Question[_Row], namer: Namer, methods: list[_Subject]
) -> list[str]:
    return [*map(show, question(namer, methods))]


def _subjects(methods: list[tuple[str, Method]]) -> list[_Subject]:
    features = extract([method for _, method in methods])
    return [
        _Subject(path, method.line, method.name, own)
        for (path, method), own in zip(methods, features, strict=True)
    ]


def split_target(target: str | Path) -> tuple[str, int | None]:
    match = re.fullmatch(r"(.+?):(\d+)(?::\d+)?", str(target), re.DOTALL)
    if match and not Path(target).exists():
        return match[1], int(match[2])
    return str(target), None


def method_at(
    target: str, model: str | Path | None = None, *, needs_body: bool = True
) -> tuple[SourceFile, Method]:
    path, line = split_target(target)
    if line is None or Path(path).is_dir():
        raise NamelintError(f"{target}: expected FILE:LINE, such as src/Cart.java:41")
    finder = SettingsFinder({"model": model})
    (file,) = select_files([path], finder, skips=False).in_order()
    try:
        return file, _innermost(JavaFile(read_source(file.location)), file.path, line, needs_body)
    except UnreadableSourceError as error:
        raise NamelintError(f"{file.path}: {error}") from error


def _innermost(file: JavaFile, path: str, line: int, needs_body: bool = True) -> Method:
    methods = file.methods if needs_body else file.declared_methods
    around = [m for m in methods if m.node.start_point[0] < line <= m.node.end_point[0] + 1]
    if not around:
        cause = f"; there is a syntax error at line {file.error_line}" if file.error_line else ""
        raise NamelintError(f"{path}:{line} is not in a method{' with a body' * needs_body}{cause}")
    return next((method for method in around if method.line == line), around[-1])


def _survey(
    targets: _Targets, question: _Question[_Row], options: Options, may_round: bool = False
) -> Survey[_Row]:
    targets = [targets] if isinstance(targets, str | Path) else targets
    finder = SettingsFinder({"model": options.model})
    places = [split_target(target) for target in targets]
    selection = select_files([path for path, line in places if line is None], finder, skips=False)
    work: list[tuple[SourceFile, int | None]] = [(file, None) for file in selection.in_order()]
    for target, (_, line) in zip(targets, places, strict=True):
        if line is not None:
            work.append((method_at(str(target), options.model)[0], line))

    settings = work[0][0].settings if work else finder.for_folder(Path.cwd())
    folder = ModelFolder(settings.model).verify()
    size = sum(size_of(file) for file, _ in work)
    device = choose_device(options.device, size / BYTES_A_METHOD / options.jobs)
    processes = processes_for(size * _COST, options.jobs if device == "cpu" else 1)
    is_large = size >= _LARGE_TREE_BYTES
    if may_round and is_large and (options.device, device) == ("auto", "cpu"):
        device = INT8 if folder.has_int8_graphs else device
    ask = partial(_ask, Engine(folder.path, folder.identity, device), question)
    # A small tree needs small chunks to keep all processes busy; large ones fill batches better.
    chunks = _joined(
        [*chunked(work, lambda item: size_of(item[0]) * (1 if is_large else _COST // 2))]
    )
    survey: Survey[_Row] = Survey(problems=selection.problems)
    for done, (rows, problems) in enumerate(map_chunks(ask, chunks, processes), 1):
        survey.methods += rows
        survey.problems += problems
        options.progress(done, len(work))
    return survey


def _joined(chunks: list[list[_Item]]) -> Iterator[list[_Item]]:
    """Larger at first, and small near the end, so that the processes finish together."""
    start = 0
    while start < len(chunks):
        end = start + min(1 + (len(chunks) - start) // _CHUNKS_LEFT_A_JOIN, _MOST_JOINED)
        yield [*chain.from_iterable(chunks[start:end])]
        start = end


def _ask(
    engine: Engine, question: _Question[_Row], work: _Work
) -> list[tuple[list[_Row], list[Problem]]]:
    starts = range(0, len(work), _FILES_AT_ONCE)
    read = [file for start in starts for file in _read(work[start : start + _FILES_AT_ONCE])]
    rows = iter(question(_namer(engine), [method for found, _ in read for method in found]))
    return [([*islice(rows, len(found))], problems) for found, problems in read]


def _namer(engine: Engine) -> Namer:
    return open_checker(engine).model.namer


def _read(work: _Work) -> list[tuple[list[_Subject], list[Problem]]]:
    with ExitStack() as opened:
        parsed = [_parse(file, line, opened) for file, line in work]
        subjects = iter(_subjects([method for found, _ in parsed for method in found]))
    return [([*islice(subjects, len(found))], problems) for found, problems in parsed]


def _parse(
    file: SourceFile, line: int | None, opened: ExitStack
) -> tuple[list[tuple[str, Method]], list[Problem]]:
    try:
        parsed = opened.enter_context(closing(JavaFile(read_source(file.location))))
    except UnreadableSourceError as error:
        return [], [Problem(file.path, str(error), is_fatal=file.is_named)]
    problems = [syntax_problem(file, parsed.error_line, not parsed.methods)] * bool(
        parsed.error_line
    )
    methods = parsed.methods if line is None else [_innermost(parsed, file.path, line)]
    return [(file.path, method) for method in methods], problems
