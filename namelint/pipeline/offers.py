"""Finds the fixes of a run's findings, each in its own project."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from propcache.api import cached_property

from namelint.errors import UnreadableSourceError
from namelint.fix.fix import Fix
from namelint.pipeline.projects import Projects
from namelint.report.fixing import Offer
from namelint.rules.finding import Finding
from namelint.sources.walk import SourceFile, relative

if TYPE_CHECKING:
    from namelint.fix.workspace import Workspace
    from namelint.pipeline.diff import Diff


class Placed(NamedTuple):
    """A finding whose path starts at its project's root."""

    finding: Finding
    workspace: "Workspace"
    file: SourceFile

    def location(self, path: str) -> str:
        return str(self.workspace.root / path)

    def reported(self, path: str) -> str:
        """Another of the project's paths, spelt as the report spells this one."""
        if path == self.finding.path:
            return self.file.path
        is_outside = self.file.path.startswith("../") or Path(self.file.path).is_absolute()
        above = Path(self.file.location).parents
        start = Path.cwd().resolve() if is_outside else above[self.file.path.count("/")]
        return relative(self.location(path), start)


class RunOffers:
    """Opens nothing until it is asked."""

    def __init__(
        self, files: Iterable[SourceFile], diff: "Diff | None", unsaved: Mapping[str, bytes]
    ) -> None:
        self._files = {file.path: file for file in files}
        self._diff = diff
        self._unsaved = unsaved
        self._workspaces: dict[Path, Workspace] = {}
        self._earlier: dict[Path, Workspace] = {}

    def follow(self, earlier: "RunOffers") -> None:
        """Takes over what it has learnt of the files that were not edited since."""
        self._earlier = earlier._earlier | earlier._workspaces

    def place(self, finding: Finding) -> Placed:
        from namelint.fix.workspace import Workspace

        file = self._files[finding.path]
        project, path, *_ = self._projects.read(file)
        if (root := project.origin.root) not in self._workspaces:
            earlier, edited = self._earlier.get(root), dict(project.origin.unsaved)
            self._workspaces[root] = (
                earlier.after_edits(project, edited) if earlier else Workspace(project, root)
            )
        return Placed(replace(finding, path=path), self._workspaces[root], file)

    def of(self, finding: Finding) -> Iterator[Offer]:
        from namelint.fix.offers import renames_of, repair_of

        try:
            placed = self.place(finding)
        except UnreadableSourceError:
            return
        if repair := repair_of(placed.finding):
            yield _offer(repair, placed)
        if finding.confidence != "low":  # an audit has too many, and each takes a search
            renames = renames_of(placed.finding, placed.workspace)
            if rename := next((fix for fix in renames if not fix.refusal), None):
                yield _offer(rename, placed)

    @cached_property
    def _projects(self) -> Projects:
        return Projects(self._diff, self._unsaved)


def _offer(fix: Fix, placed: Placed) -> Offer:
    paths = {path: placed.reported(path) for path in {edit.path for edit in fix.edits}}
    edits = tuple(edit._replace(path=paths[edit.path]) for edit in fix.edits)
    lines = {paths[path]: placed.workspace.source(path).decode().split("\n") for path in paths}
    return Offer(fix._replace(edits=edits), lines)
