"""All that a rename must look at."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from propcache.api import cached_property

from namelint.fix.fix import RefusalError
from namelint.fix.mentions import Mentions
from namelint.project.index import Project

if TYPE_CHECKING:
    from namelint.project.view import View

# A rename looks at each file and each method that has the name, so these keep a run's time linear.
MAX_FILES = 500
MAX_NAMESAKES = 500


class Workspace:
    """A project at one moment. It reads nothing until a rename asks, and then remembers."""

    def __init__(self, project: Project, root: Path) -> None:
        """`root` is the project's folder, where its resources are."""
        self.project = project
        self.root = root
        self.view = lru_cache(maxsize=MAX_FILES)(self._view)
        self._declared = cache(self._count_declared)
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

    def to_search(self, name: str, paths: set[str]) -> list[str]:
        if len(paths) > MAX_FILES:
            raise RefusalError(f"`{name}` occurs in more than {MAX_FILES} files")
        if sum(self._declared(path)[name] for path in paths) > MAX_NAMESAKES:
            raise RefusalError(f"more than {MAX_NAMESAKES} methods are called `{name}`")
        return sorted(paths)

    def source(self, path: str) -> bytes:
        """What the edits' positions refer to, even if the file changes later."""
        if path not in self._sources:
            self._sources[path] = self.project.read(path) or b""
        return self._sources[path]

    def _count_declared(self, path: str) -> Counter[str]:
        return Counter(method.name for method in self.view(path).file.declared_methods)

    def _view(self, path: str) -> "View":
        from namelint.java.methods import JavaFile

        return self.project.view(path, JavaFile(self.source(path)))
