"""Which of a project's files hold a word. One pass serves every rename of a run."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from namelint.project.files import Files, is_searched
from namelint.sources.settings import RULES
from namelint.sources.text import MAX_FILE_BYTES

_TO_SPACES = bytes(b if chr(b).isalnum() or b in b"_$" or b > 127 else 32 for b in range(256))
_ESCAPE = re.compile(rb"\\[bfnrst]")
_QUOTING = re.compile(rb'["#].*')
_SUPERTYPES = re.compile(rb"(?:extends|implements)\s[^{;]*")
# Prose, tables and pictures may tell of a method, but cannot call it.
_INERT = re.compile(
    r"\.(?:md|markdown|rst|adoc|patch|diff|orig|rej|bak|log|csv|tsv|svg|map)$|~$"
    r"|(?:^|/)(?:readme|change(?:s|log)|news|history)(?:\.\w+)?$"
    r"|^(?!(?:.*/)?src/)(?:.*/)?(?:docs?|apidocs|javadoc)/(?!.*\.java$)",
    re.IGNORECASE,
)
# A report or baseline names a rule early on; a patch may have any name.
_REPORT_OR_PATCH = re.compile("|".join([*RULES, "diff --git "]).encode())
_HEAD_BYTES = 8192
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Mentions:
    """May list a file that has since lost the word."""

    def __init__(self, files: Files, root: Path) -> None:
        self._java: dict[bytes, list[str]] = defaultdict(list)
        self._extending: dict[bytes, list[str]] = defaultdict(list)
        self._quoting: dict[bytes, list[str]] = defaultdict(list)
        self._resources: dict[bytes, str] = {}
        self._added: dict[str, int] = {}  # the hash of each Java file
        for path in files.paths():
            if (source := files.read(path)) is not None:
                self.add(path, source)
        for path in sorted(set(_files_below(root)) - set(self._added), reverse=True):
            if not _INERT.search(path):
                content = _resource(root / path).replace(b"$", b" ")  # a template's `$name`
                self._resources |= dict.fromkeys(_words(content), path)

    def add(self, path: str, source: bytes) -> None:
        if self._added.get(path) == hash(source):
            return
        self._added[path] = hash(source)
        for word in _words(source):
            self._java[word].append(path)
        for word in _words(b" ".join(_SUPERTYPES.findall(source))):
            self._extending[word].append(path)
        for word in _words(source if b'"""' in source else b" ".join(_QUOTING.findall(source))):
            self._quoting[word].append(path)

    def java_files(self, word: str) -> set[str]:
        return set(self._java.get(word.encode(), ()))

    def files_extending(self, type_name: str) -> set[str]:
        return set(self._extending.get(type_name.encode(), ()))

    def files_quoting(self, word: str) -> set[str]:
        """Those that may have it in a string, or in a link of a comment."""
        return set(self._quoting.get(word.encode(), ()))

    def resource(self, word: str) -> str | None:
        """A file that is not Java, or is Java that the project does not hold."""
        return self._resources.get(word.encode())


def _words(content: bytes) -> set[bytes]:
    return set(_ESCAPE.sub(b" ", content).translate(_TO_SPACES).split())


def _files_below(root: Path) -> Iterator[str]:
    for folder, inner, names in os.walk(root):
        inside = "".join(f"{step}/" for step in Path(folder).relative_to(root).parts)
        is_source = "/src/" in f"/{inside}"  # where even generated code is kept, and not made anew
        inner[:] = [
            name
            for name in inner
            if is_searched(f"{inside}{name}/src/")
            or (is_source and name[0] != "." and name != "node_modules")
        ]
        if is_source or is_searched(inside):
            yield from (inside + name for name in names)


def _resource(file: Path) -> bytes:
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES:
            with file.open("rb") as stream:
                head = stream.read(_HEAD_BYTES)
                if head.startswith(_UTF16_MARKS):
                    return (head + stream.read()).decode("utf-16", "replace").encode()
                if b"\0" not in head and not _REPORT_OR_PATCH.search(head):
                    return head + stream.read()
    return b""
