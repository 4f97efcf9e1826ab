"""A project at one moment. Importing this loads no parser, so that the cache can use it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from namelint.project.files import Files, Folder, Sources, digest_of, folder_of

if TYPE_CHECKING:
    from namelint.java.methods import JavaFile
    from namelint.project.summary import Summary
    from namelint.project.view import View

# A question put to the project, its subject, and the answer that a result rests on.
Dependency = tuple[str, str, str]

KEPT_FILES = 400
_MAX_FILES_SCANNED = 200
_UNINDENTED_TYPE = re.compile(rb"\n(?:[a-z]+ ){0,3}(?:class|interface|enum|record) +([\w$]+)")
_summaries: dict[str, Summary] = {}  # the least recently used first


class Project:
    """Takes its files to stay as they are. After an edit make another: summaries carry over."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.read = lru_cache(maxsize=2)(files.read)  # for the digest, then for the summary
        self._answers: dict[tuple[str, str], str] = {}
        # Files that are being checked, whose neighbours are likely to ask about them.
        self.parsed: WeakValueDictionary[str, JavaFile] = WeakValueDictionary()
        self._by_tail: dict[str, dict[str, list[str]]] = {}
        self._declared: dict[str, dict[str, str]] = {}

    @classmethod
    def of_folder(cls, root: Path) -> Project:
        return cls(Folder(root))

    @classmethod
    def of_sources(cls, sources: Mapping[str, bytes]) -> Project:
        return cls(Sources(sources))

    def view(self, path: str, java_file: JavaFile) -> View:
        """`java_file` stands in for whatever the project holds at `path`."""
        from namelint.project.view import View

        self.parsed[path] = java_file
        return View(self, path, java_file)

    def answer(self, question: str, subject: str) -> str:
        """All that a view learns of other files comes through here, and so can be asked again."""
        if (question, subject) not in self._answers:
            self._answers[question, subject] = _QUESTIONS[question](self, subject)
        return self._answers[question, subject]

    def still_gives(self, dependencies: Iterable[Sequence[str]]) -> bool:
        return all(self.answer(question, subject) == was for question, subject, was in dependencies)

    def summary(self, path: str) -> Summary | None:
        if not (digest := self.answer("content", path)):
            return None
        kept = _summaries.get(path)
        source = kept.source if kept and kept.digest == digest else self.read(path)
        if source is None:
            return None
        parsed = self.parsed.get(path)
        return summary_of(path, source, parsed if parsed and parsed.source == source else None)

    def take_note(self, path: str, digest: str) -> None:
        """Saves reading a file that the caller has just read."""
        if path in self.files.in_folder(folder_of(path)):
            self._answers["content", path] = digest

    def _content(self, path: str) -> str:
        source = self.read(path) if path in self.files.in_folder(folder_of(path)) else None
        return "" if source is None else digest_of(source)

    def _ending_with(self, tail: str) -> str:
        """The files such as `shop/Cart.java`, under any source root."""
        name = tail.rpartition("/")[2].removesuffix(".java")
        if name not in self._by_tail:  # a thousand packages may each have a `Utils`
            by_tail = self._by_tail[name] = {}
            for path in self.files.named(name):
                steps = path.split("/")
                for at in range(len(steps)):
                    by_tail.setdefault("/".join(steps[at:]), []).append(path)
        return "\0".join(self._by_tail[name].get(tail, ()))

    def _host(self, folder_and_name: str) -> str:
        """The file that declares a type without being named after it."""
        folder = folder_of(folder_and_name)
        if folder not in self._declared:
            paths = self.files.in_folder(folder)
            self._declared[folder] = {
                folder + name.decode(): path
                for path in sorted(paths if len(paths) <= _MAX_FILES_SCANNED else (), reverse=True)
                for name in _UNINDENTED_TYPE.findall(b"\n" + (self.read(path) or b""))
            }
        return self._declared[folder].get(folder_and_name, "")


_QUESTIONS = {"content": Project._content, "ending": Project._ending_with, "host": Project._host}


def summary_of(path: str, source: bytes, parsed: JavaFile | None = None) -> Summary:
    summary = _summaries.pop(path, None)
    if summary is None or summary.source != source:
        from namelint.java.methods import JavaFile
        from namelint.java.syntax import parse_tree
        from namelint.project.summarise import summarise

        root = parsed.root if parsed else parse_tree(source)
        if root.has_error and not parsed:
            parsed = JavaFile(source)
        summary = summarise(path, source, parsed.root if parsed else root)
        summary.is_damaged = bool(parsed and parsed.error_line)
    _summaries[path] = summary
    if len(_summaries) > KEPT_FILES:
        del _summaries[next(iter(_summaries))]
    return summary
