"""All that a rename must look at."""

from pathlib import Path

from namelint.project.index import Project


class Workspace:
    """A project at one moment. It reads nothing until a rename asks, and then remembers."""

    def __init__(self, project: Project, root: Path) -> None:
        """`root` is the project's folder, where its resources are."""
        self.project = project
        self.root = root
