"""One way to mend a finding."""

from typing import Literal, NamedTuple

from namelint.rules.finding import Edit


class Fix(NamedTuple):
    title: str
    kind: Literal["repair", "rename"]
    edits: tuple[Edit, ...] = ()  # in order, and apart; none if it is refused
    is_safe: bool = False  # cannot change behaviour or break a caller
    is_preferred: bool = False  # needs no person to choose it, so `--unsafe-fixes` applies it
    refusal: str = ""  # why it cannot be made


class RefusalError(Exception):
    """Why a fix cannot be made, in words for the user."""
