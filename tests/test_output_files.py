"""Where results are written, and what that never costs."""

import os
import subprocess
from pathlib import Path

import pytest
from helpers import FAULTY, SOUND, assert_fails_cleanly, namelint, posix_only, write

from namelint.check import check
from namelint.errors import NamelintError
from namelint.report import FORMATS, render
from namelint.report.destination import write_output

WRITERS = pytest.mark.parametrize(
    ("command", "file"),
    [
        (["check", "--output-file"], "report"),
        (["explain", "Size.java:9", "--html"], "why.html"),
        (["embed", "--output-file"], "vectors.jsonl"),
        (["embed", "--output-file"], "vectors.npz"),
    ],
)


@WRITERS
def test_a_command_replaces_its_own_output_and_nothing_else(command, file):
    write("Size.java", FAULTY)
    write(file, SOUND)
    assert_fails_cleanly(namelint(*command, file), "is not namelint's output")
    assert Path(file).read_text() == SOUND
    write(file, "")
    assert namelint(*command, file).returncode in (0, 1) and Path(file).read_bytes()
    write_output(Path(file), b"again")
    assert Path(file).read_bytes() == b"again"


@pytest.mark.parametrize("source", [SOUND, FAULTY])
def test_a_report_in_any_format_may_be_written_again(source):
    report = check(write("Size.java", source))
    for output_format in FORMATS:
        write_output(file := write("report", render(report, output_format)), b"again")
        assert file.read_bytes() == b"again"


@pytest.mark.parametrize(
    "content",
    [
        "# Run namelint\n",
        '<?xml version="1.0" encoding="UTF-8"?>\n<project/>\n',
        '{\n  "format_version": 1,\n  "findings": []\n}\n',
        "<!doctype html>\n<title>Home</title>",
        "error[E0308]: mismatched types",
        "[1]\n",
        b"PK\x03\x04" + bytes(26) + b"META-INF/",
    ],
)
def test_other_files_are_kept(content):
    before = (file := write("theirs", content)).read_bytes()
    with pytest.raises(NamelintError, match="is not namelint's output"):
        write_output(file, b"report")
    assert file.read_bytes() == before


@posix_only
@pytest.mark.parametrize(
    ("link", "target", "named"),
    [("report", "../out/new", "report"), ("build", "../out", "build/new"),
     ("report", ".git/new", "report")],
)  # fmt: skip
def test_a_link_does_not_lead_the_write_out_of_the_checkout(repo, tmp_path, link, target, named):
    (tmp_path / "out").mkdir()
    Path(link).symlink_to(target)
    with pytest.raises(NamelintError, match="leads out of the checkout"):
        write_output(Path(named), b"report")
    assert not list(tmp_path.rglob("new"))


@posix_only
def test_other_links_are_followed_and_a_private_report_stays_private(repo, tmp_path):
    write("reports/old", "").chmod(0o600)
    Path("latest").symlink_to("reports/old")
    (tmp_path / "shortcut").symlink_to(repo.root)
    write_output(tmp_path / "shortcut/latest", b"report")
    assert Path("latest").is_symlink() and Path("reports/old").read_bytes() == b"report"
    assert Path("reports/old").stat().st_mode & 0o777 == 0o600


@posix_only
@pytest.mark.parametrize(("name", "mode"), [("stdout", "a"), ("stderr", "w"), ("fd/{}", "a")])
def test_a_log_that_the_shell_opened_is_continued(name, mode):
    write("Size.java", FAULTY)
    with Path("log").open(mode) as log:
        print("earlier", file=log, flush=True)
        streams = {"pass_fds": [log.fileno()]} if "fd" in name else {"stdout": log, "stderr": log}
        device = f"/dev/{name.format(log.fileno())}"
        namelint("check", "--output-file", device, capture_output=False, **streams)
    assert Path("log").read_text().startswith("earlier\nerror[")


@posix_only
@pytest.mark.parametrize("arguments", [[], ["--output-file", "report"]])
def test_a_disk_that_fills_halfway_is_exit_2_even_unbuffered(arguments):
    import resource

    write("Size.java", SOUND)
    write("report", "[]\n")
    with Path("log").open("w") as log:
        done = namelint(
            "check", "--no-cache", "--output-format", "sarif", *arguments,
            capture_output=False, stdout=log, stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )  # fmt: skip
    assert_fails_cleanly(done, "cannot write")
    assert Path("report").read_text() == "[]\n" and len(list(Path().iterdir())) == 3
