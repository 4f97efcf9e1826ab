import sys
from pathlib import Path
from typing import Any

import click

from namelint.check import check
from namelint.cli import options
from namelint.cli.terminal import emit, emit_exactly, note, progress_line, warn_of
from namelint.errors import NamelintError
from namelint.report import FORMATS, render
from namelint.report.fix_summary import fix_notes, fix_sentence
from namelint.report.result import Report, count
from namelint.sources.settings import LEVELS
from namelint.sources.text import MAX_FILE_BYTES

_level = click.Choice(LEVELS)


def _rule_list(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str] | None:
    return [rule.strip() for value in values for rule in value.split(",")] or None


def _from_stdin(paths: tuple[str, ...], name: str | None, limit: int) -> dict[str, bytes]:
    """The text on stdin under its name, if it is asked for."""
    if "-" not in paths and name is None:
        return {}
    if set(paths) - {"-"}:
        raise NamelintError("stdin cannot be checked together with other paths")
    if name is not None and Path(name).is_dir():
        raise NamelintError(f"--stdin-filename {name} is a folder, not a .java file")
    return {name or "stdin.java": sys.stdin.buffer.read(limit)}


def _emit_result(
    report: Report, output_format: str, output_file: Path | None, stdin: bytes | None
) -> None:
    """A patch, or stdin as it is fixed, takes the findings' place on stdout."""
    if report.fixing and report.fixing.is_dry:
        from namelint.report.patch import patch_of

        emit_exactly(patch_of(report.fixing.changes), output_file)
    elif report.fixing and stdin is not None:
        emit_exactly(next((change.after for change in report.fixing.changes.values()), stdin))
        findings = render(report, output_format)
        if output_file:
            emit(findings, output_file)
        for line in () if output_file else click.unstyle(findings).splitlines():
            note(line)
    else:
        emit(render(report, output_format), output_file)


@click.command("check", short_help="Check Java files and folders.")
@click.argument("paths", nargs=-1)
@click.option("--diff", metavar="REF", help="Only methods changed since the merge base with REF.")
@click.option("--staged", is_flag=True, help="Only methods changed in the index.")
@click.option("--stdin-filename", metavar="PATH", help="Check stdin as if it were saved here.")
@click.option("--fix", is_flag=True, help="Apply the fixes that cannot change behaviour.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix: repair bodies, rename more widely.")
@click.option("--dry-run", is_flag=True, help="Print what --fix would do, as a patch.")
@click.option("--output-format", type=click.Choice(FORMATS), default="full", show_default=True)
@options.output_file
@click.option("--min-confidence", type=_level, help="Weakest finding to show.  [default: medium]")
@click.option("--fail-on", type=_level, help="Weakest finding that exits 1.  [default: high]")
@click.option(
    "--min-probability",
    type=float,
    metavar="P",
    help="For audits: also report names that the model finds less likely than P (0 to 1).",
)
@click.option(
    "--select", multiple=True, metavar="RULE", callback=_rule_list, help="Run only these rules."
)
@click.option(
    "--ignore", multiple=True, metavar="RULE", callback=_rule_list, help="Skip these rules."
)
@click.option("--exclude", multiple=True, metavar="GLOB", help="Skip files, as in .gitignore.")
@click.option("--force-include", multiple=True, metavar="GLOB", help="Never skip these files.")
@click.option("--include-tests", is_flag=True, default=None, help="Run every rule on tests.")
@click.option("--baseline", metavar="FILE", help="Leave out the findings recorded here.")
@click.option("--write-baseline", is_flag=True, help="Record today's findings as accepted.")
@click.option("--exit-zero", is_flag=True, help="Exit 0 whatever is found; a failure is still 2.")
@click.option(
    "--strict", is_flag=True, default=None, help="Exit 2 if a method cannot be checked, or none is."
)
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option("--quiet", is_flag=True, help="No summary line.")
@click.option("--verbose", is_flag=True, help="Name each skipped file, with the reason.")
@options.jobs
@options.model
@options.device
def command(
    paths: tuple[str, ...],
    output_format: str,
    output_file: Path | None,
    exit_zero: bool,
    no_cache: bool,
    quiet: bool,
    verbose: bool,
    stdin_filename: str | None = None,
    is_batch: bool = False,
    **arguments: Any,
) -> int:
    """Check the Java files in PATHS (default: the working folder), or stdin for `-`."""
    if arguments["dry_run"] and output_format != "full":
        raise NamelintError("--dry-run prints a patch, so it takes no --output-format")
    limit = -1 if arguments["fix"] else MAX_FILE_BYTES + 1  # what is printed back must be whole
    if unsaved := _from_stdin(paths, stdin_filename, limit):
        paths, arguments["unsaved"] = tuple(unsaved), unsaved
    with progress_line() as progress:
        report = check(paths or ".", cache=not no_cache, progress=progress, **arguments)
    report.checked_nothing &= not is_batch  # one of pre-commit's may hold only tests
    _emit_result(report, output_format, output_file, next(iter(unsaved.values()), None))
    for path, reason in sorted(report.skipped.items()) if verbose else ():
        note(f"namelint: skipped {path}: {reason}")
    warn_of(report.problems)
    for notice in report.warnings:
        note(f"namelint: warning: {notice}")
    for notice in report.silenced:
        note(f"namelint: silenced by this change: {notice}")
    for baseline in report.baselines_written:
        note(
            f"Wrote {baseline}, which now accepts {count(report.baselined, 'finding')} of this run."
        )
    for line in fix_notes(report):
        note(f"namelint: {line}")
    if not quiet or report.checked_nothing:
        note(report.summary + fix_sentence(report))
    return 0 if exit_zero and not report.failed else report.exit_code
