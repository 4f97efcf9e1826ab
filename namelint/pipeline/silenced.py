"""What a change's own settings and baseline entries hide, so that its reviewer can see it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from namelint.errors import NamelintError
from namelint.pipeline.diff import Diff
from namelint.report import baseline
from namelint.report.result import Notice, Report, count
from namelint.rules.finding import Finding
from namelint.sources.settings import SETTINGS_FILE, Settings, SettingsFinder
from namelint.sources.walk import SourceFile, relative


def by_settings(
    diff: Diff,
    finder: SettingsFinder,
    findings: Sequence[Finding],
    check_with: Callable[[SettingsFinder], Report],
) -> list[Notice]:
    """`check_with` repeats the check that gave `findings`."""
    changed = [path for path in diff.other_paths if Path(path).name == SETTINGS_FILE]
    if not changed:
        return []
    earlier = finder.with_files({diff.root / path: diff.base_version(path) for path in changed})
    try:
        notices = [n for path in changed for n in _changed_keys(diff.root, path, finder, earlier)]
        before = check_with(earlier).findings if notices else []
    except NamelintError:  # the change may be the one that mends them
        return [Notice(path, 0, "the settings changed, and cannot be compared") for path in changed]
    blocks_now = {(f.path, f.place, f.rule): f.blocks for f in findings}
    for finding in before:
        blocks = blocks_now.get((finding.path, finding.place, finding.rule))
        if blocks is None:
            notices.append(_about(finding, "the new settings hide"))
        elif finding.blocks and not blocks:
            notices.append(_about(finding, "the new settings no longer fail on"))
    return notices


def _changed_keys(
    root: Path, path: str, finder: SettingsFinder, earlier: SettingsFinder
) -> Iterator[Notice]:
    new, old = (each.for_folder((root / path).parent) for each in (finder, earlier))
    keys = [f.name for f in fields(Settings) if getattr(new, f.name) != getattr(old, f.name)]
    if keys:
        yield Notice(path, 0, "changes " + ", ".join(f"`{k.replace('_', '-')}`" for k in keys))


def by_baselines(
    diff: Diff, files: Sequence[SourceFile], default: Settings, accepted: Sequence[Finding]
) -> list[Notice]:
    """`accepted` are the findings that a baseline took out of the report."""
    named = {settings.baseline for settings in (default, *(file.settings for file in files))}
    paths = {relative(file.resolve(), diff.root) for file in named if file}
    notices, added = [], set[baseline.Key]()
    for path in diff.other_paths:
        file = diff.root / path
        if (path in paths or file.name == baseline.DEFAULT_FILE) and file.is_file():
            new, old = [], []
            with suppress(NamelintError):  # one that is absent or broken accepts nothing
                new = baseline.read(file)
                old = baseline.parse(diff.base_version(path) or b"", file)
            added.update(entry.fault for entry in Counter(new) - Counter(old))
            # An entry that follows its method to another file is no gain.
            if gain := (Counter(e.fault for e in new) - Counter(e.fault for e in old)).total():
                notices.append(Notice(path, 0, f"accepts {count(gain, 'more finding')}"))
    hidden = [finding for finding in accepted if baseline.Entry.of(finding).fault in added]
    return notices + [_about(finding, "a new baseline entry hides") for finding in hidden]


def _about(finding: Finding, cause: str) -> Notice:
    return Notice(finding.path, finding.place.line, f"{cause} {finding.rule} on `{finding.name}`")
