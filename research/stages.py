"""The stages between the corpus and the ranker. Each keeps its result in the work folder."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.model.verifier import FOLDER
from namelint.rules.ranker import FILE, Ranker
from research import evidence, false_names
from research.corpus import PROJECT, WORK, repositories
from research.evidence import Row
from research.labels import Pointer, read_labels
from research.ranker import Table

LABELS = PROJECT / "models" / "labels.tsv"


def verdicts() -> dict[Pointer, bool]:
    labels = read_labels(LABELS)
    return {label.pointer: label.is_fault for label in labels if label.question == "meaning"}


def gather(split: str, files: int, name: str = "evidence") -> Iterator[Row]:
    """From up to `files` of each repository. Delete the folder `name` when the rules change."""
    ranker, known, folder = Ranker(Model(ModelFolder())), verdicts(), WORK / name / split
    for repository in repositories(split):
        file = folder / f"{repository.name.replace('/', '+')}.jsonl"
        if not file.exists():
            ours = {pointer for pointer in known if pointer.repo == repository.name}
            present = {pointer for pointer in ours if pointer.commit == repository.commit}
            past = sorted(pointer for pointer in ours - present if known[pointer])
            asked = chain(
                evidence.untouched(repository, files, present),
                evidence.mined(repository, past),
                evidence.renamed_in(repository),
                evidence.reversed_in(repository) if split == "train" else (),
            )
            evidence.save(evidence.rows_of(asked, ranker, present), file)
        yield from evidence.load(file)
    if split == "train":
        if not (file := folder / "written.jsonl").exists():
            folders = false_names.WRITTEN_CLASSES, PROJECT / "tests/cases", PROJECT / "tests/rules"
            written = map(evidence.written_in, folders)
            evidence.save(evidence.rows_of(chain(*written), ranker, set()), file)
        yield from evidence.load(file)


def refit(table: Table, folder: Path = FOLDER) -> None:
    """The levels stay: they are chosen on the validation split."""
    fitted = json.loads((folder / FILE).read_bytes()) | table.fit()
    (folder / FILE).write_text(json.dumps(fitted, separators=(",", ":")))
