"""Finds the file that declares a top-level type, and notes every question that this took."""

import re
from functools import lru_cache
from itertools import takewhile

from namelint.project.files import folder_of
from namelint.project.index import Project
from namelint.project.jdk import jdk_type
from namelint.project.summary import Summary, Type
from namelint.sources.kinds import is_test

_SOURCE_SET = re.compile(r"(?<![^/])src/[^/]+/java/$")


class Finder:
    def __init__(self, project: Project, own: Summary, asked: dict[tuple[str, str], str]) -> None:
        self._project = project
        self._asked = asked
        self._summaries: dict[str, Summary | None] = {own.path: own}

    def near(self, package: str, name: str, asker: Summary) -> Type | None:
        """Where the asking file's own place says to look, and in the JDK. Lists no tree."""
        if asker.path and (asker.package == package or not _is_jdk(package)):
            folders = [folder_of(asker.path)] if asker.package == package else []
            inside = _as_folder(package)
            folders += [root + inside for root in _source_roots(asker.path, asker.package)]
            for folder in folders:
                if found := self._declared(f"{folder}{name}.java", package, name):
                    return found
        return jdk_type(f"{package}.{name}") if package.startswith("java") else None

    def far(self, package: str, name: str, asker: Summary) -> Type | None:
        """Anywhere in the project, the nearest first."""
        if not package or not asker.path or _is_jdk(package):
            return None
        paths = self._ask("ending", f"{_as_folder(package)}{name}.java")
        beside = f"{folder_of(asker.path)}{name}.java"  # in a flat folder, of another package
        for path in _nearest_first(paths.split("\0"), asker.path) if paths else ():
            if found := self._declared(path, package, name):
                return found
        return self._declared(beside, package, name)

    def nearest(self, name: str, paths: list[str], start: str) -> Type | None:
        """In whichever package."""
        summary = self._summary(_nearest_first(paths, start)[0])
        return summary.types.get(name) if summary else None

    def hosted(self, name: str, asker: Summary) -> Type | None:
        """In a neighbouring file that is named after another type."""
        path = asker.path and self._ask("host", folder_of(asker.path) + name)
        return self._declared(path, asker.package, name) if path else None

    def _declared(self, path: str, package: str, name: str) -> Type | None:
        summary = self._summary(path)
        return summary.types.get(name) if summary and summary.package == package else None

    def _summary(self, path: str) -> Summary | None:
        if path not in self._summaries:
            read = self._summaries[path] = self._project.summary(path)
            self._asked["content", path] = read.digest if read else ""
        return self._summaries[path]

    def _ask(self, question: str, subject: str) -> str:
        answer = self._asked[question, subject] = self._project.answer(question, subject)
        return answer


def paths_near(name: str, path: str, package: str) -> list[str]:
    """Where a type of a file's own package would be."""
    folders = [root + _as_folder(package) for root in _source_roots(path, package)]
    return [f"{folder}{name}.java" for folder in folders or [folder_of(path)]]


def _is_jdk(package: str) -> bool:
    return package.startswith("java.")


def _as_folder(package: str) -> str:
    return package.replace(".", "/") + "/" if package else ""


@lru_cache(maxsize=256)
def _source_roots(path: str, package: str) -> tuple[str, ...]:
    """The file's own, if its folder matches its package, and then its module's main one."""
    folder, inside = folder_of(path), _as_folder(package)
    if not f"/{folder}".endswith(f"/{inside}"):
        return ()
    root = folder.removesuffix(inside)
    return tuple(dict.fromkeys([root, _SOURCE_SET.sub("src/main/java/", root)]))


def _nearest_first(paths: list[str], start: str) -> list[str]:
    steps, is_main = start.split("/"), not is_test(start)

    def distance(path: str) -> tuple[bool, int, int, str]:
        pairs = zip(steps, path.split("/"), strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return is_main and is_test(path), -shared, path.count("/"), path

    return sorted(paths, key=distance)
