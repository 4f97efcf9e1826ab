"""Findings that a project has accepted for now. An entry lapses when its method's tokens change."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from namelint.errors import NamelintError
from namelint.files import write_atomically
from namelint.rules.finding import Finding

FORMAT_VERSION = 1
DEFAULT_FILE = "namelint-baseline.json"


class Entry(NamedTuple):
    path: str
    method: str
    rule: str
    fingerprint: str


def _entry(finding: Finding) -> Entry:
    return Entry(finding.path, finding.signature, finding.rule, finding.fingerprint)


def _key(entry: Entry) -> tuple[str, str, str, bool]:
    """A newer model may file the same fault under another rule, so only spelling is set apart."""
    return entry.path, entry.method, entry.fingerprint, entry.rule == "misspelt-name"


class Baseline:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self._unclaimed = Counter(map(_key, entries))

    def accepts(self, finding: Finding) -> bool:
        """Each entry accepts one finding, so a copy of an accepted method is reported."""
        key = _key(_entry(finding))
        self._unclaimed[key] -= 1
        return self._unclaimed[key] >= 0


def read(file: Path) -> Baseline:
    try:
        stored = json.loads(file.read_bytes())
        if stored["format_version"] != FORMAT_VERSION:
            raise NamelintError(
                f"the baseline {file} has format version {stored['format_version']!r}, and this"
                f" namelint reads version {FORMAT_VERSION}; upgrade namelint"
            )
        rows = stored["findings"]
        return Baseline([Entry(*(str(row[key]) for key in Entry._fields)) for row in rows])
    except FileNotFoundError as error:
        raise NamelintError(f"no baseline at {file}; create it with --write-baseline") from error
    except KeyError as error:
        raise NamelintError(f"{file} is not a baseline: it lacks the key {error}") from error
    except (OSError, ValueError, TypeError) as error:
        raise NamelintError(f"cannot read the baseline {file}: {error}") from error


def update(
    file: Path, findings: Sequence[Finding], checked: Mapping[str, Collection[str]], root: Path
) -> None:
    """`checked` gives the rules that ran in full on each path. What they did not cover stays."""
    old = read(file).entries if file.is_file() and file.stat().st_size else []
    kept = Counter(
        e for e in old if e.rule not in checked.get(e.path, ()) and (root / e.path).exists()
    )
    entries = sorted((kept | Counter(map(_entry, findings))).elements())
    stored = {"format_version": FORMAT_VERSION, "findings": [entry._asdict() for entry in entries]}
    write_atomically(file, (json.dumps(stored, indent=2) + "\n").encode())
