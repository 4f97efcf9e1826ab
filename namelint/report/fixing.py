"""What a report says about fixes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from namelint.fix.fix import Fix
from namelint.rules.finding import Finding, Position

if TYPE_CHECKING:
    from namelint.fix.drafts import Change


class Offer(NamedTuple):
    """A fix that can be made, with paths as a finding spells them."""

    fix: Fix
    lines: Mapping[str, Sequence[str]]  # of each file that it edits

    def column(self, path: str, position: Position, encoding: str) -> int:
        """From 1, in the encoding's code units."""
        before = self.lines[path][position.line - 1][: position.column]
        return len(before.encode(encoding)) // len("x".encode(encoding)) + 1


class Offers(Protocol):
    def of(self, finding: Finding) -> Iterator[Offer]:
        """The repair, and then the best rename, which may search the whole project."""


@dataclass
class Fixing:
    """The outcome of `--fix`."""

    fixed: list[tuple[Finding, str]] = field(default_factory=list)  # each with the fix's title
    refused: list[tuple[Finding, str]] = field(default_factory=list)  # each with the reason
    unsafe: int = 0  # that `--unsafe-fixes` would add
    changes: "dict[str, Change]" = field(default_factory=dict)  # by path
    is_dry: bool = False
    needs_staging: bool = False  # so git would still commit or push the faults

    @property
    def is_pending(self) -> bool:
        """Whether the user has yet to make the fixes count."""
        return bool(self.changes) and (self.is_dry or self.needs_staging)
