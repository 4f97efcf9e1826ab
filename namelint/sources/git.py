"""Asks git what changed. Nothing is checked out or written, and user settings are neutralised."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from subprocess import PIPE
from typing import Any, NamedTuple

from propcache.api import cached_property

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.sources.text import MAX_FILE_BYTES, normalise, read_source, refuse_oversized

os.environ.setdefault("GIT_PYTHON_REFRESH", "quiet")  # or a missing git fails the import
import git

_DIFF = "diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "-M"
_SETTINGS = "-c", "diff.orderFile=/dev/null"  # newer GitPython refuses the option for this
_RAW = "--raw", "-z", "--no-abbrev", "--ignore-submodules=none"
# GitPython takes `--text` for `--textconv`, which it refuses.
_HUNKS = ("-a", "-U0", "--inter-hunk-context=0", "--diff-algorithm=myers")
_HUNK_HEADER = re.compile(rb"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.M)
_MERGED_HEAD = re.compile(r"GITHEAD_([0-9a-fA-F]{40,64})")
_SUBMODULE_MODE = "160000"
_ENVIRONMENT = {"GIT_DIFF_OPTS": "", "GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "0"}


class Change(NamedTuple):
    path: str  # from the repository's root
    old_path: str
    old_blob: str | None  # None for a new file
    new_blob: str | None  # None for the working tree's file
    is_deleted: bool = False
    is_unmerged: bool = False
    is_submodule: bool = False


class Blobs:
    """Reads objects through one git process. GitPython's own reader knows only SHA-1."""

    def __init__(self, repository: git.Git) -> None:
        self._git = repository
        self._process: Any = None

    def source(self, name: str) -> bytes:
        if self._process is None:
            self._process = self._git.cat_file("--batch", istream=PIPE, as_process=True)
        self._process.stdin.write(os.fsencode(name) + b"\n")
        self._process.stdin.flush()
        header = self._process.stdout.readline().split()
        if header[1:2] != [b"blob"]:
            self.close()
            raise UnreadableSourceError(f"git has no file {name}")
        if (size := int(header[2])) > MAX_FILE_BYTES:
            self.close()  # rather than read it all
            refuse_oversized(size)
        return normalise(self._process.stdout.read(size + 1)[:size])

    def close(self) -> None:
        self._process = None  # GitPython ends a process that is let go


class Repository:
    """The repository around the working folder. Git runs there, as a hook's variables expect."""

    def __init__(self) -> None:
        self._git = git.Git(Path.cwd())
        self._blobs = Blobs(self._git)
        answer = self.ask("rev-parse", "--git-path", "MERGE_HEAD", "--show-toplevel")
        merge_head, _, root = answer.partition("\n")
        self.root = Path(root).resolve()
        self.merging = Path(merge_head).read_text().split() if Path(merge_head).is_file() else []
        # A clean merge runs its hook before it writes that file, and names its heads like this.
        self.merging += [match[1] for name in os.environ if (match := _MERGED_HEAD.fullmatch(name))]

    def close(self) -> None:
        self._blobs.close()

    def run(self, *arguments: str) -> tuple[int, bytes, str]:
        try:
            status, output, errors = self._git.execute(
                [self._git.GIT_PYTHON_GIT_EXECUTABLE or "git", *_SETTINGS, *arguments],
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
                env=_ENVIRONMENT,
            )
        except git.GitCommandNotFound as error:
            raise NamelintError("--diff and --staged need git, which is not on PATH") from error
        return status, output, errors

    def ask(self, *arguments: str) -> str:
        status, output, errors = self.run(*arguments)
        if status:
            raise NamelintError(f"git {arguments[0]} failed: {' '.join(errors.split())}")
        return os.fsdecode(output)

    def commit(self, name: str) -> str | None:
        arguments = "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"
        status, output, _ = self.run(*arguments)
        return None if status else output.decode()

    def empty_tree(self) -> str:
        return self.ask("hash-object", "-t", "tree", os.devnull)

    def merge_base(self, ref: str, *tips: str) -> str:
        commit = self.commit(ref) or self.commit(f"origin/{ref}")
        if commit is None:
            branch = ref.removeprefix("origin/")
            raise NamelintError(
                f"cannot find the base `{ref}`; fetch it with `git fetch origin"
                f" {branch}:refs/remotes/origin/{branch}`, or a shallow clone's history with"
                " `git fetch --unshallow`"
            )
        status, output, _ = self.run("merge-base", commit, *tips)
        if status:
            raise NamelintError(
                f"`{ref}` shares no history with this commit; in a shallow clone, run"
                " `git fetch --unshallow` (for actions/checkout, set `fetch-depth: 0`)"
            )
        return output.decode()

    def published_ancestors(self, tip: str) -> tuple[str, ...]:
        """The newest commits in the history of `tip` that a remote is known to have."""
        listed = self.ask("rev-list", "--boundary", tip, "--not", "--remotes", "--").split()
        if boundary := [commit[1:] for commit in listed if commit.startswith("-")]:
            return tuple(self.ask("merge-base", "--independent", *boundary).split())
        return () if listed else (tip,)

    def blob(self, name: str) -> bytes:
        return self._blobs.source(name)


