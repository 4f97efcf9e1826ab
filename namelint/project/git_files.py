"""A project's files as they are in git's index or in a commit."""

from collections.abc import Iterable

from propcache.api import cached_property

from namelint.errors import UnreadableSourceError
from namelint.project.files import Listing
from namelint.sources.git import Repository


class GitFiles(Listing):
    def __init__(self, repository: Repository, commit: str | None = None) -> None:
        """Without a commit, the index."""
        self._repository = repository
        self._commit = commit

    def paths(self) -> Iterable[str]:
        return self._blobs

    def read(self, path: str) -> bytes | None:
        try:
            return self._repository.blob(self._blobs[path]) if path in self._blobs else None
        except UnreadableSourceError:
            return None

    @cached_property
    def _blobs(self) -> dict[str, str]:
        if self._commit:
            listing = self._repository.ask("ls-tree", "-r", "-z", "--full-tree", self._commit)
        else:
            listing = self._repository.ask("ls-files", "--stage", "-z", "--full-name", ":/*.java")
        blobs = {}
        for entry in listing.split("\0"):
            if entry.endswith(".java") and entry.startswith("100"):  # not a link or a submodule
                header, _, path = entry.partition("\t")
                _, second, third = header.split()
                if self._commit:
                    blobs[path] = third
                elif third == "0":  # not in conflict
                    blobs[path] = second
        return blobs
