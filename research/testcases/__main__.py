"""Builds and measures `misnamed-test`, on a seeded sample of each repository's test files.

python -m research.testcases echoes          how often a word of a name is in the body
python -m research.testcases fit             the trees, from train and the written projects
python -m research.testcases measure SPLIT   precision and yield; lists what has no label
"""

import sys
from collections import Counter
from collections.abc import Iterator

from namelint.rules import misnamed_test
from namelint.testcases.cases import Suite
from research.corpus import PROJECT, read_table, repositories, tree_of
from research.testcases.echoes import write_echoes
from research.testcases.fitting import write_trees
from research.testcases.samples import Row, planted_rows, real_rows, sample, views, written_rows

LABELS = PROJECT / "research" / "labels" / "tests.tsv"
_WRITTEN = (PROJECT / "research/testcases/written", PROJECT / "tests/rules/misnamed-test")
_HELD_OUT = "held-out"  # the batch whose repositories are never fitted to
_ECHO_FILES, _PLANTED_FILES, _REAL_FILES = 100, 50, 450


def labels() -> dict[tuple[str, str, int], bool]:
    return {
        (row["repo"], row["path"], int(row["line"])): row["model_label"] == "right"
        for row in read_table(LABELS)
    }


def training_rows() -> Iterator[Row]:
    known = labels()
    held_out = {row["repo"] for row in read_table(LABELS) if row["batch"] == _HELD_OUT}
    for repository in repositories("train"):
        if (name := repository.name) not in held_out:
            paths = sample(tree := tree_of(repository))
            labelled = {path for repo, path, _ in known if repo == name}
            for view in views(tree, {*paths[:_REAL_FILES], *labelled}):
                for row in real_rows(name, view, misnamed_test.passes_screen):
                    yield row._replace(is_fault=known.get(row[:3]))
                if view.path in paths[:_PLANTED_FILES]:
                    yield from planted_rows(name, view, misnamed_test.passes_screen)
    for folder in _WRITTEN:
        for project in sorted(folder.iterdir()):
            yield from written_rows(project)


def measure(split: str) -> None:
    known, tests, verdicts = labels(), 0, Counter[tuple[str | None, bool | None]]()
    for repository in repositories(split):
        for view in views(tree := tree_of(repository), sample(tree)):
            tests += len(Suite(view.file).cases)
            for found in misnamed_test.candidates(view):
                label = known.get((repository.name, view.path, found.method.line))
                verdicts[found.confidence, label] += 1
                if label is None and found.confidence == "medium":
                    print(repository.name, view.path, found.method.line, sep="\t")
    right, wrong, unlabelled = (verdicts["medium", label] for label in (True, False, None))
    doubts = sum(count for (level, _), count in verdicts.items() if level == "low")
    print(f"{tests} tests: {right} right, {wrong} wrong, {unlabelled} without a label")
    print(f"{right / max(right + wrong, 1):.0%} right; {1000 * right / tests:.2f} per 1,000 tests")
    print(f"{1000 * doubts / tests:.2f} low findings per 1,000 tests")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["echoes"]:
            trees = map(tree_of, repositories("train"))
            write_echoes(views(tree, sample(tree)[:_ECHO_FILES]) for tree in trees)
        case ["fit"]:
            write_trees(list(training_rows()))
        case ["measure", split]:
            measure(split)
        case _:
            sys.exit(__doc__)
