"""Files as fixes would leave them. Nothing is written until all are ready."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from namelint.errors import NamelintError
from namelint.files import writing
from namelint.fix.content import edited
from namelint.fix.fix import RefusalError
from namelint.rules.finding import Edit


class Change(NamedTuple):
    location: str
    before: bytes
    after: bytes


class Drafts:
    def __init__(self, unsaved: Mapping[str, bytes]) -> None:
        """All is by location."""
        self._read = dict(unsaved)
        self.contents = dict(unsaved)

    def hold(self, location: str) -> bytes:
        """From now on the file is what it is at this moment, and its edits."""
        if location not in self.contents:
            try:
                self._read[location] = self.contents[location] = Path(location).read_bytes()
            except OSError as error:
                raise RefusalError(f"cannot read {location}: {error.strerror}") from error
        return self.contents[location]

    def edit(self, location: str, edits: Iterable[Edit]) -> None:
        self.contents[location] = edited(self.contents[location], edits)

    def undo_all(self) -> None:
        self.contents = dict(self._read)

    @property
    def changes(self) -> list[Change]:
        every = (Change(at, self._read[at], after) for at, after in sorted(self.contents.items()))
        return [change for change in every if change.before != change.after]


def refuse_unwritable(location: str, shown: str) -> None:
    if Path(location).is_symlink():
        raise RefusalError(f"{shown} is a link")
    # The mode says what its owner wants, even to a user who may write anything.
    if not os.access(location, os.W_OK) or not Path(location).stat().st_mode & 0o222:
        raise RefusalError(f"{shown} is read-only")


def write_all(changes: list[Change]) -> None:
    """Or none. In place, which keeps each file's mode, owner and other names."""
    for change in changes:
        with writing(file := Path(change.location)):
            if not file.is_file() or file.read_bytes() != change.before:
                raise NamelintError(f"{file} changed while it was being fixed; nothing was written")
    begun = []
    try:
        for change in changes:
            begun.append(change)
            with writing(Path(change.location)):
                _overwrite(change.location, change.after)
    except BaseException:
        for change in reversed(begun):
            with suppress(OSError):  # as for a file that could not even be opened
                _overwrite(change.location, change.before)
        raise


def _overwrite(location: str, content: bytes) -> None:
    """Frees no space first, so a full disk still has room for the old content."""
    with Path(location).open("r+b") as file:
        file.write(content)
        file.truncate()
