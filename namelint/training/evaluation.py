"""Measures a model through the same API that users call."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import replace
from pathlib import Path

from namelint.check import check
from namelint.errors import NamelintError
from namelint.java.words import split_words
from namelint.naming import Options, suggest
from namelint.report.result import Report
from namelint.sources.settings import SettingsFinder
from namelint.training.repositories import Repository, cloned, split_of
from namelint.training.scoring import name_quality

Figures = dict[str, float | str]


def on_untouched_code(repositories: Sequence[Repository], options: Options) -> Figures:
    sources = (source for repo in repositories for _, source in repo.production_files())
    with _scratch_tree(sources, options) as options:
        report, named = _check(options), suggest(".", 1, options).methods
    if not named:
        raise NamelintError("found no methods to evaluate, outside tests and generated code")
    quality = name_quality(
        (split_words(m.name), split_words(m.suggestions[0].name) if m.suggestions else ())
        for m in named
    )
    misspelt = sum(finding.rule == "misspelt-name" for finding in report.findings)
    return {
        **quality._asdict(),
        "alarms_per_1000": round(1000 * (len(report.findings) - misspelt) / len(named), 2),
        "misspelt_per_1000": round(1000 * misspelt / len(named), 2),
    }


def on_fixed_faults(table: Path, clones: str, split: str, options: Options) -> Figures:
    try:
        rows = [json.loads(line) for line in table.read_bytes().splitlines() if line.strip()]
        rows = [row for row in rows if split_of(row["repo"]) == split]
        sides = [
            (row["repo"], row[commit], row[path], row[line])
            for row in rows
            for commit, path, line in (
                ("bad_commit", "path", "line"),
                ("fix_commit", "fixed_path", "fixed_line"),
            )
        ]
        totals = Counter(row["label"] for row in rows)
    except (ValueError, KeyError, TypeError) as error:
        raise NamelintError(f"{table}: not a table of fixed faults ({error!r})") from error
    sources = (cloned(repo, clones).read(commit, path) for repo, commit, path, _ in sides)
    with _scratch_tree(sources, options) as options:
        flagged = {(int(Path(f.path).stem), f.place.line) for f in _check(options).findings}
    hits = [(number, side[3]) in flagged for number, side in enumerate(sides)]
    caught = Counter(row["label"] for row, hit in zip(rows, hits[::2], strict=True) if hit)
    figures: Figures = {f"caught_{label}": f"{caught[label]}/{n}" for label, n in totals.items()}
    return figures | {"flagged_after_fix": sum(hits[1::2])}


@contextmanager
def _scratch_tree(sources: Iterable[bytes], options: Options) -> Iterator[Options]:
    """Work in a folder of the numbered sources. Gives options that mean the same from there."""
    model = SettingsFinder({"model": options.model}).for_folder(Path.cwd()).model
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for number, source in enumerate(sources):
            Path(f"{number}.java").write_bytes(source)
        yield replace(options, model=model)


def _check(options: Options) -> Report:
    return check(cache=False, **vars(options))
