"""Times every interface as a whole process, beside PMD's LinguisticNaming, in one run.

    python benchmarks/speed.py TREE --pmd PATH/TO/pmd [--only NAME]...

TREE is a folder of production Java. It is copied into a scratch git repository. The `namelint`
that is timed is the one installed beside this Python.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir
from pathlib import Path

import psutil

from namelint.report import FORMATS

Command = Sequence[str]
NAMELINT = str(Path(sys.executable).with_name("namelint"))
UNCACHED = NAMELINT, "check", "--no-cache"
SINGLE_FILES = 15
HOOK = """repos:
- repo: local
  hooks:
  - {id: namelint, name: namelint, entry: '%s hook', language: system, types: [java],
     require_serial: true}
"""


def seconds(command: Command) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode not in (
        0,
        1,
        4,
        5,
    ):  # PMD: 4 for findings, 5 for a file that it cannot parse
        sys.exit(f"{command} exited {done.returncode}: {done.stderr[-400:]!r}")
    return time.perf_counter() - start


def git(*arguments: str) -> None:
    identity = "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"
    subprocess.run(
        ["git", "-c", "gc.auto=0", *identity, *arguments], check=True, stdout=subprocess.DEVNULL
    )


def edit(file: Path) -> None:
    """Adds a statement to the first method that returns something."""
    file.write_bytes(file.read_bytes().replace(b"  return ", b"  touch(); return ", 1))


class Bench:
    def __init__(self, pmd: str, repeats: int) -> None:
        rule = "category/java/codestyle.xml/LinguisticNaming"
        self.pmd = pmd, "check", "--no-cache", "--no-progress", "-R", rule, "-d"
        self.repeats = repeats
        self.files = sorted(Path("src").rglob("*.java"))
        editable = [file for file in self.files if b"  return " in file.read_bytes()]
        self.editable = random.Random(0).sample(editable, len(editable))
        self._trees: dict[str, float] = {}

    def median(self, command: Command, before: Callable[[], None] = lambda: None) -> float:
        times = []
        for _ in range(self.repeats):
            before()
            times.append(seconds(command))
        return statistics.median(times)

    def tree_time(self, tool: str) -> float:
        if tool not in self._trees:
            self._trees[tool] = self.median([*(self.pmd if tool == "PMD" else UNCACHED), "src"])
        return self._trees[tool]

    def file(self) -> Iterator[str]:
        files = [str(file) for file in self.editable[:SINGLE_FILES]]
        pairs = [(seconds([*UNCACHED, file]), seconds([*self.pmd, file])) for file in files]
        ours, theirs = zip(*pairs, strict=True)
        yield against(
            f"one file, mean of {len(files)}", statistics.mean(ours), statistics.mean(theirs)
        )
        faulty = str(Path(__file__).resolve().parent.parent / "examples/Cart.java")
        pair = self.median([*UNCACHED, faulty]), self.median([*self.pmd, faulty])
        yield against("one file with findings, which loads the network", *pair)
        program = "import sys; from namelint.check import check; check(sys.argv[1], cache=False)"
        api = statistics.mean(seconds([sys.executable, "-c", program, file]) for file in files)
        yield against("one file, Python API", api, statistics.mean(theirs))
        for command in ("suggest", "embed"):
            taken = statistics.mean(seconds([NAMELINT, command, file]) for file in files)
            yield against(f"one file, {command}", taken, statistics.mean(theirs))

    def tree(self) -> Iterator[str]:
        theirs = self.tree_time("PMD")
        yield against(f"{len(self.files):,} files", self.tree_time("namelint"), theirs)
        seconds([NAMELINT, "check", "src"])
        cached = self.median([NAMELINT, "check", "src"], lambda: edit(self.editable.pop()))
        yield against("the same from the cache, one edited", cached, theirs)
        git("commit", "-qam", "edits")

    def formats(self) -> Iterator[str]:
        seconds([NAMELINT, "check", "src"])
        for name in FORMATS:
            taken = self.median([NAMELINT, "check", "src", "--output-format", name])
            yield against(f"from the cache, as {name}", taken, self.tree_time("PMD"))

    def commit(self) -> Iterator[str]:
        Path(".pre-commit-config.yaml").write_text(HOOK % NAMELINT)
        git("add", ".pre-commit-config.yaml")
        times = []
        for _ in range(SINGLE_FILES):
            files = [self.editable.pop() for _ in range(3)]
            for file in files:
                edit(file)
            git("add", *map(str, files))
            bare = statistics.mean(seconds([*UNCACHED, str(file)]) for file in files)
            # Just edited, so the cache misses.
            alone = statistics.mean(seconds([NAMELINT, "check", str(file)]) for file in files)
            hook = seconds([sys.executable, "-m", "pre_commit", "run"])
            times.append((bare, alone, seconds([NAMELINT, "check", "--staged"]), hook))
            git("commit", "-qm", "three files")
        bare, alone, staged, hook = map(statistics.mean, zip(*times, strict=True))
        branch = self.median([*UNCACHED, "--diff", f"HEAD~{SINGLE_FILES}"])
        yield against("a staged commit of three files", staged, alone, "one file alone")
        yield against("the same", staged, bare, "one file with --no-cache")
        yield against("the same through pre-commit", hook, alone, "one file alone")
        yield against(
            f"a pull request of {3 * SINGLE_FILES} files", branch, alone, "one file alone"
        )

    def model(self) -> Iterator[str]:
        for command in ("suggest", "embed"):
            taken = seconds([NAMELINT, command, "src"])
            yield against(f"{len(self.files):,} files, {command}", taken, self.tree_time("PMD"))

    def scale(self) -> Iterator[str]:
        for copy in range(10):
            shutil.copytree("src", f"../tenfold/copy{copy}", copy_function=os.link)
        start, peak = time.perf_counter(), 0
        quiet = subprocess.DEVNULL
        process = psutil.Popen([*UNCACHED, "../tenfold"], stdout=quiet, stderr=quiet)
        while process.poll() is None:
            try:
                family = [process, *process.children()]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            except psutil.Error:
                continue
            time.sleep(0.1)
        what = f"{10 * len(self.files):,} files, {peak / 1e6:.0f} MB in all processes"
        yield against(what, time.perf_counter() - start, self.tree_time("namelint"), "the tree")


def against(what: str, ours: float, other: float, other_name: str = "PMD") -> str:
    ratio = (
        f"{other / ours:.1f} times as fast"
        if other_name == "PMD"
        else f"{ours / other:.2f} times as long"
    )
    return f"| {what} | {ours:.2f} s | {other_name}: {other:.2f} s | {ratio} |"


def main() -> None:
    parts = "file", "tree", "formats", "commit", "model", "scale"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--pmd", required=True)
    parser.add_argument("--only", action="append", choices=parts)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NAMELINT_CACHE_DIR"] = str(Path(scratch, "cache"))
        shutil.copytree(
            options.tree, Path(scratch, "repo/src"), ignore=shutil.ignore_patterns(".git")
        )
        with chdir(Path(scratch, "repo")):
            git("init", "-q")
            git("add", "-A")
            git("commit", "-qm", "start")
            bench = Bench(options.pmd, options.repeats)
            for part in options.only or parts:
                for line in getattr(bench, part)():
                    print(line, flush=True)


if __name__ == "__main__":
    main()
