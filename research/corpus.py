"""The corpus: its table, its clones, and each repository's Java files as a plain folder."""

import csv
import os
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

import git

from namelint.sources.kinds import is_generated
from namelint.training.repositories import Repository, cloned, is_production, split_of

PROJECT = Path(__file__).resolve().parent.parent
TABLE = PROJECT / "models" / "corpus.tsv"
WORK = Path(os.environ.get("NAMELINT_WORK", "~/namelint-work")).expanduser()
CLONES = os.environ.get("CLONES", str(WORK / "clones" / "{owner}+{name}"))


def read_table(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def clone_location(repo: str) -> Path:
    owner, name = repo.split("/")
    return Path(CLONES.format(owner=owner, name=name)).expanduser()


def clone(split: str) -> Iterator[str]:
    for row in read_table(TABLE):
        if split_of(row["repo"]) == split and not clone_location(row["repo"]).exists():
            url = f"https://github.com/{row['repo']}.git"
            git.Repo.clone_from(url, clone_location(row["repo"]), bare=True)
            yield row["repo"]


def repositories(split: str) -> list[Repository]:
    """Those of the split that have been cloned."""
    return [
        cloned(row["repo"], CLONES, row["commit"], row["licence"])
        for row in read_table(TABLE)
        if split_of(row["repo"]) == split and clone_location(row["repo"]).exists()
    ]


def tree_of(repository: Repository) -> Path:
    """The Java files at the table's commit, written out on first use."""
    tree = WORK / "trees" / repository.split / repository.name.replace("/", "+")
    if not tree.exists():
        draft = WORK / "drafts" / tree.name
        draft.mkdir(parents=True, exist_ok=True)
        for path, source in repository.files(lambda path: path.endswith(".java")):
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(source)
        tree.parent.mkdir(parents=True, exist_ok=True)
        draft.rename(tree)
    return tree


def _shuffled(path: str) -> int:
    """Some neighbours stay together, since they need the same other files."""
    folder, _, name = path.rpartition("/")
    return crc32(f"{folder}{ord(name[0]) % 4}".encode())


def production_files(repository: Repository, cap: int | None = None) -> Iterator[tuple[str, bytes]]:
    """With a cap, a fixed sample: a larger cap only adds files."""
    tree = tree_of(repository)
    paths = sorted(file.relative_to(tree).as_posix() for file in tree.rglob("*.java"))
    paths = sorted(filter(is_production, paths), key=_shuffled)
    for path in sorted(paths[:cap]):
        if not is_generated(source := (tree / path).read_bytes()):
            yield path, source
