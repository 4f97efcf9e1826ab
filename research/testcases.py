"""Builds and measures `misnamed-test`, on a seeded sample of each repository's test files.

python -m research.testcases echoes             how often a word of a name is in the body
python -m research.testcases fit                the weights for twins, from the labels of train
python -m research.testcases measure BATCH...   precision and yield; lists what has no label
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from namelint.java.methods import JavaFile
from namelint.project.index import Project
from namelint.project.view import View
from namelint.rules import misnamed_test
from namelint.sources.kinds import is_generated
from namelint.testcases.cases import Suite
from namelint.testcases.twins import scaled, shows, twins
from namelint.testcases.vocabulary import TABLES
from namelint.training.repositories import Repository
from research.boosting import tabulate
from research.corpus import PROJECT, read_table, repositories, tree_of

LABELS = PROJECT / "research" / "labels" / "tests.tsv"
_FEWEST_REPOSITORIES = 5
_PENALTY = 150
_FOLDS = 8

Matrix = NDArray[np.float64]


class Batch(NamedTuple):
    split: str
    files: slice  # of each repository's test files, in a seeded order
    part: int = 0  # of the split's repositories
    parts: int = 1
    is_named_test: bool = True  # else the files that do not have `Test` in their name


_FIRST_FILES = slice(300)
_BATCHES = {
    **{f"train{part + 1}": Batch("train", _FIRST_FILES, part, 6) for part in range(6)},
    "train7": Batch("train", slice(300, 520)),
    "train8": Batch("train", slice(520, 900)),
    "train9": Batch("train", slice(900, 1700)),
    "train10": Batch("train", slice(1700, None)),
    "train11": Batch("train", slice(None), is_named_test=False),
    "validation1": Batch("validation", _FIRST_FILES, 0, 2),
    "validation2": Batch("validation", _FIRST_FILES, 1, 2),
    "validation3": Batch("validation", slice(300, 1500)),
    "validation4": Batch("validation", slice(1500, None)),
    "validation5": Batch("validation", slice(None), is_named_test=False),
    "test": Batch("test", slice(None)),
}


def sample(repository: Repository, files: slice, is_named_test: bool = True) -> list[str]:
    tree = tree_of(repository)
    paths = [
        file.relative_to(tree).as_posix()
        for file in tree.rglob("*.java")
        if ("Test" in file.name) == is_named_test
    ]
    if not is_named_test:
        paths = [path for path in paths if "test/" in path.lower()]
    return sorted(paths, key=lambda path: crc32(path.encode()))[files]


def views(repository: Repository, paths: list[str]) -> Iterator[View]:
    project = Project.of_folder(tree_of(repository))
    for path in paths:
        if (source := project.read(path)) and not is_generated(source):
            yield project.view(path, JavaFile(source))


def labels() -> dict[tuple[str, str, int], bool]:
    return {
        (row["repo"], row["path"], int(row["line"])): row["model_label"] == "right"
        for row in read_table(LABELS)
    }


def count_echoes() -> None:
    shares = defaultdict(list)
    for repository in repositories("train"):
        named, shown = Counter[str](), Counter[str]()
        for view in views(repository, sample(repository, _FIRST_FILES)):
            for case in Suite(view.file).cases[:12]:
                named.update(words := set(case.stems))
                shown.update(word for word in words if shows(case, word))
        for word, count in named.items():
            shares[word].append(shown[word] / count)
    rows = [
        f"{word}\t{sum(each) / len(each):.2f}\n"
        for word, each in sorted(shares.items())
        if len(each) >= _FEWEST_REPOSITORIES and word.isalpha()
    ]
    (TABLES / "echoes.tsv").write_text("".join(["stem\tshare\n", *rows]), "utf-8")


def fit() -> None:
    known, rows, faults, folds = labels(), [], [], []
    for repository in repositories("train"):
        paths = sorted({path for repo, path, _ in known if repo == repository.name})
        for view in views(repository, paths):
            for pair in twins(Suite(view.file), view):
                keys = [(repository.name, view.path, side.case.method.line) for side in pair]
                # Where only the blamed one was labelled, its twin counts as sound.
                if any(key in known for key in keys):
                    rows += [{name: scaled(v) for name, v in s.features.items()} for s in pair]
                    faults += [known.get(key, False) for key in keys]
                    folds += [crc32(repository.name.encode()) % _FOLDS] * 2
    names, table = tabulate(rows)
    inputs = np.c_[table, np.ones(len(table))].astype(float)
    truth, fold = np.array(faults, float), np.array(folds)
    unseen = np.zeros(len(truth))
    for each in range(_FOLDS):
        weights = _regress(inputs[fold != each], truth[fold != each])
        unseen[fold == each] = _sigmoid(inputs[fold == each] @ weights)
    blamed = np.arange(0, len(truth), 2) + (unseen[1::2] > unseen[::2])
    for level in (0.3, 0.4, 0.45, 0.5, 0.55, 0.6):
        right = truth[blamed][unseen[blamed] >= level]
        print(f"from {level}: {right.sum():.0f} right of {len(right)}, of {len(blamed)} pairs")
    fitted = zip([*names, "bias"], _regress(inputs, truth), strict=True)
    lines = [f"{name}\t{weight:.3f}\n" for name, weight in fitted]
    (TABLES / "twins.tsv").write_text("".join(["feature\tweight\n", *lines]), "utf-8")


def _regress(inputs: Matrix, truth: Matrix) -> Matrix:
    """Logistic regression by Newton's method. The last column is the bias, and goes unpunished."""
    penalty = np.diag([*(_PENALTY * inputs[:, :-1].var(axis=0) + 1e-6), 0])
    weights = np.zeros(inputs.shape[1])
    for _ in range(15):
        belief = _sigmoid(inputs @ weights)
        curvature = (inputs.T * belief * (1 - belief)) @ inputs + penalty
        weights -= np.linalg.solve(curvature, inputs.T @ (belief - truth) + penalty @ weights)
    return weights


def _sigmoid(odds: Matrix) -> Matrix:
    return np.asarray(1 / (1 + np.exp(-odds)))


def measure(batches: list[str]) -> None:
    known, tests, verdicts = labels(), 0, Counter[tuple[str, bool | None]]()
    for batch in (_BATCHES[name] for name in batches):
        for repository in repositories(batch.split):
            is_in_part = crc32(repository.name.encode()) % batch.parts == batch.part
            paths = sample(repository, batch.files, batch.is_named_test) if is_in_part else []
            for view in views(repository, paths):
                tests += len(Suite(view.file).cases)
                for found in misnamed_test.candidates(view):
                    label = known.get((repository.name, view.path, found.method.line))
                    verdicts[found.confidence or "", label] += 1
                    if label is None and found.confidence == "medium":
                        print(repository.name, view.path, found.method.line, sep="\t")
    right, wrong, unlabelled = (verdicts["medium", label] for label in (True, False, None))
    doubts = sum(count for (level, _), count in verdicts.items() if level == "low")
    print(f"{tests} tests: {right} right, {wrong} wrong, {unlabelled} without a label")
    print(f"{right / max(right + wrong, 1):.0%} right; {1000 * right / tests:.2f} per 1,000 tests")
    print(f"{1000 * doubts / tests:.2f} low findings per 1,000 tests")


if __name__ == "__main__":
    command, *arguments = sys.argv[1:]
    if command == "measure":
        measure(arguments)
    else:
        {"echoes": count_echoes, "fit": fit}[command]()
