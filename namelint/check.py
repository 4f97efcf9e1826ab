"""The Python API of `namelint check`."""

import os
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from namelint.errors import NamelintError
from namelint.model.folder import ModelFolder
from namelint.pipeline.baselines import apply_baselines
from namelint.pipeline.offers import RunOffers
from namelint.pipeline.projects import Folders
from namelint.pipeline.runner import Answer, Progress, Runner
from namelint.project.files import Folder
from namelint.report.result import Notice, Report
from namelint.rules.finding import is_at_least
from namelint.sources.checkout import refuse_link_out
from namelint.sources.settings import SettingsFinder
from namelint.sources.walk import (
    CHANGED_SUBMODULE,
    Problem,
    SourceFile,
    existing,
    select_files,
    syntax_problem,
)

if TYPE_CHECKING:
    from namelint.sources.git import Comparison


def check(
    paths: str | Path | Sequence[str | Path] = ".",
    *,
    diff: "str | Comparison | None" = None,
    staged: bool = False,
    unsaved: Mapping[str, bytes] | Mapping[Path, bytes] | None = None,
    write_baseline: bool = False,
    fix: bool = False,
    unsafe_fixes: bool = False,
    dry_run: bool = False,
    device: str = "auto",
    jobs: int = 1,
    cache: bool = True,
    progress: Progress = lambda done, total: None,
    folders: Folders = Folder,
    **settings: Any,
) -> Report:
    """Check Java files and folders.

    `unsaved` holds contents that stand in for the files at its paths, which need not exist.
    With `fix`, the report is of the files as fixed. `dry_run` and `unsaved` write none of them.
    `folders` opens a project on disk; a caller that knows when files come and go may cache it.
    `settings` are the keys of namelint.toml, with underscores, and override it. Raises
    `NamelintError` if the run cannot go on; a file that cannot be checked is in `Report.problems`.
    """
    paths = [paths] if isinstance(paths, str | Path) else paths
    finder = SettingsFinder(settings)
    if staged and diff is not None:
        raise NamelintError("--diff and --staged cannot be combined")
    if unsaved and (staged or diff is not None or write_baseline):
        raise NamelintError("--diff, --staged and --write-baseline need saved files, not stdin")
    if (fix or dry_run) and write_baseline:
        raise NamelintError("--write-baseline cannot be combined with --fix or --dry-run")

    def run(runner: Runner) -> Report:
        if fix or dry_run:
            return _fix(paths, finder, runner, allows_unsafe=unsafe_fixes, is_dry=dry_run)
        return _check(paths, finder, runner, write_baseline)[0]

    if diff is None and not staged:
        texts = {os.path.realpath(path): content for path, content in (unsaved or {}).items()}
        if not (cache or fix or dry_run):
            return run(Runner(None, device, jobs, None, progress, texts, folders))
        from namelint.pipeline.cache import Cache

        # Fixing ends with another check of all, in which little has changed.
        with closing(Cache(is_lasting=cache)) as outcomes:
            return run(Runner(None, device, jobs, outcomes, progress, texts, folders))
    if write_baseline:
        raise NamelintError("--write-baseline needs whole files, not --diff or --staged")

    # Summing the model's files needs no interpreter, so it can run beside GitPython's slow import.
    early = Thread(target=_verify_early, args=[finder.for_folder(Path.cwd().resolve()).model])
    early.start()
    from namelint.pipeline.diff import Diff
    from namelint.sources.git import Comparison, Repository

    early.join()

    with closing(diff.repository if isinstance(diff, Comparison) else Repository()) as repository:
        if diff is None:
            diff = Comparison.staged(repository)
        elif isinstance(diff, str):
            diff = Comparison.since(repository, diff)
        return run(Runner(Diff(diff), device, jobs, None, progress))


def _verify_early(model: Path | str) -> None:
    with suppress(NamelintError):  # the run itself will say so
        ModelFolder(model).verify()


def _fix(
    paths: Sequence[str | Path],
    finder: SettingsFinder,
    runner: Runner,
    *,
    allows_unsafe: bool,
    is_dry: bool,
) -> Report:
    from namelint.fix.drafts import write_all
    from namelint.pipeline.fixing import Fixer

    def check_with(
        contents: Mapping[str, bytes], only: Collection[str] | None
    ) -> tuple[Report, RunOffers]:
        return _check(paths, finder, runner._replace(unsaved=contents), False, only)

    for path in paths:
        refuse_link_out(Path(path))
    report, fixing = Fixer(check_with, runner.diff, runner.unsaved, allows_unsafe).run()
    report.fixing, fixing.is_dry = fixing, is_dry
    if not is_dry and not runner.unsaved:
        write_all(list(fixing.changes.values()))
    return report


