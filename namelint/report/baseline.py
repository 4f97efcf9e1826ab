"""Findings that a project has accepted for now. An entry lapses when its method's tokens change."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from namelint.errors import NamelintError
from namelint.files import write_atomically
from namelint.rules.finding import Finding
from namelint.sources.checkout import above, first_answer, holds, is_submodule, refuse_link_out

FORMAT_VERSION = 1
DEFAULT_FILE = "namelint-baseline.json"
MAX_BYTES = 64 << 20

Key = tuple[str | bool, ...]


class Entry(NamedTuple):
    path: str
    method: str
    rule: str
    fingerprint: str

    @classmethod
    def of(cls, finding: Finding) -> "Entry":
        return cls(finding.path, finding.signature, finding.rule, finding.fingerprint)

    @property
    def fault(self) -> Key:
        """A method may have two at once: one of its spelling, and one under any other rule."""
        return self.fingerprint, self.rule == "misspelt-name"

    @property
    def placed_fault(self) -> Key:
        return self.path, self.method, *self.fault

    @property
    def unchanged_method(self) -> Key:
        return self.path, self.method, self.fingerprint


def folders_above(folder: Path) -> Iterator[Path]:
    """From `folder` up to its repository's root, which for a submodule is the superproject's."""
    yield folder
    while not _is_top(str(folder)):
        yield (folder := folder.parent)


def _is_top(folder: str) -> bool:
    return (holds(folder, ".git") and not is_submodule(Path(folder))) or above(folder) == folder


def nearest(folder: str, known: dict[str, str]) -> Path | None:
    """The baseline that applies where none is named. `known` keeps the answers, by folder."""
    return Path(found) if (found := first_answer(folder, _own_file, known)) else None


def _own_file(folder: str) -> str | None:
    if holds(folder, DEFAULT_FILE) and (file := Path(folder, DEFAULT_FILE)).is_file():
        return str(file)
    return "" if _is_top(folder) else None


def read(file: Path) -> list[Entry]:
    try:
        refuse_link_out(file)
        with file.open("rb") as stream:
            return parse(stream.read(MAX_BYTES + 1), file)
    except FileNotFoundError as error:
        raise NamelintError(f"no baseline at {file}; create it with --write-baseline") from error
    except OSError as error:
        raise NamelintError(f"cannot read the baseline {file}: {error.strerror}") from error


def parse(content: bytes, file: Path) -> list[Entry]:
    _refuse_oversized(content, file)
    try:
        stored = json.loads(content)
        if stored["format_version"] != FORMAT_VERSION:
            raise NamelintError(
                f"the baseline {file} has format version {stored['format_version']!r}, and this"
                f" namelint reads version {FORMAT_VERSION}; upgrade namelint"
            )
        return [Entry(*(str(row[key]) for key in Entry._fields)) for row in stored["findings"]]
    except KeyError as error:
        raise NamelintError(f"{file} is not a baseline: it lacks the key {error}") from error
    except (ValueError, TypeError, RecursionError) as error:
        raise NamelintError(f"cannot read the baseline {file}: {error}") from error


def read_to_rewrite(file: Path) -> list[Entry]:
    """Raises unless the file is absent, empty or a baseline, so that nothing else is replaced."""
    refuse_link_out(file)
    if os.path.lexists(file) and not file.is_file():
        raise NamelintError(f"cannot write the baseline {file}: it is not a regular file")
    return read(file) if file.exists() and file.stat().st_size else []


def write(file: Path, entries: Iterable[Entry]) -> None:
    stored = {"format_version": FORMAT_VERSION, "findings": [e._asdict() for e in sorted(entries)]}
    content = (json.dumps(stored, indent=2) + "\n").encode()
    _refuse_oversized(content, file)
    write_atomically(file, content)


def _refuse_oversized(content: bytes, file: Path) -> None:
    if len(content) > MAX_BYTES:
        raise NamelintError(f"the baseline {file} is over the limit of {MAX_BYTES >> 20} MiB")
