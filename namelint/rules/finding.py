"""What namelint reports. Every output format is made from these."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

CONFIDENCES = ("low", "medium", "high")


def is_at_least(confidence: str, floor: str) -> bool:
    return CONFIDENCES.index(confidence) >= CONFIDENCES.index(floor)


class Policy(NamedTuple):
    """The settings that a file's findings depend on."""

    rules: tuple[str, ...]
    min_confidence: str
    min_probability: float | None  # None leaves the plain probability rule off
    allowed_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Place:
    """A stretch of one line. `start` and `end` index `text`; `line` counts from 1.

    Of a very long line, `text` holds only what is near.
    """

    line: int
    start: int
    end: int
    text: str
    label: str = ""
    path: str = ""  # spelt as a finding's is; empty for the finding's own file
    omitted: tuple[int, int, int] = (0, 0, 0)  # before `text`, in units of UTF-8, -16 and -32

    def columns(self, encoding: str = "utf-32-le") -> tuple[int, int]:
        """The first column and the one after the last, from 1, in the encoding's code units."""
        unit = len("x".encode(encoding))
        start, end = (len(self.text[:at].encode(encoding)) // unit for at in (self.start, self.end))
        first = self.omitted[unit // 2] + 1
        return first + start, first + end


class Position(NamedTuple):
    """Whatever the line ends are, and without the byte-order mark."""

    line: int  # from 1
    column: int  # in characters, from 0


class Edit(NamedTuple):
    """Replaces the text from `start` up to `end`."""

    path: str  # empty in a finding's repair, which stays in the finding's own file
    start: Position
    end: Position
    text: str


@dataclass(frozen=True)
class Finding:
    path: str  # from the repository's root, or from the working folder outside one
    rule: str
    confidence: str
    message: str
    name: str
    signature: str
    fingerprint: str  # of the method's tokens
    place: Place  # the method's name
    lines: tuple[int, int]  # the method's first and last
    probability: float  # of the existing name
    suggestions: tuple[str, ...]
    taken: tuple[str, ...] = ()  # those suggestions that a sibling already has
    evidence: Place | None = None  # where the method disagrees with its name
    witness: Place | None = None  # what backs that, in this file or another
    changed_place: Place | None = None  # in a diff: the changed line nearest an unchanged name
    blocks: bool = False  # at or above `fail-on`
    repair: tuple[Edit, ...] = ()  # would make the body fit the name
    remedy: str = ""  # what to write, where the body is the likelier fault

    @property
    def anchor(self) -> Place:
        """Where a review tool should show the finding."""
        return self.changed_place or self.place

    def to_plain(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Finding":
        def restore(value: Any) -> Any:
            if isinstance(value, dict):
                return Place(**{key: restore(part) for key, part in value.items()})
            return tuple(value) if isinstance(value, list) else value

        values = {key: restore(value) for key, value in plain.items()}
        values["repair"] = tuple(
            Edit(path, Position(*start), Position(*end), text)
            for path, start, end, text in plain["repair"]
        )
        return cls(**values)
