"""Rebuilds and measures what `misspelt-name` ships: `python -m research.spelling --help`."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import click
import numpy as np

from namelint.features import Features
from namelint.java.methods import JavaFile
from namelint.project.index import Project
from namelint.rules.misspelt_name import CLASSIFIER, LOW, MEDIUM, candidates
from namelint.sources.text import normalise
from namelint.spelling.doubts import doubts
from namelint.training.repositories import Repository
from research.boosting import as_trees, boost, tabulate
from research.corpus import PROJECT, production_files, read_table, repositories, tree_of
from research.word_counts import tally
from research.word_tables import write_tables

LABELS = PROJECT / "research" / "labels" / "spelling.tsv"
_FOLDS = 5
_fit = partial(boost, rounds=250, num_leaves=8, learning_rate=0.08)

# Whether it is a fault: by word, or for a label of a whole name, by line.
_Verdicts = dict[str | int, bool]


class Example(NamedTuple):
    repo: str
    word: str
    features: Features
    is_fault: bool


@click.group()
def main() -> None:
    """Run `tables` after editing accepted.txt, and `fit` after any change."""


@main.command()
@click.argument("dictionaries", type=click.Path(path_type=Path), default="/usr/share/dict")
def tables(dictionaries: Path) -> None:
    """Count words. Needs Debian's wamerican-large, wbritish-large and wamerican-insane."""
    write_tables(map(tally, repositories("train")), dictionaries)


@main.command()
def fit() -> None:
    """Fit the classifier, and print its precision on repositories that a fit leaves out."""
    labels = _labels()
    examples = [each for r in repositories("train") for each in _examples(r, labels[r.name])]
    names, table = tabulate([example.features for example in examples])
    faults = np.array([example.is_fault for example in examples])
    folds = np.array([crc32(example.repo.encode()) % _FOLDS for example in examples])
    weights, beliefs = np.ones(len(examples)), np.zeros(len(examples))
    for fold in range(_FOLDS):
        kept = folds != fold
        beliefs[~kept] = _fit(table[kept], faults[kept], weights[kept]).predict(table[~kept])
    click.echo(f"{len(examples)} examples, {faults.sum()} faults")
    for threshold in LOW, MEDIUM, 0.9:
        found = faults[beliefs >= threshold]
        recall = found.sum() / faults.sum()
        click.echo(f"from {threshold}: precision {found.mean():.3f}, recall {recall:.3f}")
    trees = as_trees(_fit(table, faults, weights), names)
    CLASSIFIER.write_text(json.dumps(trees, separators=(",", ":")) + "\n")


@main.command()
@click.argument("repos", nargs=-1)
@click.option("--files", default=1000, help="At most so many of each repository.")
def findings(repos: tuple[str, ...], files: int) -> None:
    """List the findings in these validation repositories, or in all, to be labelled."""
    for repository in repositories("validation"):
        if repository.name in repos or not repos:
            project = Project.of_folder(tree_of(repository))
            for path, source in production_files(repository, files):
                for found in candidates(project.view(path, JavaFile(normalise(source)))):
                    where = repository.name, repository.commit, path, found.method.line
                    what = *(found.swap or ()), found.method.name, found.confidence, found.kind
                    click.echo("\t".join(map(str, where + what)))


def _labels() -> dict[str, dict[str, _Verdicts]]:
    """By repository and path. All point into the commits of the corpus's table."""
    of_names = read_table(PROJECT / "models" / "labels.tsv")
    labels: dict[str, dict[str, _Verdicts]] = defaultdict(lambda: defaultdict(dict))
    for row in [row for row in of_names if row["question"] == "spelling"] + read_table(LABELS):
        place = row.get("word") or int(row["line"])
        labels[row["repo"]][row["path"]][place] = row["model_label"] == "fault"
    return labels


def _examples(repository: Repository, labels: dict[str, _Verdicts]) -> list[Example]:
    """One for each word, so that a repository's habit counts once."""
    return list({example.word: example for example in _labelled(repository, labels)}.values())


def _labelled(repository: Repository, labels: dict[str, _Verdicts]) -> Iterator[Example]:
    tree = tree_of(repository)
    project = Project.of_folder(tree)
    for path, verdicts in labels.items():
        view = project.view(path, JavaFile(normalise((tree / path).read_bytes())))
        found = [d for d in doubts(view, lambda _: True) if not d.is_real_word]
        lines = [doubt.method.line for doubt in found]
        for line, doubt in zip(lines, found, strict=True):
            of_name = verdicts.get(line) if lines.count(line) == 1 else None
            if (is_fault := verdicts.get(doubt.word, of_name)) is not None:
                yield Example(repository.name, doubt.word, doubt.features, is_fault)


if __name__ == "__main__":
    main()
