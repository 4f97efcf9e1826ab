"""Mines git histories for methods whose name or body a maintainer had to correct."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from namelint.errors import UnreadableSourceError
from namelint.java.changes import unmatched
from namelint.java.methods import JavaFile, Method
from namelint.java.tokens import tokenise
from namelint.java.words import differing_words
from namelint.rules.outline import Outline, Profile, stems_in
from namelint.sources.git import Blobs
from namelint.training.repositories import Repository, is_production

_MAX_COMMITS = 8000
_MAX_FILES = 3
_MAX_LINES = 6
_MAX_TOKENS = 120
_CHANGE = re.compile(r"^:\d+ \d+ (\w+) (\w+) M\t(.+)$", re.M)


class Fix(NamedTuple):
    """A candidate: it is a label only once it has been read."""

    bad_commit: str
    fix_commit: str
    path: str
    bad: Method
    fixed: Method


def mine(repository: Repository) -> Iterator[Fix]:
    with repository.open() as repo, closing(Blobs(repo)) as blobs:
        log = repo.log(
            repository.commit, "--no-merges", "--raw", "--no-abbrev", "--no-renames",
            f"--max-count={_MAX_COMMITS}", "--format=%x00%H %P",
        )  # fmt: skip
        for entry in log.split("\0")[1:]:
            commits = entry.partition("\n")[0].split()
            changes = [change for change in _CHANGE.findall(entry) if is_production(change[2])]
            if len(commits) != 2 or len(changes) > _MAX_FILES:
                continue
            for *versions, path in changes:
                with suppress(UnreadableSourceError):
                    old, new = map(blobs.source, versions)
                    if _is_small_edit(old, new):
                        for bad, fixed in _corrections(JavaFile(old), JavaFile(new)):
                            yield Fix(commits[1], commits[0], path, bad, fixed)


def _is_small_edit(old: bytes, new: bytes) -> bool:
    """Cheap, so that few files need parsing: some lines were edited in place, and no more."""
    before, after = old.split(b"\n"), new.split(b"\n")
    if len(before) != len(after):
        return False
    edited = [line for line, other in zip(before, after, strict=True) if line != other]
    is_code = any(not line.lstrip().startswith((b"*", b"/", b"import")) for line in edited)
    return is_code and len(edited) <= _MAX_LINES


def _corrections(old: JavaFile, new: JavaFile) -> Iterator[tuple[Method, Method]]:
    added, removed = unmatched(new.methods, old.methods)
    if not removed or len(removed) > 8:
        return
    before = {profile.method: profile for profile in Outline(old).profiles}
    for bad in removed:
        for fixed in added:
            if len(bad.tokens) <= _MAX_TOKENS and _is_promising(before[bad], fixed):
                yield bad, fixed
                break


def _is_promising(bad: Profile, fixed: Method) -> bool:
    """A small change that brings the name and the body closer."""
    if bad.method.signature == fixed.signature:
        gone, come = differing_words(tuple(bad.tokens), tuple(fixed.tokens))
        if not 0 < len(gone + come) <= 6:
            return False
        is_flip = len(bad.tokens) < 25 and set(gone + come) <= set(tokenise("! == != true false"))
        return is_flip or bool((stems_in(come) - stems_in(gone)) & bad.name_stems)
    if bad.tokens != fixed.tokens or bad.method.parameter_types != fixed.parameter_types:
        return False
    gone, come = differing_words(bad.method.words, fixed.words)
    return bool(stems_in(gone) & bad.missing and stems_in(come) & bad.body_stems)
