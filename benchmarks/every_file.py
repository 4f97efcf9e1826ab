"""Puts every Java file of the train and validation splits through the rules, skipping none.

python benchmarks/every_file.py TABLE --clones PATTERN [--jobs N] [--files N]

`--files` checks only a sample of each repository's files. They still see all the others.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from namelint.java.methods import JavaFile
from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.pipeline.workers import chunked, map_chunks
from namelint.project.index import Project
from namelint.rules.finding import Policy
from namelint.rules.verdict import Case, Checker
from namelint.sources.settings import RULES
from namelint.training.repositories import Repository, from_table

CHECKER = Checker(Model(ModelFolder()))


def check_all(cap: int | None, repositories: Sequence[Repository]) -> list[Counter[str]]:
    (repository,) = repositories
    counts: Counter[str] = Counter()
    files = dict(repository.files(lambda path: path.endswith(".java")))
    project, policy = Project.of_sources(files), Policy(RULES, "medium", None)
    sample = random.Random(0).sample([*files.items()], min(cap or len(files), len(files)))
    for chunk in chunked(sorted(sample), lambda file: len(file[1])):
        start = time.process_time()
        try:
            views = [project.view(path, JavaFile(text)) for path, text in chunk]
            cases = [Case(view.path, view.file, policy, view) for view in views]
            CHECKER.check(cases)
        except Exception as error:
            print(f"crash in {repository.name} near {chunk[0][0]}: {error!r}", flush=True)
            counts["crashes"] += 1
            continue
        if (taken := time.process_time() - start) > 5:
            print(f"{taken:.0f} s in {repository.name} near {chunk[-1][0]}", flush=True)
        counts["files"] += len(cases)
        counts["files with a syntax error"] += sum(bool(case.file.error_line) for case in cases)
        counts["methods"] += sum(len(case.file.methods) for case in cases)
        counts["methods lost"] += sum(case.file.lost_methods for case in cases)
    return [counts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--clones", required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--files", type=int, help="at most this many of each repository")
    options = parser.parse_args()
    repositories = from_table(options.table, options.clones, ["train", "validation"])
    total: Counter[str] = Counter()
    work = partial(check_all, options.files)
    for counts in map_chunks(work, ([repo] for repo in repositories), options.jobs):
        total.update(counts, repositories=1)
        print(dict(total), flush=True)


if __name__ == "__main__":
    main()
