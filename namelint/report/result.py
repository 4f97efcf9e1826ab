"""Everything that one check found, and what it could not look at."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from namelint.report.fixing import Fixing, Offer, Offers
from namelint.rules.finding import Finding
from namelint.sources.walk import CHANGED_SUBMODULE, LINKED_FOLDER, Problem

NOTHING_CHECKED = "Nothing was checked."


class Notice(NamedTuple):
    path: str
    line: int  # 0 for the whole file
    message: str

    def __str__(self) -> str:
        return f"{self.path}{f':{self.line}' * bool(self.line)}: {self.message}"


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: int = 0
    methods: int = 0
    tests: int = 0
    skipped_methods: int = 0  # for a syntax error
    skipped: dict[str, str] = field(default_factory=dict)  # the reason, by file or `folder/`
    warnings: list[Notice] = field(default_factory=list)
    silenced: list[Notice] = field(default_factory=list)  # in a diff, by the change itself
    checked_nothing: bool = False  # of whole files; a change may well hold no Java
    is_strict: bool = False
    suppressed: int = 0
    hidden: int = 0  # findings that are weaker than `min-confidence`
    baselined: int = 0
    is_diff: bool = False
    baselines_written: list[Path] = field(default_factory=list)
    locations: dict[str, str] = field(default_factory=dict)  # on disk, of the findings' paths
    offers: Offers | None = field(default=None, compare=False, repr=False)
    fixing: Fixing | None = None  # if fixes were asked for

    def offers_for(self, finding: Finding) -> Iterator[Offer]:
        return self.offers.of(finding) if self.offers else iter(())

    @property
    def skipped_files(self) -> Counter[str]:
        """By reason."""
        return Counter(why for path, why in self.skipped.items() if not path.endswith("/"))

    @property
    def linked_folders(self) -> int:
        return sum(why == LINKED_FOLDER for why in self.skipped.values())

    @property
    def failed(self) -> bool:
        """Whether a file that had to be checked was not, or no file could be."""
        return (
            any(problem.is_fatal for problem in self.problems)
            or (bool(self.problems) and not self.files)
            or (self.checked_nothing and self.is_strict)
        )

    @property
    def exit_code(self) -> int:
        blocks = any(finding.blocks for finding in self.findings)
        return 2 if self.failed else int(blocks or bool(self.fixing and self.fixing.is_pending))

    @property
    def summary(self) -> str:
        methods = count(self.methods, "changed method" if self.is_diff else "method")
        if self.tests:
            methods += f" and {count(self.tests, 'changed test' if self.is_diff else 'test')}"
        outcomes = [f"{len(self.findings):,} reported", f"{self.skipped_methods:,} skipped"]
        for number, what in ((self.suppressed, "suppressed"), (self.baselined, "in the baseline")):
            outcomes += [f"{number:,} {what}"] * bool(number)
        summary = f"Checked {methods} in {count(self.files, 'file')}: {', '.join(outcomes)}."
        if self.hidden:
            summary += f" {count(self.hidden, 'doubt')} not shown (see --min-confidence low)."
        if skipped := self.skipped_files:
            reasons = ", ".join(f"{why}: {n:,}" for why, n in sorted(skipped.items()))
            summary += f" Skipped {count(skipped.total(), 'file')} ({reasons})."
        if links := self.linked_folders:
            summary += f" Did not follow {count(links, LINKED_FOLDER)}."
        if submodules := sum(why == CHANGED_SUBMODULE for why in self.skipped.values()):
            summary += f" Did not check {count(submodules, CHANGED_SUBMODULE)}."
        if unchecked := sum(problem.is_total for problem in self.problems):
            summary += f" Could not check {count(unchecked, 'file')}."
        return summary + f" {NOTHING_CHECKED}" * self.checked_nothing


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def describe(problem: Problem) -> str:
    return f"{problem.path}: {shortfall(problem)}"


def shortfall(problem: Problem) -> str:
    consequence = "not checked" if problem.is_total else "checked in part"
    return f"{consequence}: {problem.cause}"
