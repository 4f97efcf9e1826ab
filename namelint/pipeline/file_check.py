"""What to ask the rules about one file, and the outcome that their answers make."""

from namelint.java.changes import changed_methods
from namelint.java.methods import JavaFile, Method
from namelint.pipeline.suppression_changes import SuppressionChanges
from namelint.pipeline.tasks import Outcome, Task
from namelint.rules.finding import Finding
from namelint.rules.verdict import Case
from namelint.sources.kinds import may_hold_tests
from namelint.sources.settings import TEST_RULE
from namelint.testcases.marks import is_live_test


class FileCheck:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._file = file = JavaFile(task.source)
        self._changed = None if task.earlier is None else changed_methods(file, task.earlier)
        view = task.project.view(task.path, file)
        self.cases = [Case(task.path, file, task.policy, view, self._changed)]
        self._suppressions: SuppressionChanges | None = None
        self._revisited: set[Method] = set()  # unchanged but for their suppressions
        if task.earlier and any(b"namelint" in source for source in (task.source, *task.earlier)):
            self._suppressions = SuppressionChanges(file, task.earlier)
            self._revisited = self._suppressions.methods().difference(self._changed or ())
        if self._revisited:  # asked apart, since their other findings are not the change's
            self.cases.append(Case(task.path, file, task.policy, view, self._revisited))

    def outcome(self) -> Outcome:
        """Call this when the rules have answered `cases`."""
        file, case = self._file, self.cases[0]
        task = self._task
        asked = [m for m in file.methods if case.concerns(m) or m in self._revisited]
        counts_tests = TEST_RULE in task.policy.rules and (
            task.is_tests_only or may_hold_tests(task.source)
        )
        return Outcome(
            findings=[*case.findings, *self._uncovered()],
            checked=0 if task.is_tests_only else len(asked),
            tests=sum(map(is_live_test, asked)) if counts_tests else 0,
            suppressed=case.suppressed,
            hidden=case.hidden,
            is_skipped=task.is_tests_only
            and not (file.error_line or any(map(is_live_test, file.methods))),
            lost=file.lost_methods,
            error_line=file.error_line,
            is_unparsable=bool(file.error_line) and not file.methods,
            warnings=sorted(set(case.suppressions.warnings)),
            silenced=self._newly_suppressed(),
            dependencies=case.view.dependencies,
        )

    def close(self) -> None:
        """Breaks the cycles, so that all is freed at once: the collector takes thrice as long."""
        self._task.project.parsed.pop(self._task.path, None)
        linked: list[object] = [self.cases[0].view]
        for case in self.cases:
            if outline := vars(case).get("outline"):
                linked += outline, *outline.profiles
        for each in linked:
            vars(each).clear()
        self._file.close()

    def _uncovered(self) -> list[Finding]:
        """The findings that a removed suppression used to hide."""
        if not self._suppressions or not self._revisited:
            return []
        methods = {(method.line, method.signature): method for method in self._revisited}
        known = {(finding.place, finding.rule) for finding in self.cases[0].findings}
        return [
            finding
            for finding in self.cases[1].findings
            if (method := methods.get((finding.place.line, finding.signature)))
            and (finding.place, finding.rule) not in known
            and self._suppressions.was_silenced(method, finding.rule)
        ]

    def _newly_suppressed(self) -> list[tuple[int, str]]:
        return sorted(
            {
                (used.method.line, f"a new suppression hides {used.rule} on `{used.method.name}`")
                for case in self.cases
                for used in case.suppressions.used
                if self._suppressions and self._suppressions.is_new(used)
            }
        )
