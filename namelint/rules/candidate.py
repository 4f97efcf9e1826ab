"""A reason to doubt a method's name, with all that a finding needs to say about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from namelint.features import Features

if TYPE_CHECKING:
    from tree_sitter import Node

    from namelint.java.methods import Method


class Replacement(NamedTuple):
    node: Node
    text: str
    every: str = ""  # a token whose other uses in the body change in the same way


@dataclass(eq=False)
class Candidate:
    method: Method
    rule: str
    kind: str  # which of the rule's checks raised it
    claim: str  # follows the method's name: "returns `height`; did you mean `width`?"
    features: Features = field(default_factory=dict)
    evidence: Node | None = None  # the place in the method that disagrees with the name
    evidence_label: str = ""
    related: Any = None  # what backs the claim: a Node of this file, or a project's Member
    related_label: str = ""
    twin: Method | None = None  # in a diff, a change to this method also raises the candidate
    better_name: str = ""  # the name that the body deserves, where the rule can tell
    repair: tuple[Replacement, ...] = ()  # what would make the body fit the name
    swap: tuple[str, str] | None = None  # a word of the name, and the word that stands for it
    replaced: tuple[str, str] | None = None  # a token of the body, and what the name asks for
    blames_body: bool = False  # holds even for a name that its author cannot change
    consult: Callable[[], None] | None = None  # adds what other files say, once it is worth it
    is_cleared: bool = False  # by what other files say
    score: float = 0.0  # the ranker's log odds that the name is false
    confidence: str | None = None  # None until it is ranked, and if it ranks too low

    @property
    def target(self) -> str:
        """The token of the body that stands where the name's word should, if one does."""
        return self.replaced[0] if self.replaced else ""
