"""The files of an unfinished run. Their folder may hold other people's files too."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from namelint import __version__
from namelint.sources.checkout import refuse_link_out
from namelint.training.repositories import Repository

# With the parts, journals and drafts that are named after them.
_TEMPORARY_FILE = re.compile(r"\.?temporary-[0-9a-f]{16}\..+")


class Workspace:
    """Files are named after what they were made from, so a run resumes only its own work."""

    def __init__(self, folder: Path, repositories: Sequence[Repository], *, is_kept: bool) -> None:
        refuse_link_out(folder)
        self._folder = folder
        self._is_kept = is_kept
        self._sources = [(repo.name, repo.split, _revision(repo)) for repo in repositories]
        folder.mkdir(parents=True, exist_ok=True)

    @property
    def corpus(self) -> Path:
        return self._file("sqlite")

    def checkpoint(self, *settings: object) -> Path:
        return self._file("checkpoint", *settings)

    def clear(self) -> None:
        """Also removes what interrupted runs on other sources left."""
        if self._is_kept:
            return
        for file in self._folder.iterdir():
            if _TEMPORARY_FILE.fullmatch(file.name):
                file.unlink()
        with suppress(OSError):  # it holds something else
            self._folder.rmdir()

    def _file(self, suffix: str, *settings: object) -> Path:
        digest = hashlib.sha256(ascii((__version__, self._sources, settings)).encode()).hexdigest()
        return self._folder / f"{'kept' if self._is_kept else 'temporary'}-{digest[:16]}.{suffix}"


def _revision(repository: Repository) -> str:
    """Changes when the code does: a folder can be edited, and a table may name a branch."""
    if repository.commit:
        with repository.open() as repo:
            return str(repo.rev_parse("--verify", f"{repository.commit}^{{tree}}"))
    digest = hashlib.sha256()
    for _, source in repository.production_files():
        digest.update(hashlib.sha256(source).digest())
    return digest.hexdigest()
