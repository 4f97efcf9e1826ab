"""A reason to doubt a method's name. The judge decides whether it is reason enough."""

from dataclasses import dataclass, field

from tree_sitter import Node

from namelint.java.methods import Method

WRONG_SUBJECT = "wrong-subject"
OPPOSITE_MEANING = "opposite-meaning"
WRONG_ACTION = "wrong-action"
UNLIKELY_NAME = "unlikely-name"
MISSPELT_NAME = "misspelt-name"

Signs = dict[str, float]


@dataclass
class Witness:
    kind: str
    rule: str
    claim: str  # follows the method's name: "returns `height`; did you mean `width`?"
    signs: Signs = field(default_factory=dict)  # what the judge weighs
    evidence: Node | None = None  # the place in the method that disagrees with the name
    evidence_label: str = ""
    related: Node | None = None  # the place elsewhere in the file that backs the claim
    related_label: str = ""
    twin: Method | None = None
    better_name: str = ""  # the name that the body deserves, where the witness can tell
    swap: tuple[str, str] | None = None  # a word of the name, and the body's word in its place
    repair: tuple[str, str] | None = None  # a token of the body, and what the name asks for there
    blames_body: bool = False  # holds even for a name that its author cannot change
    is_in_file: bool = True  # the file itself shows the fault, as `high` confidence requires
