"""Everything that one check found, and what it could not look at."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from namelint.rules.finding import Finding
from namelint.sources.walk import Problem


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: int = 0
    methods: int = 0
    skipped_methods: int = 0  # for a syntax error
    skipped_files: Counter[str] = field(default_factory=Counter)  # by reason
    suppressed: int = 0
    baselined: int = 0
    is_diff: bool = False
    baselines_written: list[Path] = field(default_factory=list)
    locations: dict[str, str] = field(default_factory=dict)  # on disk, of the findings' paths

    @property
    def failed(self) -> bool:
        """Whether a file that had to be checked was not, or no file could be."""
        return any(problem.is_fatal for problem in self.problems) or (
            bool(self.problems) and not self.files
        )

    @property
    def exit_code(self) -> int:
        return 2 if self.failed else int(any(finding.blocks for finding in self.findings))

    @property
    def summary(self) -> str:
        methods = count(self.methods, "changed method" if self.is_diff else "method")
        outcomes = [f"{len(self.findings):,} reported", f"{self.skipped_methods:,} skipped"]
        for number, what in ((self.suppressed, "suppressed"), (self.baselined, "in the baseline")):
            outcomes += [f"{number:,} {what}"] * bool(number)
        summary = f"Checked {methods} in {count(self.files, 'file')}: {', '.join(outcomes)}."
        if self.skipped_files:
            reasons = ", ".join(f"{why}: {n:,}" for why, n in sorted(self.skipped_files.items()))
            summary += f" Skipped {count(self.skipped_files.total(), 'file')} ({reasons})."
        if unchecked := sum(problem.is_total for problem in self.problems):
            summary += f" Could not check {count(unchecked, 'file')}."
        return summary


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def describe(problem: Problem) -> str:
    consequence = "not checked" if problem.is_total else "checked in part"
    return f"{problem.path}: {consequence}: {problem.cause}"
