"""Replays repositories' last commits through `check --diff`, each against its parent.

python benchmarks/replay.py CLONE... [--commits 200]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from namelint.errors import UnreadableSourceError
from namelint.java.methods import JavaFile
from namelint.sources.text import normalise


def git(folder: Path, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", folder, *arguments], capture_output=True).stdout


def is_unchanged(folder: Path, finding: dict[str, Any]) -> bool:
    """A second opinion: whether the parent commit has this very method in this very file."""
    try:
        old, new = (
            JavaFile(normalise(git(folder, "show", f"{commit}:{finding['path']}"))).methods
            for commit in ("HEAD^", "HEAD")
        )
    except UnreadableSourceError:
        return False
    (method,) = (m for m in new if (m.line, m.name) == (finding["line"], finding["name"]))
    return any((m.signature, m.tokens) == (method.signature, method.tokens) for m in old)


def replay(clone: Path, commits: int) -> str:
    flagged = failed = outside = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        git(folder, "clone", "--shared", "--no-checkout", str(clone.resolve()), ".")
        git(folder, "sparse-checkout", "set", "--no-cone", "*.java")
        listing = git(
            folder, "rev-list", "--first-parent", "--min-parents=1", f"-{commits}", "HEAD"
        )
        history = listing.decode().split()
        for commit in history:
            git(folder, "checkout", "--force", "--detach", commit)
            command = "-m", "namelint", "check", "--diff", "HEAD^", "--output-format", "json"
            done = subprocess.run([sys.executable, *command], cwd=folder, capture_output=True)
            if done.returncode not in (0, 1):
                failed += 1
                print(commit, done.stderr.decode(), file=sys.stderr)
                continue
            findings = json.loads(done.stdout)["findings"]
            flagged += bool(findings)
            outside += sum(is_unchanged(folder, finding) for finding in findings)
            for finding in findings:
                print(commit[:10], finding["path"], finding["message"], file=sys.stderr)
    return f"| {clone} | {len(history)} | {flagged} | {outside} | {failed} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=Path)
    parser.add_argument("--commits", type=int, default=200)
    options = parser.parse_args()
    print("| Repository | Commits | With findings | Findings on unchanged methods | Failed |")
    for clone in options.clones:
        print(replay(clone, options.commits), flush=True)


if __name__ == "__main__":
    main()
