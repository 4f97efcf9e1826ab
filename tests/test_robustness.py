import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from generated_java import reformatted
from helpers import (
    CASES,
    FAULT_LINE,
    FAULTY,
    NAMELINT,
    SOUND,
    assert_fails_cleanly,
    findings_in,
    namelint,
    posix_only,
    run,
    write,
)  # fmt: skip

from namelint.check import check
from namelint.naming import suggest

COMMENTED = FAULTY.replace("{", '{ /* größe 宽度 */ String unit = "größe 宽度";', 1)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc or /dev/full")


def essentials(findings):
    return [(f.name, f.rule, f.confidence, f.probability, f.suggestions) for f in findings]


@pytest.mark.parametrize(
    "content",
    [
        COMMENTED.encode("utf-8-sig"),
        COMMENTED.replace("\n", "\r\n").encode(),
        COMMENTED.replace("\n", "\r").encode(),
        COMMENTED.encode("latin-1", "replace"),
        COMMENTED.encode("gbk", "replace"),
        COMMENTED.rstrip().encode(),
        COMMENTED.encode() + b"\x1a",
    ],
    ids=["BOM", "CRLF", "CR", "Latin-1", "GBK", "no last line end", "DOS end mark"],
)
def test_a_file_as_people_save_it_gives_the_same_finding(content):
    expected = findings_in(COMMENTED)
    report = check(write("Subject.java", content))
    assert (report.findings, report.problems) == (expected, [])
    assert (expected[0].place.line, expected[0].place.columns()) == (FAULT_LINE, (9, 17))


def test_names_in_other_alphabets():
    source = FAULTY.replace("idth", "ähe").replace("eight", "öhe").replace("    ", "\t")
    (finding,) = findings_in(source)
    assert (finding.name, finding.place.columns()) == ("getWähe", (6, 13))


@pytest.mark.parametrize(
    "content", [FAULTY.encode("utf-16"), FAULTY.encode("utf-16-be"), bytes(99)]
)
def test_what_is_not_java_is_named_with_the_cause(content):
    (problem,) = check(write("A.java", content)).problems
    assert problem.is_fatal and "UTF-16 or binary" in problem.cause


@posix_only
def test_odd_entries_do_not_change_the_findings(folder):
    write("x.java/Size.java", FAULTY)
    write("Empty.java", "")
    (folder / "loop").symlink_to(".")
    (folder / "Self.java").symlink_to("Self.java")
    (folder / "Broken.java").symlink_to("nowhere")
    (folder / "Again.java").symlink_to("x.java/Size.java")
    os.mkfifo("Pipe.java")
    report = check([".", "x.java"])
    assert [finding.path for finding in report.findings] == ["x.java/Size.java"]
    assert [problem.path for problem in report.problems] == [
        "Broken.java",
        "Pipe.java",
        "Self.java",
    ]
    assert report.exit_code == 1


def test_an_oversized_file_is_refused_by_name_and_the_run_goes_on():
    with write("Huge.java", "").open("wb") as file:
        file.truncate(60_000_000)
    write("Size.java", FAULTY)
    done = namelint("check")
    assert done.returncode == 1
    assert "Huge.java: not checked: larger than the limit of 10 MiB" in done.stderr


@pytest.mark.parametrize(
    "members",
    [
        "String joinAll() { return " + " + ".join(['"a"'] * 8000) + "; }",
        "boolean isDeep() { return " + "(" * 3000 + "!deep" + ")" * 3000 + "; }",
        "".join(f"int f{n}; int getF{n}() {{ return f{n}; }}\n" for n in range(3000)),
        "".join(f"void sendPart{n}() {{ go(); }}\n" for n in range(1000)),
        "void nest() { run(new A() { " * 300 + "}); }" * 300,
    ],
    ids=["concatenation", "parentheses", "members", "twins", "nested classes"],
)
def test_extreme_shapes_are_checked_like_any_other(members):
    report = check(write("Size.java", FAULTY.replace("{", "{" + members, 1)), min_confidence="low")
    assert "getWidth" in [finding.name for finding in report.findings] and not report.problems


@pytest.mark.parametrize("seed", range(3))
def test_layout_and_idle_comments_never_change_a_finding(seed):
    rng = random.Random(seed)
    for file in sorted(CASES.glob("*.java")):
        write(
            f"plain/{file.name}",
            source := re.sub(r"(?s)/\*.*?\*/| // [^\n]*", "", file.read_text()),
        )
        write(f"other/{file.name}", reformatted(rng, source))
    assert essentials(check("other").findings) == essentials(check("plain").findings) != []