@dataclass
class Comparison:
    """Two states of a repository. The new one is a commit, the index or the working tree."""

    repository: Repository
    base: str | None  # None is HEAD, or nothing before the first commit
    tip: str | None = None  # None is the working tree, and "--cached" the index
    other_parents: tuple[str, ...] = ()  # during a merge, what they hold is not new either

    @classmethod
    def staged(cls, repository: Repository) -> "Comparison":
        return cls(repository, None, "--cached", tuple(repository.merging))

    @classmethod
    def since(cls, repository: Repository, ref: str) -> "Comparison":
        if repository.commit("HEAD"):
            return cls(repository, repository.merge_base(ref, "HEAD", *repository.merging))
        branch = repository.ask("symbolic-ref", "--short", "HEAD")
        is_unborn = ref in ("HEAD", "@", branch)
        return cls(repository, repository.empty_tree() if is_unborn else repository.merge_base(ref))

    @classmethod
    def between(cls, repository: Repository, start: str, end: str) -> "Comparison":
        tip = repository.merge_base(end, end)
        status, base, _ = repository.run("merge-base", "--end-of-options", start, tip)
        return cls(
            repository, repository.merge_base(start, start) if status else base.decode(), tip
        )

    @classmethod
    def pushed(cls, repository: Repository, start: str, end: str) -> "Comparison":
        """After a merge or rebase, the range also holds other people's published work."""
        whole = cls.between(repository, start, end)
        published = repository.published_ancestors(whole.tip or end)
        return replace(whole, other_parents=tuple(c for c in published if c != whole.base))

    def _range(self, base: str | None) -> list[str]:
        return [side for side in (base, self.tip) if side]

    @cached_property
    def changes(self) -> list[Change]:
        """Of Java files, in the whole repository: a pathspec would turn renames into additions."""
        changes = {path: each for path, each in self._own.items() if not each.is_submodule}
        if self.tip is None:
            listing = "ls-files", "-z", "--others", "--exclude-standard", "--full-name", ":/*.java"
            for path in filter(None, self.repository.ask(*listing).split("\0")):
                # After `git rm --cached`, a file is both deleted and untracked.
                old_blob = changes[path].old_blob if path in changes else None
                if not (self.repository.root / path).is_symlink():
                    changes[path] = Change(path, path, old_blob, None)
        return list(changes.values())

    @cached_property
    def submodules(self) -> list[str]:
        """Those that are at another commit than in any parent, or have edits of their own."""
        changed = (path for path, change in self._own.items() if change.is_submodule)
        return [path for path in changed if all(path in merged for merged in self._merged)]

    @cached_property
    def _own(self) -> dict[str, Change]:
        return self._changes_from(self.base)

    @cached_property
    def _merged(self) -> list[dict[str, Change]]:
        return [self._changes_from(parent) for parent in self.other_parents]

    def _changes_from(self, base: str | None) -> dict[str, Change]:
        raw = self.repository.ask(*_DIFF, *_RAW, *self._range(base), "--")
        fields, changes = iter(raw.split("\0")[:-1]), {}
        for header in fields:
            old_mode, new_mode, old_blob, new_blob, status = header[1:].split()
            old_path = next(fields)
            path = next(fields) if status[0] in "RC" else old_path
            is_file = new_mode.startswith("100") or status in "DU"
            if new_mode == _SUBMODULE_MODE and status != "R100":
                changes[path] = Change(path, old_path, None, None, is_submodule=True)
            elif path.endswith(".java") and is_file:
                changes[path] = Change(
                    path,
                    old_path,
                    old_blob if old_mode.startswith("100") and old_path.endswith(".java") else None,
                    new_blob if self.tip else None,
                    status == "D",
                    status == "U" and self.tip is not None,
                )
        return changes

    def new_source(self, change: Change) -> bytes:
        if change.is_unmerged:
            raise UnreadableSourceError("has an unresolved merge conflict")
        if change.new_blob:
            return self.repository.blob(change.new_blob)
        return read_source(self.repository.root / change.path)

    def old_sources(self, change: Change) -> tuple[bytes, ...]:
        """One for each parent; empty where the file was absent or not text."""
        blobs = [change.old_blob]
        for merged in self._merged:
            blobs.append(merged[change.path].old_blob if change.path in merged else change.new_blob)
        return tuple(map(self._old_source, blobs))

    def _old_source(self, blob: str | None) -> bytes:
        try:
            return self.repository.blob(blob) if blob else b""
        except UnreadableSourceError:
            return b""

    def added_lines(self, change: Change) -> list[range]:
        """The lines that a review shows as added or edited."""
        paths = [f":(top,literal){path}" for path in (change.old_path, change.path)]
        patch = self.repository.ask(*_DIFF, *_HUNKS, *self._range(self.base), "--", *paths)
        hunks = _HUNK_HEADER.findall(os.fsencode(patch))
        return [range(int(start), int(start) + int(count or 1)) for start, count in hunks]


def withheld_paths(root: Path) -> Iterator[str]:
    """The Java files that a sparse checkout leaves out, and the submodules that are absent."""
    try:
        listing = git.Git(root).ls_files("-z", "-t", "--stage", stdout_as_string=False)
    except git.GitError:  # so nothing is known to be complete
        yield "."
        return
    for row in os.fsdecode(listing).split("\0")[:-1]:
        header, _, path = row.partition("\t")
        tag, mode = header.split()[:2]
        if mode == _SUBMODULE_MODE:
            is_present = (root / path / ".git").exists()
            inside = withheld_paths(root / path) if is_present else ["."]
            yield from (Path(path, inner).as_posix() for inner in inside)
        elif tag == "S" and path.endswith(".java"):
            yield path
