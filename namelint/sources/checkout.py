"""Keeps a checkout's links and settings, which any pull request can write, from leading outside."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from namelint.errors import NamelintError

_Answer = TypeVar("_Answer")


def holds(folder: Path | str, name: str) -> bool:
    """A run asks this of every folder, for which a `Path` and its exception are too slow."""
    return os.access(f"{os.fspath(folder).rstrip(os.sep)}{os.sep}{name}", os.F_OK)


def above(folder: str) -> str:
    """The top of a file system is above itself."""
    return os.path.dirname(folder)  # noqa: PTH120 (a Path a folder is slow in bulk)


def first_answer(
    folder: str, ask: Callable[[str], _Answer | None], known: dict[str, _Answer]
) -> _Answer:
    """From an absolute folder upwards. `ask` must answer at the top; `known` keeps the answers."""
    way = []
    while (answer := known.get(folder)) is None:
        way.append(folder)
        if (answer := ask(folder)) is not None:
            break
        folder = above(folder)
    known.update(dict.fromkeys(way, answer))
    return answer


def repository_root(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if holds(up, ".git")), None)


def is_submodule(root: Path) -> bool:
    """Of a repository's root. A linked worktree's `.git` is a file too, but points elsewhere."""
    pointer = root / ".git"
    return pointer.is_file() and b"/modules/" in pointer.read_bytes().split(b"/worktrees/")[-1]


def is_in_checkout(path: Path, root: Path) -> bool:
    """Whether it leads to the checkout's own files, of which git's are none."""
    target = Path(os.path.realpath(path))
    return target.is_relative_to(root) and ".git" not in target.relative_to(root).parts


def refuse_link_out(path: Path) -> None:
    """Outside a repository, the working folder counts as the checkout."""
    here, path = Path.cwd().resolve(), path.absolute()
    for link in filter(Path.is_symlink, (*reversed(path.parents), path)):
        folder = Path(os.path.realpath(link.parent))
        root = repository_root(folder) or here
        if folder.is_relative_to(root) and not is_in_checkout(link, root):
            raise NamelintError(
                f"{link} is a link that leads out of the checkout; if you mean"
                f" {os.path.realpath(path)}, name that"
            )