@pytest.mark.parametrize("seed", range(3))
def test_mangled_source_never_crashes(seed):
    rng = random.Random(seed)
    for number, file in enumerate(sorted(CASES.glob("*.java")) * 3):
        content = bytearray(file.read_bytes())
        for _ in range(rng.randint(1, 8)):
            at = rng.randrange(len(content))
            content[at : at + rng.randint(0, 12)] = rng.choice(
                [b"", b"}", b"(", b'"', b"/*", b"\xff"]
            )
        write(f"M{number}.java", bytes(content))
    report = check(min_confidence="low")
    assert report.problems and report.methods == len(suggest(top=1).methods)


@pytest.fixture(scope="module")
def large_tree(tmp_path_factory):
    root = tmp_path_factory.mktemp("tree")
    for copy in range(30):
        for file in CASES.glob("*.java"):
            write(root / f"p{copy}" / file.name, file.read_text() + f"// {copy}\n")
    return root


def test_jobs_order_start_method_and_cache_do_not_change_the_output(large_tree):
    def output(*arguments, start="None"):
        program = (
            f"import multiprocessing as m, namelint.cli as c; m.set_start_method({start}); c.main()"
        )
        command = sys.executable, "-c", program, "check", "--output-format", "json"
        return run(*command, *arguments, cwd=large_tree).stdout

    expected = output("--jobs", "1", "--no-cache")
    assert expected.count('"rule"') > 600
    assert output("--jobs", "3", "--no-cache", start="'spawn'") == expected
    assert output("--jobs", "2", *sorted(os.listdir(large_tree), reverse=True)) == expected  # noqa: PTH208
    assert output() == expected


def start_with_workers(tree, report):
    arguments = "--jobs", "2", "--no-cache", "--min-confidence", "low", "--output-file", report
    process = subprocess.Popen(
        [*NAMELINT, "check", tree, *arguments],
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
        # A shell's background job ignores Ctrl-C, and its children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while len(workers := children.read_text().split()) < 2:
        assert process.poll() is None
        time.sleep(0.005)
    return process, [int(worker) for worker in workers]


def has_ended(pid):
    for _ in range(500):
        try:
            if Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


@linux_only
@pytest.mark.parametrize(
    ("stop", "code", "message"),
    [
        (lambda parent, _: os.killpg(parent, signal.SIGINT), 130, "interrupted"),
        (lambda _, worker: os.kill(worker, signal.SIGKILL), 2, "worker process was killed"),
        (lambda parent, _: os.kill(parent, signal.SIGTERM), -signal.SIGTERM, ""),
    ],
    ids=["Ctrl-C", "killed worker", "killed parent"],
)
def test_a_stopped_run_leaves_no_process_and_no_report(large_tree, folder, stop, code, message):
    process, workers = start_with_workers(large_tree, folder / "report")
    stop(process.pid, workers[0])
    errors = process.communicate(timeout=30)[1]
    assert process.returncode == code and message in errors and "Traceback" not in errors
    assert all(map(has_ended, workers)) and not list(folder.iterdir())


@posix_only
def test_a_closed_pipe_ends_quietly():
    write("Size.java", FAULTY)
    reader, writer = os.pipe()
    os.close(reader)
    done = namelint("check", capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, "")


@linux_only
def test_a_full_disk_is_exit_2():
    write("Size.java", FAULTY)
    write("Sound.java", SOUND)
    assert_fails_cleanly(namelint("check", "--output-file", "/dev/full"), "No space left")
    with Path("/dev/full").open("w") as full:
        done = namelint("check", capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert_fails_cleanly(done, "No space left")


@linux_only
def test_a_full_stderr_does_not_change_the_exit_code():
    write("Size.java", SOUND)
    with Path("/dev/full").open("w") as full:
        codes = [namelint("check", p, capture_output=False, stderr=full).returncode for p in ".?"]
    assert codes == [0, 2]


@pytest.mark.parametrize(("text", "problems"), [('"乗"'.encode("gbk"), 0), (b'"open', 1)])
def test_a_field_with_a_string_that_seems_not_to_end_costs_no_method(text, problems):
    source = FAULTY.encode().replace(b"{\n", b"{\n    String s = " + text + b";\n", 1)
    report = check(write("Size.java", source))
    assert ([f.name for f in report.findings], len(report.problems)) == (["getWidth"], problems)


def test_a_text_block_without_spaces_is_not_taken_for_a_key():
    members = 'String getWidthText() { return """\n        {"heightText":1}\n        """; }'
    report = check(write("Size.java", SOUND.replace("{", "{" + members, 1)))
    assert (report.methods, report.findings) == (3, [])
