"""Applies to each file the baseline that its settings name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from namelint.report import baseline
from namelint.report.result import Report
from namelint.sources.settings import Settings
from namelint.sources.walk import SourceFile, relative, repository_root


def apply_baselines(
    report: Report, files: Sequence[SourceFile], default: Settings, writes: bool
) -> None:
    here = Path.cwd().resolve()
    repository = repository_root(here)
    usual = (default.baseline or (repository or here) / baseline.DEFAULT_FILE) if writes else None
    groups: dict[Path | None, list[SourceFile]] = defaultdict(list)
    for file in files:
        groups[file.settings.baseline or usual].append(file)
    for target, group in (groups or {default.baseline or usual: []}).items():
        if target:
            _apply(report, group, target, repository or target.resolve().parent, writes)


def _apply(report: Report, files: list[SourceFile], target: Path, root: Path, writes: bool) -> None:
    """Entries' paths start from `root`, so that the working folder does not matter."""
    wanted = {finding.path for finding in report.findings}
    paths = {f.path: relative(f.location, root) for f in files if writes or f.path in wanted}
    rooted = {
        number: replace(finding, path=paths[finding.path])
        for number, finding in enumerate(report.findings)
        if finding.path in paths
    }
    if writes:
        troubled = {problem.path for problem in report.problems}
        checked = {paths[f.path]: f.settings.rules for f in files if f.path not in troubled}
        baseline.update(target, list(rooted.values()), checked, root)
        report.baselines_written.append(target)
    known = baseline.read(target)
    accepted = {number for number, finding in rooted.items() if known.accepts(finding)}
    report.findings = [f for number, f in enumerate(report.findings) if number not in accepted]
    report.baselined += len(accepted)
