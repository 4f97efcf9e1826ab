"""Applies fixes in memory and checks again, until there is nothing left to fix."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from propcache.api import cached_property

from namelint.errors import UnreadableSourceError
from namelint.fix.drafts import Drafts, refuse_unwritable
from namelint.fix.fix import Fix, RefusalError
from namelint.fix.offers import is_misspelling, may_be_safe, renames_of, repair_of
from namelint.pipeline.offers import Placed, RunOffers
from namelint.report.fixing import Fixing
from namelint.report.result import Report
from namelint.rules.finding import Edit, Finding
from namelint.sources.text import normalise, read_source

if TYPE_CHECKING:
    from namelint.pipeline.diff import Diff

# Checks with these contents, by location: the files at some locations, or else all.
Check = Callable[[Mapping[str, bytes], Collection[str] | None], tuple[Report, RunOffers]]
Key = tuple[str, str, str]

# A method that is fixed more often than this is going round in circles.
_MAX_FIXES_A_METHOD = 4
_CHANGED = "diff", "--name-only", "-z", "--no-renames", "--no-relative"
_UNTRACKED = "ls-files", "-z", "--full-name", "--exclude-standard", "--others"


class _Planned(NamedTuple):
    finding: Finding
    fix: Fix
    edits: dict[str, list[Edit]]  # by location


class _Round:
    """Fixes that cannot affect each other. Any other waits for the next round."""

    def __init__(self) -> None:
        self.planned: list[_Planned] = []
        self.waiting: list[Finding] = []
        self.edits: dict[str, set[Edit]] = defaultdict(set)  # by location
        self._repaired: set[tuple[str, int]] = set()  # lines
        self._renames: dict[str, tuple[str, str]] = {}  # the old name and the new, by each

    def must_wait(self, finding: Finding) -> bool:
        if finding.repair:
            return not self._repaired.isdisjoint(_lines(finding))
        names = finding.name, finding.suggestions[0]
        return bool(self._repaired) or any(self._renames.get(n, names) != names for n in names)

    def add(self, each: _Planned) -> None:
        finding = each.finding
        if any(not self.edits[at].isdisjoint(edits) for at, edits in each.edits.items()):
            self.waiting.append(finding)  # on an override or overload, which is renamed already
            return
        self.planned.append(each)
        for location, edits in each.edits.items():
            self.edits[location].update(edits)
        if finding.repair:
            self._repaired.update(_lines(finding))
        else:
            names = finding.name, finding.suggestions[0]
            self._renames |= dict.fromkeys(names, names)


class Fixer:
    def __init__(
        self, check: Check, diff: "Diff | None", unsaved: Mapping[str, bytes], allows_unsafe: bool
    ) -> None:
        self._check = check
        self._diff = diff if diff and diff.comparison.tip else None  # if it is not of the disk
        self._unsaved = unsaved
        self._allows_unsafe = allows_unsafe
        self._drafts = Drafts(unsaved)
        self._paths: dict[str, str] = {}  # as reported, by location
        self._endless: set[Key] = set()
        self._offers: RunOffers | None = None

    def run(self) -> tuple[Report, Fixing]:
        """The report on the files as they would be. Nothing is written."""
        while not (outcome := self._attempt()):
            self._drafts.undo_all()
            self._offers = None
        return outcome

    def _attempt(self) -> tuple[Report, Fixing] | None:
        """None if some fix never settles, which the next attempt leaves out."""
        fixed: list[tuple[Finding, str]] = []
        rounds: Counter[Key] = Counter()
        only: set[str] | None = None
        while True:
            report, offers = self._check(dict(self._drafts.contents), only)
            if self._offers:
                offers.follow(self._offers)
            self._offers = offers
            wanted = [f for f in report.findings if f.repair or is_misspelling(f)]
            locations = {report.locations[finding.path] for finding in wanted}
            if self._hold(locations):  # a file may have changed since that check read it
                only = locations
                continue
            fixing = Fixing(fixed, needs_staging=self._diff is not None)
            applicable = [finding for finding in wanted if self._may_apply(finding, offers)]
            plan = self._plan(applicable, offers, fixing)
            if planned := plan.planned:
                rounds.update({_key(each.finding) for each in planned})
                if endless := {key for key, n in rounds.items() if n > _MAX_FIXES_A_METHOD}:
                    self._endless |= endless
                    return None
                fixed += [(each.finding, each.fix.title) for each in planned]
                for location, edits in plan.edits.items():
                    self._drafts.edit(location, edits)
                only = {*plan.edits, *(report.locations[each.path] for each in plan.waiting)}
            elif only is not None:
                only = None
            else:
                if len(applicable) < len(wanted):  # the rest are only counted, and so only once
                    self._plan(wanted, offers, fixing := replace(fixing, refused=[], unsafe=0))
                fixing.changes = {self._paths[c.location]: c for c in self._drafts.changes}
                return report, fixing

    def _may_apply(self, finding: Finding, offers: RunOffers) -> bool:
        if self._allows_unsafe:
            return True
        try:
            placed = offers.place(finding)
        except UnreadableSourceError:
            return False
        return may_be_safe(placed.finding, placed.workspace)

    def _hold(self, locations: set[str]) -> bool:
        """Whether any was new. What git holds cannot change."""
        before = len(self._drafts.contents)
        for location in () if self._diff else locations:
            with suppress(RefusalError):  # said when its fix is planned
                self._drafts.hold(location)
        return len(self._drafts.contents) > before

    def _plan(self, wanted: list[Finding], offers: RunOffers, fixing: Fixing) -> _Round:
        plan = _Round()
        # Repairs come first, and alone: one may bring in a call that a rename must see.
        for finding in sorted(wanted, key=lambda finding: (not finding.repair, finding.name)):
            if plan.must_wait(finding):
                plan.waiting.append(finding)
                continue
            try:
                each = self._planned(finding, offers.place(finding))
            except (RefusalError, UnreadableSourceError) as refusal:
                if self._allows_unsafe or not finding.repair:
                    fixing.refused.append((finding, str(refusal)))
                continue
            if each.fix.is_safe or self._allows_unsafe:
                plan.add(each)
            else:
                fixing.unsafe += 1
        return plan

    def _planned(self, finding: Finding, placed: Placed) -> _Planned:
        if _key(finding) in self._endless:
            raise RefusalError("each fix of it leads to another finding")
        self._refuse_unstaged(placed.file.location, finding.path)
        fix = repair_of(placed.finding) or next(renames_of(placed.finding, placed.workspace))
        if fix.refusal:
            raise RefusalError(fix.refusal)
        if fix.kind == "rename":
            self._refuse_unstaged_use(finding.name)
        by_path: dict[str, list[Edit]] = defaultdict(list)
        for edit in fix.edits:
            by_path[edit.path].append(edit)
        for path in by_path:
            self._take(path, placed)
        return _Planned(finding, fix, {placed.location(p): edits for p, edits in by_path.items()})

    def _take(self, path: str, placed: Placed) -> None:
        location, shown = placed.location(path), placed.reported(path)
        self._refuse_unstaged(location, shown)
        if self._unsaved and location not in self._unsaved:
            raise RefusalError(f"{shown} would have to change too")
        if not self._unsaved:
            refuse_unwritable(location, shown)
        if normalise(self._drafts.hold(location)) != placed.workspace.source(path):
            raise RefusalError(f"{shown} has changed since it was checked")
        self._paths[location] = shown

    def _refuse_unstaged(self, location: str, shown: str) -> None:
        if location in self._unstaged:
            raise RefusalError(f"{shown} has unstaged edits")

    def _refuse_unstaged_use(self, old: str) -> None:
        """The rename was worked out from git's files, which lack these edits."""
        for location, path in self._unstaged.items():
            with suppress(UnreadableSourceError):
                if old.encode() in read_source(location):
                    raise RefusalError(f"{path} has unstaged edits, and `{old}` in it")

    @cached_property
    def _unstaged(self) -> dict[str, str]:
        """The Java files that differ on disk from what is checked, by location."""
        if self._diff is None:
            return {}
        comparison, java = self._diff.comparison, ("--", ":/*.java")
        commit = [tip for tip in [comparison.tip] if tip and tip != "--cached"]
        listed = comparison.repository.ask(*_CHANGED, *commit, *java)
        listed += comparison.repository.ask(*_UNTRACKED, *java)
        return {str(self._diff.root / path): path for path in listed.split("\0")[:-1]}


def _key(finding: Finding) -> Key:
    return finding.path, finding.signature, finding.rule


def _lines(finding: Finding) -> list[tuple[str, int]]:
    return [(finding.path, line) for line in range(finding.lines[0], finding.lines[1] + 1)]
