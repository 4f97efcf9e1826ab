"""Where the project around a file begins."""

import os
import re
from pathlib import Path

from namelint.sources.checkout import above, holds

_BUILD_FILES = ("pom.xml", "settings.gradle", "settings.gradle.kts")
_MODULE = re.compile(r"(.*?)/src/[^/]+/java/")
_PACKAGE = re.compile(rb"^[ \t]*package\s+([\w.]+)\s*;", re.M)


class MarkedRoots:
    """Looks at each folder once, however many lie below it."""

    def __init__(self) -> None:
        self._roots: dict[str, Path | None] = {}

    def around(self, folder: str) -> Path | None:
        """The nearest git repository, or else the outermost Maven or Gradle build."""
        way: list[str] = []
        while folder not in self._roots and folder not in way[-1:]:
            way.append(folder)
            folder = above(folder)
        root = self._roots.get(folder)
        for step in reversed(way):
            if holds(step, ".git") or (root is None and _is_build(step)):
                root = Path(step)
            self._roots[step] = root
        return root


def _is_build(folder: str) -> bool:
    present = [Path(folder, name) for name in _BUILD_FILES if holds(folder, name)]
    return any(map(Path.is_file, present)) and not _is_too_wide(Path(folder))


def package_of(source: bytes) -> str:
    return found[1].decode() if (found := _PACKAGE.search(source)) else ""


def plain_root(folder: Path, package: str, here: Path) -> Path:
    """Where nothing marks one: the working folder, or the file's module if that is wider."""
    inside = tuple(package.split(".")) if package else ()
    if module := _MODULE.match(f"{folder.as_posix()}/"):
        own = Path(f"{module[1]}/")
    elif inside and folder.parts[-len(inside) :] == inside:
        own = folder.parents[len(inside) - 1]
    else:
        own = folder
    return here if own.is_relative_to(here) and not _is_too_wide(here) else own


def _is_too_wide(folder: Path) -> bool:
    """Nobody who checks one file wants their home folder or their whole disk searched."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path's own raises if there is no home)
    return folder == folder.parent or home.is_relative_to(folder)
