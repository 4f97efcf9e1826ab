"""The unit of work: one file's source in, its findings and counts out."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from namelint.model.folder import ModelFolder
from namelint.project.index import Dependency, Project
from namelint.rules.finding import Finding, Policy
from namelint.sources.kinds import is_generated, may_hold_tests

if TYPE_CHECKING:
    from namelint.rules.verdict import Checker


class Engine(NamedTuple):
    """Enough for any process to open the same model."""

    location: Path
    identity: str
    device: str


class Task(NamedTuple):
    """The same for a file, a git blob and unsaved text."""

    path: str  # from the project's root, as are the paths in its outcome
    source: bytes
    policy: Policy
    project: Project
    earlier: tuple[bytes, ...] | None = None  # in a diff, the file in each parent
    is_forced: bool = False  # so it is checked even if generated
    is_tests_only: bool = False  # so it is of no interest if it holds none


class Outcome(NamedTuple):
    findings: Sequence[Finding] = ()
    checked: int = 0
    suppressed: int = 0
    hidden: int = 0  # findings that are weaker than the policy shows
    lost: int = 0  # methods with a syntax error
    error_line: int = 0
    is_unparsable: bool = False
    is_generated: bool = False
    warnings: Sequence[tuple[int, str]] = ()  # each with its line
    silenced: Sequence[tuple[int, str]] = ()  # by the change itself, each with its line
    dependencies: Sequence[Dependency] = ()  # on the rest of the project
    tests: int = 0  # those checked
    is_skipped: bool = False  # among the tests, but without any


@lru_cache(maxsize=4)
def open_checker(engine: Engine) -> "Checker":
    from namelint.model.model import Model
    from namelint.rules.verdict import Checker

    return Checker(Model(ModelFolder(engine.location), engine.device))


def run_tasks(engine: Engine, tasks: Sequence[Task]) -> list[Outcome]:
    # Imported here, so that a run which the cache answers loads no parser.
    from namelint.pipeline.file_check import FileCheck

    skips = [_skipped(task) for task in tasks]
    checks = [skip or FileCheck(task) for task, skip in zip(tasks, skips, strict=True)]
    cases = [case for check in checks if isinstance(check, FileCheck) for case in check.cases]
    open_checker(engine).check(cases)
    outcomes = [check.outcome() if isinstance(check, FileCheck) else check for check in checks]
    for check in checks:
        if isinstance(check, FileCheck):
            check.close()
    return outcomes


def _skipped(task: Task) -> Outcome | None:
    if task.is_tests_only and not (task.policy.rules and may_hold_tests(task.source)):
        return Outcome(is_skipped=True)
    return _generated(task) if not task.is_forced and is_generated(task.source) else None


def _generated(task: Task) -> Outcome:
    earlier = [source for source in task.earlier or () if source]
    is_new_mark = bool(earlier) and not any(map(is_generated, earlier))
    silenced = [(0, "the file is now marked as generated, so it is skipped")] * is_new_mark
    return Outcome(is_generated=True, silenced=silenced)
