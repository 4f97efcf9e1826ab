"""Times every interface as a whole process, beside PMD's LinguisticNaming, in one run.

    python benchmarks/speed.py TREE --pmd PATH/TO/pmd [--only NAME]...

TREE is a folder of Java, with its tests. It is copied into two scratch git repositories, one of
them without the tests. The `namelint` that is timed is the one installed beside this Python.
"""

import argparse
import json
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
from namelint.sources.kinds import is_test

Command = Sequence[str]
NAMELINT = str(Path(sys.executable).with_name("namelint"))
UNCACHED = NAMELINT, "check", "--no-cache"
SINGLE_FILES = 15
TREES = PRODUCTION, WITH_TESTS = "production", "with-tests"
HOOK = """repos:
- repo: local
  hooks:
  - {id: namelint, name: namelint, entry: '%s hook', language: system, types: [java],
     require_serial: true}
"""


def seconds(command: Command) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    # PMD: 4 for findings, 5 for a file that it cannot parse.
    if done.returncode not in (0, 1, 4, 5):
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


def make_repository(tree: Path, name: str) -> None:
    for file in java_files(tree):
        if name == WITH_TESTS or not is_test(file.relative_to(tree).as_posix()):
            copy = Path(name, "src", file.relative_to(tree))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    with chdir(name):
        git("init", "-q")
        git("add", "-A")
        git("commit", "-qm", "start")


def java_files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*.java")))


class Bench:
    """Works in the production repository, unless it says otherwise."""

    def __init__(self, pmd: str, repeats: int) -> None:
        rule = "category/java/codestyle.xml/LinguisticNaming"
        self.pmd = pmd, "check", "--no-cache", "--no-progress", "-R", rule, "-d"
        self.repeats = repeats
        self.files = java_files(Path("src"))
        editable = [file for file in self.files if b"  return " in file.read_bytes()]
        self.editable = random.Random(0).sample(editable, len(editable))
        self._trees: dict[tuple[str, str], float] = {}

    def median(self, command: Command, before: Callable[[], None] = lambda: None) -> float:
        times = []
        for _ in range(self.repeats):
            before()
            times.append(seconds(command))
        return statistics.median(times)

    def tree_time(self, tool: str, tree: str = PRODUCTION) -> float:
        """The tools take turns, so that a change in the machine's load falls on both."""
        if (tool, tree) not in self._trees:
            with chdir(f"../{tree}"):
                pairs = [self.both("src") for _ in range(self.repeats)]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            self._trees |= {("namelint", tree): ours, ("PMD", tree): theirs}
        return self._trees[tool, tree]

    def both(self, path: str) -> tuple[float, float]:
        return seconds([*UNCACHED, path]), seconds([*self.pmd, path])

    def file(self) -> Iterator[str]:
        files = [str(file) for file in self.editable[:SINGLE_FILES]]
        ours, theirs = zip(*map(self.both, files), strict=True)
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

    def finding(self) -> Iterator[str]:
        command = NAMELINT, "check", "src", "--output-format", "json"
        findings = json.loads(subprocess.run(command, capture_output=True).stdout)["findings"]
        files = sorted({finding["path"] for finding in findings})
        if files := random.Random(0).sample(files, min(len(files), SINGLE_FILES)):
            with chdir(f"../{WITH_TESTS}"):
                ours, theirs = map(statistics.mean, zip(*map(self.both, files), strict=True))
            what = f"one file with a finding, in its repository, mean of {len(files)}"
            yield against(what, ours, theirs)

    def tree(self) -> Iterator[str]:
        for tree in TREES:
            theirs = self.tree_time("PMD", tree)
            with chdir(f"../{tree}"):
                what = f"{len(java_files(Path('src'))):,} files, {tree}"
                seconds([NAMELINT, "check", "src"])
                cached = self.median([NAMELINT, "check", "src"], lambda: edit(self.editable.pop()))
                git("commit", "-qam", "edits")
            yield against(what, self.tree_time("namelint", tree), theirs)
            yield against("the same from the cache, one edited", cached, theirs)

    def fix(self) -> Iterator[str]:
        for flags in ([], ["--unsafe-fixes"]):
            with chdir(f"../{WITH_TESTS}"):
                taken = self.median([*UNCACHED, "src", "--fix", "--dry-run", *flags])
            what = " ".join([f"{WITH_TESTS}, --fix --dry-run", *flags])
            yield against(what, taken, self.tree_time("PMD", WITH_TESTS))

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
        git("init", "-q", "../tenfold")  # one project, so its index is ten times as large too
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
    parts = "file", "finding", "tree", "fix", "formats", "commit", "model", "scale"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--pmd", required=True)
    parser.add_argument("--only", action="append", choices=parts)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    tree, pmd = options.tree.resolve(), shutil.which(options.pmd)
    if not pmd:
        parser.error(f"cannot run {options.pmd}")
    pmd = str(Path(pmd).absolute())
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["NAMELINT_CACHE_DIR"] = str(Path(scratch, "cache"))
        for name in TREES:
            make_repository(tree, name)
        with chdir(PRODUCTION):
            bench = Bench(pmd, options.repeats)
            for part in options.only or parts:
                for line in getattr(bench, part)():
                    print(line, flush=True)


if __name__ == "__main__":
    main()
