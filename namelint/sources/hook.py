"""Works out what pre-commit wants checked, since it never says."""

import os
from collections.abc import Mapping, Sequence

from namelint.sources.git import Comparison, Repository
from namelint.sources.walk import relative


def comparison_for_hook(files: Sequence[str], environment: Mapping[str, str]) -> Comparison | None:
    """None asks for whole files."""
    repository = Repository()
    start, end = (environment.get(f"PRE_COMMIT_{side}_REF") for side in ("FROM", "TO"))
    if start and end:
        is_push = "PRE_COMMIT_REMOTE_NAME" in environment
        return (Comparison.pushed if is_push else Comparison.between)(repository, start, end)
    staged = Comparison.staged(repository)
    if "GIT_INDEX_FILE" in environment:  # git is making a commit
        return staged
    # A plain `pre-commit run` passes only staged files; `--all-files` and `--files` pass others.
    passed = {relative(os.path.realpath(file), repository.root) for file in files}
    return staged if passed <= {change.path for change in staged.changes} else None
