"""Times the server's diagnostics after an edit beside `namelint check FILE`, and reads its memory.

    python benchmarks/editing.py TREE [--file PATH]... [--edits N]

TREE is a large Java project. It is copied into a scratch git repository, and by default the three
production files nearest to 1,000 lines are edited. The exit code is 1 if diagnostics take over a
third of the command's time, or if memory grows by over 1% after the first tenth of the edits.
"""

import argparse
import asyncio
import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir
from itertools import count, islice
from pathlib import Path

import psutil
from lsprotocol import types
from pygls.lsp.client import LanguageClient
from speed import NAMELINT, git, seconds

from namelint.java.methods import JavaFile
from namelint.sources.kinds import is_generated
from namelint.sources.settings import SettingsFinder
from namelint.sources.text import read_source
from namelint.sources.walk import select_files

LINES = 1000
COMMAND_RUNS = 20
MAX_RATIO = 1 / 3
MAX_GROWTH = 1.01


def files_of_about(lines: int) -> list[Path]:
    sizes = {
        Path(file.path): source.count(b"\n")
        for file in select_files(["."], SettingsFinder({})).in_order()
        if not is_generated(source := read_source(file.location))
    }
    return sorted(sizes, key=lambda file: abs(sizes[file] - lines))[:3]


def versions(source: bytes) -> Iterator[str]:
    """Types a new statement into each method in turn, a key at a time, so most do not parse."""
    bodies = [method.body.start_byte + 1 for method in JavaFile(source).methods if method.body]
    for number in count():
        at, statement = bodies[number % len(bodies)], b"touch%d();" % number
        for length in range(1, len(statement) + 1):
            yield (source[:at] + statement[:length] + source[at:]).decode()


async def measure(file: Path, edits: int) -> bool:
    client, uri, source = (
        LanguageClient("benchmark", "1"),
        file.resolve().as_uri(),
        read_source(file),
    )
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def receive(params: types.PublishDiagnosticsParams) -> None:
        published.put_nowait(params)

    await client.start_io(NAMELINT, "server")
    (server,) = psutil.Process().children()
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    opened = types.TextDocumentItem(uri, "java", 0, source.decode())
    client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
    await published.get()

    waits, commands, memory = [], [], []
    for version, text in enumerate(islice(versions(source), edits), 1):
        document = types.VersionedTextDocumentIdentifier(version, uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        start = time.perf_counter()
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        answer = await published.get()
        waits.append(time.perf_counter() - start)
        if answer.version != version or any("not checked" in d.message for d in answer.diagnostics):
            sys.exit(f"{file}, version {version}: {answer}")
        memory.append(server.memory_info().rss / 1e6)
        if version % max(1, edits // COMMAND_RUNS) == 0:  # in between, so under the same load
            file.write_bytes(text.encode())  # just edited, so the cache misses
            commands.append(seconds([NAMELINT, "check", str(file)]))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]

    wait, command = statistics.median(waits), statistics.median(commands)
    slow = statistics.quantiles(waits, n=20)[-1]
    early, peak = max(memory[: edits // 10]), max(memory)
    lines = source.count(b"\n")
    print(
        f"| {file.name}, {lines:,} lines | {1000 * wait:.0f} ms; {1000 * slow:.0f} ms"
        f" | {1000 * command:.0f} ms | {wait / command:.2f} | {early:.1f} MB; {peak:.1f} MB |",
        flush=True,
    )
    return wait / command < MAX_RATIO and peak / early < MAX_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--file", type=Path, action="append", help="from the tree's root")
    parser.add_argument("--edits", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NAMELINT_CACHE_DIR"] = str(Path(scratch, "cache"))
        shutil.copytree(options.tree, Path(scratch, "repo"), ignore=shutil.ignore_patterns(".git"))
        with chdir(Path(scratch, "repo")):
            git("init", "-q")
            print(f"{sum(1 for _ in Path().rglob('*.java')):,} files, {options.edits:,} edits each")
            print("| File | Median; 95th percentile | `check FILE` | Ratio | Early peak; peak |")
            files = options.file or files_of_about(LINES)
            passed = [asyncio.run(measure(file, options.edits)) for file in files]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
