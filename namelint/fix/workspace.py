"""All that a rename must look at."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from namelint.fix.mentions import Mentions
from namelint.project.index import Project

if TYPE_CHECKING:
    from namelint.project.view import View

_KEPT_VIEWS = 64


class Workspace:
    """A project at one moment. It reads nothing until a rename asks, and then remembers."""

    def __init__(self, project: Project, root: Path) -> None:
        """`root` is the project's folder, where its resources are."""
        self.project = project
        self.root = root
        self.view = lru_cache(maxsize=_KEPT_VIEWS)(self._view)
        self._sources: dict[str, bytes] = {}

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions(self.project.files, self.root)

    def after_edits(self, project: Project, edited: Mapping[str, bytes]) -> "Workspace":
        """The same project once these Java files have changed, which reads no other again."""
        later = Workspace(project, self.root)
        if "mentions" in vars(self):
            later.mentions = self.mentions
            for path, source in edited.items():
                later.mentions.add(path, source)
        return later

    def source(self, path: str) -> bytes:
        """What the edits' positions refer to, even if the file changes later."""
        if path not in self._sources:
            self._sources[path] = self.project.read(path) or b""
        return self._sources[path]

    def _view(self, path: str) -> "View":
        from namelint.java.methods import JavaFile

        return self.project.view(path, JavaFile(self.source(path)))
