"""Applies to each file its baseline, and writes baselines."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from namelint.pipeline.whereabouts import Whereabouts
from namelint.report import baseline
from namelint.report.baseline import Entry
from namelint.report.result import Report
from namelint.sources.checkout import above, repository_root
from namelint.sources.settings import Settings
from namelint.sources.walk import SourceFile, relative


def apply_baselines(
    report: Report, files: Sequence[SourceFile], default: Settings, writes: bool
) -> None:
    here = Path.cwd().resolve()
    folders = [file.location.rpartition(os.sep)[0] + os.sep for file in files]
    known: dict[str, str] = {}

    @cache
    def usual(folder: str) -> Path | None:
        found = baseline.nearest(above(folder + os.sep), known)
        return found or (_new_file(Path(folder), here, common()) if writes else None)

    common = cache(lambda: _common_folder(folders, here))
    groups: dict[Path | None, list[SourceFile]] = defaultdict(list)
    for file, folder in zip(files, folders, strict=True):
        groups[file.settings.baseline or usual(folder)].append(file)
    for target, group in (groups or {default.baseline or usual(str(here)): []}).items():
        if target:
            _apply(report, group, target, root_of(target, common()), writes)


def _common_folder(folders: Sequence[str], here: Path) -> Path:
    try:
        return Path(os.path.commonpath([*set(folders)]))
    except ValueError:  # there are none, or they are on several Windows drives
        return here


def _new_file(folder: Path, here: Path, common: Path) -> Path:
    """In a folder where `baseline.nearest` will find it."""
    searched = [*baseline.folders_above(folder)]
    roots = repository_root(here), repository_root(searched[-1]), here, common, folder
    return next(root for root in roots if root and root in searched) / baseline.DEFAULT_FILE


def root_of(target: Path, checked: Path) -> Path:
    """Where a baseline's paths start, whatever the working folder."""
    folder = Path(os.path.realpath(target.parent))
    return repository_root(folder) or repository_root(checked) or folder


def _apply(report: Report, files: list[SourceFile], target: Path, root: Path, writes: bool) -> None:
    by_path = {file.path: file for file in files}
    found = {
        number: Entry.of(finding)._replace(path=relative(by_path[finding.path].location, root))
        for number, finding in enumerate(report.findings)
        if finding.path in by_path
    }
    whereabouts = Whereabouts(root)
    if writes:
        # A baseline from elsewhere may serve other checkouts too.
        is_own = Path(os.path.realpath(target.parent)).is_relative_to(root)
        old = baseline.read_to_rewrite(target)
        baseline.write(target, _updated(old, [*found.values()], whereabouts, is_own))
        report.baselines_written.append(target)
    settings = {entry.path: by_path[report.findings[n].path].settings for n, entry in found.items()}
    entries = _refiled(baseline.read(target), [*found.values()], settings)
    accepted = _accepted(found, entries, whereabouts)
    report.findings = [f for number, f in enumerate(report.findings) if number not in accepted]
    report.baselined += len(accepted)


def _refiled(
    entries: list[Entry], found: list[Entry], settings: dict[str, Settings]
) -> list[Entry]:
    """An entry whose finding was sought in vain passes to the one that its method has instead."""
    recorded = {entry.placed_fault for entry in entries}
    present = {entry.placed_fault for entry in found}
    new = {entry.unchanged_method: entry for entry in found if entry.placed_fault not in recorded}

    def has_given_way(entry: Entry) -> bool:
        if entry.placed_fault in present or entry.unchanged_method not in new:
            return False
        run = settings[entry.path]
        return entry.rule in run.rules and run.min_confidence != "high"

    return [new[entry.unchanged_method] if has_given_way(entry) else entry for entry in entries]


def _accepted(found: dict[int, Entry], entries: list[Entry], whereabouts: Whereabouts) -> set[int]:
    """Each entry accepts one finding, so a moved method stays accepted and a copy is reported."""
    unclaimed = Counter(entry.placed_fault for entry in entries)
    accepted = {number for number, entry in found.items() if _take(unclaimed, entry.placed_fault)}
    wanted = {entry.fault for number, entry in found.items() if number not in accepted}
    spare = [e for e in entries if e.fault in wanted and _take(unclaimed, e.placed_fault)]
    claimed = [found[number] for number in accepted]
    moved = Counter(entry.fault for entry in _split_departed(spare, claimed, whereabouts)[1])
    return accepted | {n for n, e in found.items() if n not in accepted and _take(moved, e.fault)}


def _updated(
    old: list[Entry], found: list[Entry], whereabouts: Whereabouts, is_own: bool
) -> list[Entry]:
    """An entry goes only when its method is seen to be gone: this run may have been narrower."""
    unclaimed = Counter(entry.placed_fault for entry in found)
    spare = [entry for entry in old if not _take(unclaimed, entry.placed_fault)]
    kept, departed = _split_departed(spare, found, whereabouts)
    new = Counter(entry.fault for entry in found if _take(unclaimed, entry.placed_fault))
    departed = [entry for entry in departed if not _take(new, entry.fault)]

    homes: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for path, method, fingerprint in whereabouts.search(departed):
        homes[fingerprint].append((path, method))
    taken = Counter(entry.placed_fault for entry in (*found, *kept))
    for entry in departed:
        others = [entry._replace(path=p, method=m) for p, m in homes[entry.fingerprint]]
        if moved := next((other for other in others if not taken[other.placed_fault]), None):
            taken[moved.placed_fault] += 1
            kept.append(moved)
        elif not whereabouts.has_file(entry) and (not is_own or whereabouts.withheld):
            kept.append(entry)  # it may have moved out of sight
    return found + kept


def _split_departed(
    spare: list[Entry], claimed: list[Entry], whereabouts: Whereabouts
) -> tuple[list[Entry], list[Entry]]:
    """Of the entries that no finding claimed, those that stay, and those whose method has left."""
    needed = Counter(entry.placed_fault for entry in claimed)
    staying: list[Entry] = []
    departed: list[Entry] = []
    for entry in spare:
        needed[entry.placed_fault] += 1
        copies = whereabouts.copies_in_place(entry)
        has_left = copies is not None and copies < needed[entry.placed_fault]
        (departed if has_left else staying).append(entry)
    return staying, departed


def _take(stock: Counter[baseline.Key], key: baseline.Key) -> bool:
    if is_there := stock[key] > 0:
        stock[key] -= 1
    return is_there
