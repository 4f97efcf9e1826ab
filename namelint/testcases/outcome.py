"""What a name promises will happen, beside what the body checks."""

import re

from propcache.api import cached_property

from namelint.java.syntax import excerpt
from namelint.java.words import Words, camel_case, stem
from namelint.testcases.cases import Case
from namelint.testcases.checks import THROW, UNKNOWN, Check, checks_of, thrown_type
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.names import stance
from namelint.testcases.vocabulary import spelt, stemmed

_CHECKS_SOMETHING = re.compile(r"\b(?:assert|verify|expect|fail\()")


class Outcome:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.words = words = case.name.outcome
        self.is_plain = case.name.is_plain
        skipped = spelt("link", "negation")
        self.at = next((at for at, word in enumerate(words) if word not in skipped), 0)
        self.head = words[self.at]  # `empty` in `shouldNotReturnAnEmptyList`
        self.is_affirmed = stance(words, self.at)
        self.is_alone = self.at == len(words) - 1

    @cached_property
    def stems(self) -> Words:
        return tuple(map(stem, self.words))

    @cached_property
    def checks(self) -> list[Check]:
        return checks_of(self.case)

    def checks_about(self, about: Words) -> list[Check]:
        return [check for check in self.checks if check.about == about]

    @cached_property
    def is_all_seen(self) -> bool:
        """Whether no helper, here or elsewhere, could assert more."""
        return not (
            any(map(_CHECKS_SOMETHING.search, self.case.helpers.values()))
            or any(check.about == UNKNOWN and not check.subject for check in self.checks)
        )

    @property
    def is_empty_container(self) -> bool:
        """An `emptyList` has no members, but an `emptyResponse` may have."""
        return self.head == "empty" and not stemmed("container").isdisjoint(
            self.stems[self.at :][:2]
        )

    @property
    def is_throwing_promised(self) -> bool:
        """Of an outcome with an exception in it. `testCloseIOException` may describe a mock."""
        return self.is_plain or self.head in spelt("throwing", "refusal")

    @property
    def may_name_method(self) -> bool:
        """`testFolderIsHidden` and `all_isEmpty` may only say what is called, whatever it gives."""
        method, name, first = self.case.method, self.case.name, self.words[0]
        if first in spelt("opens-outcome"):
            is_called = camel_case(self.words[:2]) in self.case.code
            return is_called or self.words[1:2] == ("is",) or method.words[:2] == ("test", "should")
        if first == "returns":
            return False
        if method.words[0] in spelt("opens-name"):
            return True
        if f"_{first}" in method.name:
            return not name.conditions
        return first not in ("is", "are") or len(name.subject) < 2

    def mismatch(self, kind: str, check: Check, untested: str = "") -> Mismatch:
        if check.about == THROW and check.holds:
            instead = (
                f"expects `{name}`" if (name := thrown_type(check)) else "expects an exception"
            )
        else:
            instead = f"checks `{excerpt(check.node)}`"
        claim = f"does not test `{untested or ' '.join(self.words)}`: it {instead}"
        return Mismatch(kind, claim, check.node, "expects otherwise")


def outcome_of(case: Case) -> Outcome | None:
    """None unless the name promises one thing, and clearly."""
    if case.name.outcome and spelt("joins").isdisjoint(case.name.outcome):
        outcome = Outcome(case)
        return None if outcome.is_affirmed is None else outcome
    return None