def _check(
    paths: Sequence[str | Path],
    finder: SettingsFinder,
    runner: Runner,
    write_baseline: bool,
    only: Collection[str] | None = None,
) -> tuple[Report, RunOffers]:
    default = finder.for_folder(Path.cwd().resolve())
    report, files = _examine(paths, finder, runner, only)
    found = list(report.findings)
    apply_baselines(report, files, default, write_baseline)
    if diff := runner.diff:
        from namelint.pipeline import silenced

        shown = set(report.findings)
        report.silenced += silenced.by_settings(
            diff, finder, found, lambda earlier: _examine(paths, earlier, runner, only)[0]
        )
        report.silenced += silenced.by_baselines(
            diff, files, default, [finding for finding in found if finding not in shown]
        )
    else:
        report.checked_nothing = not (report.files and any(f.settings.rules for f in files))
        places = existing(paths, runner.unsaved)
        named = (finder.for_folder(p if p.is_dir() else p.parent) for p in places)
        report.is_strict = any(settings.strict for settings in named)
    with_findings = [file for file in files if file.path in report.locations]
    report.offers = offers = RunOffers(with_findings, runner.diff, runner.unsaved)
    return report, offers


def _examine(
    paths: Sequence[str | Path],
    finder: SettingsFinder,
    runner: Runner,
    only: Collection[str] | None,
) -> tuple[Report, list[SourceFile]]:
    """The report before any baseline, and the files that it is about. `only` holds locations."""
    default = finder.for_folder(Path.cwd().resolve())
    if runner.diff:
        selection = runner.diff.select(paths, finder)
    else:
        selection = select_files(paths, finder, unsaved=runner.unsaved)
    files = [
        file
        for file in selection.in_order(with_tests=True)
        if only is None or file.location in only
    ]
    answers = runner.run(files, default.model)

    report = Report(is_diff=runner.diff is not None, skipped=dict(selection.skipped))
    report.problems += [
        p._replace(is_fatal=p.is_fatal or default.strict) for p in selection.problems
    ]
    for file in files:
        record = _record_tests if file.is_tests_only else _record
        record(report, file, answers[file.location])
    if runner.diff:
        report.findings = runner.diff.attribute(report.findings)
        report.warnings += [
            Notice(path, 0, "changed submodule, checked only if it is present and named as a path")
            for path, reason in selection.skipped.items()
            if reason == CHANGED_SUBMODULE
        ]
        report.silenced += runner.diff.moved_out_of_sight(selection, finder)
    return report, files


def _record_tests(report: Report, file: SourceFile, answer: Answer) -> None:
    """Such a file may be a broken sample, so trouble with it is told and fails nothing."""
    if isinstance(answer, str):
        report.warnings.append(Notice(file.path, 0, f"tests not checked: {answer}"))
    elif not answer.is_skipped:
        if answer.error_line:
            warning = "syntax error, so not every test is checked"
            report.warnings.append(Notice(file.path, answer.error_line, warning))
        if not answer.is_unparsable:
            del report.skipped[file.path]
            _record(report, file, answer._replace(error_line=0))


def _record(report: Report, file: SourceFile, answer: Answer) -> None:
    if isinstance(answer, str):
        is_fatal = file.is_named or file.settings.strict
        report.problems.append(Problem(file.path, answer, is_fatal=is_fatal))
        return
    report.warnings += [Notice(file.path, *warning) for warning in answer.warnings]
    report.silenced += [Notice(file.path, *silence) for silence in answer.silenced]
    if answer.is_generated:
        report.skipped[file.path] = "generated"
        return
    report.skipped_methods += answer.lost
    if answer.error_line:
        report.problems.append(syntax_problem(file, answer.error_line, answer.is_unparsable))
    report.files += not answer.is_unparsable
    report.methods += answer.checked
    report.tests += answer.tests
    report.suppressed += answer.suppressed
    report.hidden += answer.hidden
    for finding in sorted(answer.findings, key=lambda f: (f.place.line, f.place.columns(), f.rule)):
        blocks = is_at_least(finding.confidence, file.settings.fail_on)
        report.findings.append(replace(finding, blocks=blocks))
        report.locations[file.path] = file.location
