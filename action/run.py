"""The Action's check. Its exit code is an output, so that the upload runs before any failure."""

import json
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from base import find_base, taken_from_default_branch
from outputs import set_outputs
from summary import render_summary

from namelint.check import check
from namelint.cli.terminal import emit
from namelint.errors import NamelintError
from namelint.model.devices import DEVICES
from namelint.pipeline.workers import usable_cores
from namelint.report import render
from namelint.report.github import command
from namelint.report.result import describe
from namelint.sources.git import Comparison, Repository


def given(name: str, choices: tuple[str, ...] = ()) -> str | None:
    value = os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()
    if value and choices and value.lower() not in choices:
        raise NamelintError(f"the input `{name}` must be one of {', '.join(choices)}")
    return (value.lower() if choices else value) or None


def paths() -> list[str]:
    lines = [line.strip() for line in (given("paths") or ".").splitlines() if line.strip()]
    return [path for line in lines for path in ([line] if Path(line).exists() else line.split())]


def trust_workspace() -> None:
    """In a container job the checkout has another owner, and git would refuse to read it."""
    count = int(os.environ.get("GIT_CONFIG_COUNT", 0))
    os.environ[f"GIT_CONFIG_KEY_{count}"] = "safe.directory"
    os.environ[f"GIT_CONFIG_VALUE_{count}"] = os.environ["GITHUB_WORKSPACE"]
    os.environ["GIT_CONFIG_COUNT"] = str(count + 1)


def run() -> None:
    trust_workspace()
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    fail_on = given("fail-on", ("high", "medium", "low", "never"))
    uploads = given("upload-sarif", ("true", "false")) == "true"
    check_inputs = partial(
        check,
        paths(),
        min_confidence=given("min-confidence"),
        fail_on=None if fail_on == "never" else fail_on,
        model=given("model"),
        device=given("device", DEVICES) or "auto",
        jobs=usable_cores(),
        cache=False,
    )
    repository = Repository()
    name, ref = os.environ["GITHUB_EVENT_NAME"], os.environ["GITHUB_REF"]
    base = find_base(repository, name, event, os.environ["GITHUB_SHA"])
    merged = taken_from_default_branch(repository, name, event) if base else ()
    report = check_inputs(diff=Comparison(repository, base, "HEAD", merged) if base else None)

    # A queue's branch may be deleted before an upload ends, which would fail the queue.
    is_queued = ref.startswith("refs/heads/gh-readonly-queue/")
    # An upload to any branch or tag closes each of its alerts that it leaves out.
    is_lasting = not is_queued and not ref.startswith("refs/pull/")
    scan = check_inputs() if base and is_lasting else report
    sarif = Path(tempfile.mkdtemp(dir=os.environ["RUNNER_TEMP"]), "namelint.sarif")
    emit(render(scan, "sarif"), sarif)

    emit(render(report, "github"))
    for problem in report.problems:
        emit(command("error" if problem.is_fatal else "warning", describe(problem)))
    emit(report.summary + "\n")
    with Path(os.environ["GITHUB_STEP_SUMMARY"]).open("a", encoding="utf-8") as summary:
        summary.write(render_summary(report))
    set_outputs(
        {
            "sarif-file": sarif,
            "count": len(report.findings),
            "root": repository.root,
            "upload": str(uploads and not (is_queued or scan.failed or report.failed)).lower(),
            "exit-code": 0 if fail_on == "never" and not report.failed else report.exit_code,
        }
    )


if __name__ == "__main__":
    try:
        run()
    except (NamelintError, OSError) as error:
        emit(command("error", str(error), title="namelint"))
        sys.exit(2)
