"""Mines git histories for methods whose name or body a maintainer had to correct."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from tempfile import TemporaryFile
from typing import NamedTuple

import git

from namelint.errors import UnreadableSourceError
from namelint.java.changes import unmatched
from namelint.java.methods import JavaFile, Method
from namelint.java.words import differing_words
from namelint.meaning.profile import Outline, Profile
from namelint.meaning.stems import stems_in, stems_of
from namelint.project.index import Project
from namelint.sources.git import Blobs
from namelint.training.repositories import Repository, is_production

_MAX_COMMITS = 12_000
_MAX_FILES = 8
_MAX_GROWTH = 160  # bytes
_MAX_LINES = 14
_MAX_TOKENS = 200
_CHANGE = re.compile(r"^:\d+ \d+ (\w+) (\w+) M\t(.+\.java)$", re.M)
_NEARBY = 30  # lines
_PIECE = re.compile(r"\w+|[!=]=|!")
_DECLARATION = re.compile(rb"\s*+(?!return |new |else |throw )[\w@<][\w@<>\[\],.? ]* (\w+) ?\(")
_FLIPS = frozenset({"!", "==", "!=", "true", "false"})


class Fix(NamedTuple):
    """A candidate: it is a label only once it has been read."""

    bad_commit: str
    fix_commit: str
    path: str
    bad: Method
    fixed: Method


class _Edit(NamedTuple):
    commit: str
    parent: str
    old_blob: str
    new_blob: str
    path: str


def mine(repository: Repository) -> Iterator[Fix]:
    with repository.open() as repo, closing(Blobs(repo)) as blobs:
        for edit in _of_like_size(repo, list(_edits(repo, repository.commit))):
            with suppress(UnreadableSourceError):
                old, new = blobs.source(edit.old_blob), blobs.source(edit.new_blob)
                if _is_worth_parsing(old, new):
                    for bad, fixed in _corrections(JavaFile(old), JavaFile(new)):
                        yield Fix(edit.parent, edit.commit, edit.path, bad, fixed)


def _edits(repo: git.Git, last: str | None) -> Iterator[_Edit]:
    log = repo.log(
        last, "--no-merges", "--raw", "--no-abbrev", "--no-renames",
        f"--max-count={_MAX_COMMITS}", "--format=%x00%H %P",
    )  # fmt: skip
    for entry in log.split("\0")[1:]:
        commit, _, parent = entry.partition("\n")[0].partition(" ")
        changes = [change for change in _CHANGE.findall(entry) if is_production(change[2])]
        if len(changes) <= _MAX_FILES:
            yield from (_Edit(commit, parent, *change) for change in changes)


def _of_like_size(repo: git.Git, edits: list[_Edit]) -> Iterator[_Edit]:
    """Git knows a file's size without unpacking it."""
    with TemporaryFile("w+") as names:
        names.writelines(f"{edit.old_blob}\n{edit.new_blob}\n" for edit in edits)
        names.seek(0)
        sizes = repo.cat_file("--batch-check=%(objectsize)", istream=names).splitlines()
    for edit, old, new in zip(edits, sizes[::2], sizes[1::2], strict=True):
        if old.isdigit() and new.isdigit() and abs(int(old) - int(new)) <= _MAX_GROWTH:
            yield edit


def _is_worth_parsing(old: bytes, new: bytes) -> bool:
    """A cheap guess from the lines alone at what `_is_promising` will say."""
    before, after = old.split(b"\n"), new.split(b"\n")
    gone, come = set(before).difference(after), set(after).difference(before)
    if max(len(gone), len(come)) > _MAX_LINES:
        return False
    if len(before) == len(after):
        pairs = [(at, line) for at, line in enumerate(after) if line != before[at]]
    else:
        pairs = [(before.index(line), other) for line in gone for other in come]
    return any(_touches_the_name(before, *pair) for pair in pairs[: 4 * _MAX_LINES])


def _touches_the_name(lines: list[bytes], at: int, edited: bytes) -> bool:
    if edited.lstrip().startswith((b"*", b"/", b"import")):
        return False
    old, new = (set(_PIECE.findall(line.decode())) for line in (lines[at], edited))
    if not 0 < len(old ^ new) <= 4:
        return False
    for above in range(at, max(at - _NEARBY, -1), -1):
        if declared := _DECLARATION.match(lines[above]):
            name, come = declared[1].decode(), stems_in(new - old) - stems_in(old - new)
            if above == at and name not in new:
                body = b" ".join(lines[at + 1 : at + _NEARBY // 2]).decode().lower()
                return any(word in body for word in come)
            return bool(come & stems_of(name)) or (old ^ new <= _FLIPS and at - above < 6)
    return False


def _corrections(old: JavaFile, new: JavaFile) -> Iterator[tuple[Method, Method]]:
    added, removed = unmatched(new.methods, old.methods)
    if not removed or len(removed) > 8:
        return
    profiles = Outline(Project.of_sources({}).view("", old)).profiles
    for bad in (profile for profile in profiles if profile.method in removed):
        for fixed in added:
            if len(bad.tokens) <= _MAX_TOKENS and _is_promising(bad, fixed):
                yield bad.method, fixed
                break


def _is_promising(bad: Profile, fixed: Method) -> bool:
    """A small change that brings the name and the body closer."""
    if bad.method.signature == fixed.signature:
        before, after = Counter(bad.tokens), Counter(fixed.tokens)
        gone, come = before - after, after - before
        if not 0 < (gone + come).total() <= 6 or abs(gone.total() - come.total()) > 2:
            return False
        if (gone + come).keys() <= _FLIPS:
            return 3 < len(bad.tokens) < 40
        if any(_was_renamed(token, bad, fixed) for token in gone):
            return False
        return bool(gone and (stems_in(come) - stems_in(gone)) & bad.name_stems)
    if bad.tokens != fixed.tokens or bad.method.parameter_types != fixed.parameter_types:
        return False
    old, new = differing_words(bad.method.words, fixed.words)
    return bool(stems_in(old) & bad.missing and stems_in(new) & bad.body_stems)


def _was_renamed(token: str, bad: Profile, fixed: Method) -> bool:
    """Whether the declaration went with the use, as in a refactoring."""
    if token in bad.parameters or token in bad.body.locals:
        return token not in fixed.tokens and token not in [p.name for p in fixed.parameters]
    before, after = ({*m.scope.fields, *m.scope.overloads} for m in (bad.method, fixed))
    is_import = token[0].isupper() and not token.isupper()
    return token in before - after or (is_import and token.encode() not in fixed.scope.file.source)
