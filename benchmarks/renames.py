"""Misspells method names in a copy of each source folder, and has `--fix --unsafe-fixes` mend them.

python benchmarks/renames.py FOLDER... [--names N] [--seed N]

Each folder must compile with `javac` alone. Planting uses no name resolution of namelint's: it
changes every declaration, call and reference of a name, and drops the names that javac objects to.
"""

import argparse
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from tree_sitter import Query, QueryCursor

from namelint.check import check
from namelint.java.methods import modifiers_of
from namelint.java.syntax import JAVA, parse_tree, text
from namelint.java.words import replace_word, split_words

VISIBILITIES = ("private", "package", "protected", "public")
NAMES = Query(
    JAVA,
    """(method_declaration name: (identifier) @declared)
    (method_invocation name: (identifier) @used)
    (method_reference "::" (identifier) @used)
    (import_declaration "static" (scoped_identifier name: (identifier) @used))""",
)
LINKED = re.compile(rb"(?:\{@link(?:plain)?|@see)\s+[\w.]*#(\w+)\(")
SHORTEST_WORD = 5


def sources_in(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in sorted(folder.rglob("*.java"))}


def method_names(source: bytes) -> list[tuple[int, int]]:
    nodes = QueryCursor(NAMES).captures(parse_tree(source)).values()
    spans = {node.byte_range for found in nodes for node in found}
    return sorted(spans | {link.span(1) for link in LINKED.finditer(source)})


def counted(sources: Mapping[Path, bytes]) -> Counter[str]:
    return Counter(
        s[start:end].decode() for s in sources.values() for start, end in method_names(s)
    )


def visibilities(sources: Mapping[Path, bytes]) -> dict[str, str]:
    """Each declared name's widest."""
    widths: dict[str, int] = defaultdict(int)
    for source in sources.values():
        for name in QueryCursor(NAMES).captures(parse_tree(source)).get("declared", []):
            method = name.parent or name
            is_in_interface = (method.parent or method).type == "interface_body"
            given = [at for at, v in enumerate(VISIBILITIES) if v in modifiers_of(method).keywords]
            width = given[0] if given else 3 if is_in_interface else 1
            widths[text(name)] = max(widths[text(name)], width)
    return {name: VISIBILITIES[width] for name, width in sorted(widths.items())}


def misspelt(name: str, chance: random.Random) -> str:
    """With two letters swapped, one dropped or one doubled, inside its longest word."""
    words = split_words(name)
    word = max(words, key=len, default="")
    if len(word) < SHORTEST_WORD:
        return name
    at = chance.randrange(1, len(word) - 2)
    slip = chance.choice([word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2]])
    return replace_word(name, words.index(word), word[:at] + slip + word[at + 2 :])


def javac_errors(files: Collection[Path], scratch: Path) -> str:
    (listing := scratch / "files").write_text("".join(f'"{file.as_posix()}"\n' for file in files))
    options = "-nowarn", "-proc:none", "-encoding", "UTF-8", "-Xmaxerrs", "100000"
    command = ["javac", "-J-XX:TieredStopAtLevel=1", *options, "-d", f"{scratch}/classes"]
    done = subprocess.run([*command, f"@{listing}"], capture_output=True, errors="replace")
    return done.stderr if done.returncode else ""


def plant(
    sources: Mapping[Path, bytes], declared: dict[str, str], wanted: int, seed: int, scratch: Path
) -> dict[str, str]:
    """The typo for each name. The visibilities take turns, as long as each has names left."""
    chance, taken = random.Random(seed), counted(sources)
    queues: dict[str, list[str]] = defaultdict(list)
    typos = {name: misspelt(name, chance) for name in chance.sample([*declared], len(declared))}
    for name, typo in typos.items():
        if not taken[typo]:
            taken[typo] += 1
            queues[declared[name]].append(name)
    turns = sorted((turn, name) for queue in queues.values() for turn, name in enumerate(queue))
    left = [name for _, name in turns]
    spans = {file: method_names(source) for file, source in sources.items()}
    while True:
        chosen = {name: typos[name] for name in left[:wanted]}
        for file, source in sources.items():
            content = bytearray(source)
            for start, end in reversed(spans[file]):
                if typo := chosen.get(source[start:end].decode(), ""):
                    content[start:end] = typo.encode()
            file.write_bytes(content)
        if not (errors := javac_errors(sources, scratch)):
            return chosen
        # An error about `@Override` points at the line above the name.
        words = set(re.findall(r"\w+", errors))
        for path, line in re.findall(r"^(.*\.java):(\d+): error: method does not", errors, re.M):
            below = Path(path).read_text("utf-8", "replace").split("\n")[int(line) - 1 :][:3]
            words.update(re.findall(r"\w+", " ".join(below)))
        if not (blamed := {name for name, typo in chosen.items() if {name, typo} & words}):
            raise SystemExit(errors)
        left = [name for name in left if name not in blamed]


def measure(folder: Path, wanted: int, seed: int, scratch: Path) -> None:
    copy = shutil.copytree(folder, scratch / "project")
    (copy / "pom.xml").touch()  # marks the project's root
    sources = sources_in(copy)
    if errors := javac_errors(sources, scratch):
        raise SystemExit(f"{folder} does not compile:\n{errors[:2000]}")
    declared = visibilities(sources)
    typos = plant(sources, declared, wanted, seed, scratch)

    report = check(copy, fix=True, unsafe_fixes=True, cache=False)
    fixed = sources_in(copy)
    errors = javac_errors(fixed, scratch)
    check(copy, fix=True, unsafe_fixes=True, cache=False)
    is_settled = sources_in(copy) == fixed

    assert report.fixing
    seen = [*report.findings, *(finding for finding, _ in report.fixing.fixed)]
    flagged = {finding.name for finding in seen if finding.rule == "misspelt-name"}
    before, after = counted(sources), counted(fixed)
    reported = [name for name, typo in typos.items() if typo in flagged]
    restored = [name for name in reported if after[name] == before[name] and not after[typos[name]]]
    print(f"{folder}: {len(sources)} files; compiles: {not errors}; settled: {is_settled}")
    for visibility in (*VISIBILITIES, ""):
        planted, found, back = (
            sum(visibility in (declared[name], "") for name in names)
            for names in (typos, reported, restored)
        )
        print(f"  {visibility or 'all':<10}{planted:>4} planted {found:>4} reported {back:>4} back")
    reasons = {finding.name: reason for finding, reason in report.fixing.refused}
    given = {finding.name: title for finding, title in report.fixing.fixed}
    for name in sorted(set(reported) - set(restored)):
        left = re.compile(rb"^.*\b%s\b.*" % typos[name].encode(), re.M)
        lines = (
            f"; {file.name} keeps: {line[0].decode(errors='replace').strip()}"
            for file, source in fixed.items()
            if (line := left.search(source))
        )
        print(
            f"  {name}: {reasons.get(typos[name]) or given.get(typos[name], '') + next(lines, '')}"
        )
    print(errors[:2000], end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--names", type=int, default=200, help="in each folder")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for folder in arguments.folders:
        with tempfile.TemporaryDirectory() as scratch:
            measure(folder, arguments.names, arguments.seed, Path(scratch).resolve())


if __name__ == "__main__":
    main()
