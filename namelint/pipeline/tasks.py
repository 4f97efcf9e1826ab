"""The unit of work: one file's source in, its findings and counts out."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from namelint.model.folder import ModelFolder
from namelint.rules.finding import Finding, Policy
from namelint.sources.kinds import is_generated

if TYPE_CHECKING:
    from namelint.rules.verdict import Court


class Engine(NamedTuple):
    """Enough for any process to open the same model."""

    location: Path
    identity: str
    device: str


class Task(NamedTuple):
    path: str
    source: bytes
    policy: Policy
    earlier: tuple[bytes, ...] | None = None  # in a diff, the file in each parent


class Outcome(NamedTuple):
    findings: Sequence[Finding] = ()
    checked: int = 0
    suppressed: int = 0
    lost: int = 0  # methods with a syntax error
    error_line: int = 0
    is_unparsable: bool = False
    is_generated: bool = False


@lru_cache(maxsize=4)
def open_court(engine: Engine) -> "Court":
    from namelint.model.model import Model
    from namelint.rules.verdict import Court

    return Court(Model(ModelFolder(engine.location), engine.device))


def run_tasks(engine: Engine, tasks: Sequence[Task]) -> list[Outcome]:
    # Imported here, so that a run which the cache answers loads no parser.
    from namelint.java.changes import changed_methods
    from namelint.java.methods import JavaFile
    from namelint.rules.verdict import Case

    cases: list[Case | None] = []
    for task in tasks:
        case = (
            None
            if is_generated(task.source)
            else Case(task.path, JavaFile(task.source), task.policy)
        )
        if case and task.earlier is not None:
            case.changed = changed_methods(case.file, task.earlier)
        cases.append(case)
    open_court(engine).hear([case for case in cases if case])
    return [
        Outcome(
            case.findings,
            len(case.file.methods if case.changed is None else case.changed),
            case.suppressed,
            case.file.lost_methods,
            case.file.error_line,
            bool(case.file.error_line) and not case.file.methods,
        )
        if case
        else Outcome(is_generated=True)
        for case in cases
    ]
