"""Finds the commit that a workflow's event changed the repository from, fetching it if need be."""

from typing import Any

from namelint.errors import NamelintError
from namelint.sources.git import Repository


def find_base(repository: Repository, name: str, event: dict[str, Any], sha: str) -> str | None:
    """None where the event has no earlier state, so that everything is to be checked."""
    if name == "pull_request":
        # HEAD is a merge into the base as it is now, whereas the event's `base.sha` can be stale.
        header = repository.ask("cat-file", "commit", "HEAD").partition("\n\n")[0]
        parents = [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]
        head = repository.commit("HEAD")
        if head == sha and len(parents) == 2 and head != event["pull_request"]["head"]["sha"]:
            return _required(repository, parents[0])
        return _fork_point(repository, event["pull_request"]["base"]["ref"])
    if name == "merge_group":
        return _required(repository, event["merge_group"]["base_sha"])
    if name != "push":
        return None
    before: str | None = event["before"] if event["before"].strip("0") else None
    default_branch = event["repository"]["default_branch"]
    if event["ref"] == f"refs/heads/{default_branch}":
        return before if before and _obtain(repository, before) else None
    if before and not event.get("forced") and _obtain(repository, before):
        return before
    return _fork_point(repository, default_branch)


def taken_from_default_branch(
    repository: Repository, name: str, event: dict[str, Any]
) -> tuple[str, ...]:
    """A push to another branch may have merged the default one, whose methods are not its work."""
    if name != "push":
        return ()
    branch = event["repository"]["default_branch"]
    if event["ref"] == f"refs/heads/{branch}":
        return ()
    remote = f"refs/remotes/origin/{branch}"
    if not repository.commit(remote):
        depth = ["--depth=1"] * _is_shallow(repository)
        repository.run("fetch", "--no-tags", *depth, "origin", f"+refs/heads/{branch}:{remote}")
    # Without the history between them, the branch's tip stands in for the merge base.
    status, shared, _ = repository.run("merge-base", remote, "HEAD")
    commit = repository.commit(remote) if status else shared.decode()
    return (commit,) if commit else ()


def _is_shallow(repository: Repository) -> bool:
    return repository.ask("rev-parse", "--is-shallow-repository") == "true"


def _obtain(repository: Repository, commit: str) -> bool:
    if not repository.commit(commit):
        depth = ["--depth=1"] * _is_shallow(repository)
        repository.run("fetch", "--no-tags", *depth, "--end-of-options", "origin", commit)
    return bool(repository.commit(commit))


def _required(repository: Repository, commit: str) -> str:
    if not _obtain(repository, commit):
        raise NamelintError(
            f"cannot fetch the base commit {commit}; give actions/checkout `fetch-depth: 0`"
        )
    return commit


def _fork_point(repository: Repository, branch: str) -> str:
    """With part of the history, git may take an older ancestor for the merge base."""
    remote = f"refs/remotes/origin/{branch}"
    if (is_shallow := _is_shallow(repository)) or not repository.commit(remote):
        whole = ["--unshallow"] * is_shallow
        repository.run("fetch", "--no-tags", *whole, "origin", f"+refs/heads/{branch}:{remote}")
    if not repository.commit(remote) or _is_shallow(repository):
        raise NamelintError(
            f"cannot fetch the history of `{branch}`; give actions/checkout `fetch-depth: 0`"
        )
    return repository.merge_base(remote, "HEAD")
