"""A finding that rests on another file is the same however the check starts, and cached or not."""

import multiprocessing
import random
import shutil
import sys
from pathlib import Path

import pytest
from helpers import FAULTY, SOUND, assert_fails_cleanly, namelint, run, write

import namelint as package
from namelint.check import check
from namelint.java.syntax import parts
from namelint.pipeline import cache, runner
from namelint.pipeline.file_check import FileCheck
from namelint.report import render
from namelint.rules.finding import Finding, Place
from namelint.sources.hook import comparison_for_hook

POOLED = "pool/src/main/java/pool/PooledSession.java"
SESSION = "api/src/main/java/api/Session.java"
DELEGATING = """\
package pool;

import api.Session;

public class PooledSession {
    private Session delegate;

    public String getSchema() {
        return delegate.getCatalog();
    }
}
"""
WITH_SCHEMA = """\
package api;

public interface Session {
    String getCatalog();

    String getSchema();
}
"""
WITHOUT_SCHEMA = WITH_SCHEMA.replace("    String getSchema();\n", "")
FOUND = [(POOLED, "getSchema", SESSION, 6)]


def passed_over_namesakes(case):
    """The least rule that needs another file: the delegate has a method of the caller's name."""
    view = case.view
    for method in filter(case.concerns, case.file.methods):
        call = parts(parts(method.body)[0])[0]
        receiver = call.child_by_field_name("object")
        delegate = receiver and view.type_of(receiver, method)
        for namesake in view.members(delegate).get(method.name, ())[:1] if delegate else ():
            path, *place = view.place_of(namesake)
            yield Finding(
                case.path, "wrong-subject", "high", "", method.name, method.signature,
                method.fingerprint, Place(method.line, 0, 1, "x"), (method.line,) * 2, 0.0, (),
                witness=Place(*place, path=path),
            )  # fmt: skip


@pytest.fixture(params=["least rule", "shipped"])
def rules(request, monkeypatch, tmp_path):
    """The least rule shows a fault in the plumbing, whatever the shipped ones make of a case."""
    monkeypatch.setenv("NAMELINT_CACHE_DIR", str(tmp_path / "cache"))
    real = FileCheck.outcome

    def outcome(self):
        self.cases[0].findings[:] = passed_over_namesakes(self.cases[0])
        return real(self)

    if request.param == "least rule":
        monkeypatch.setattr(FileCheck, "outcome", outcome)


def found(paths=".", **options):
    findings = check(paths, **options).findings
    return [(f.path, f.name, f.witness.path, f.witness.line) for f in findings]


def as_hook(**environment):
    return found(POOLED, diff=comparison_for_hook([POOLED], environment))


def test_every_start_gives_the_same_finding(rules, repo, monkeypatch):
    start = repo.commit({SESSION: WITH_SCHEMA})
    assert found(POOLED, unsaved={POOLED: DELEGATING.encode()}) == FOUND
    repo.stage({POOLED: DELEGATING})
    assert found() == found(POOLED) == found("pool") == FOUND
    assert found(diff="HEAD") == found(staged=True) == as_hook(GIT_INDEX_FILE="index") == FOUND
    end = repo.commit()
    assert as_hook(PRE_COMMIT_FROM_REF=start, PRE_COMMIT_TO_REF=end) == FOUND
    monkeypatch.chdir(Path(POOLED).parent)
    assert found(cache=False) == found(diff=start) == FOUND


@pytest.mark.parametrize("has_schema", ["commit", "index", "disk", "editor"])
def test_each_start_sees_its_own_state_of_the_other_file(rules, repo, has_schema):
    def session(state):
        return WITH_SCHEMA if state == has_schema else WITHOUT_SCHEMA

    start = repo.commit()
    end = repo.commit({POOLED: DELEGATING, SESSION: session("commit")})
    repo.git("reset", "--soft", start)
    repo.stage({SESSION: session("index")})
    write(SESSION, session("disk"))
    seen = {
        "commit": [as_hook(PRE_COMMIT_FROM_REF=start, PRE_COMMIT_TO_REF=end)],
        "index": [found(staged=True), as_hook(GIT_INDEX_FILE="index")],
        "disk": [found(), found(POOLED), found(diff="HEAD")],
        "editor": [found(unsaved={SESSION: session("editor").encode()})],
    }
    for state, results in seen.items():
        assert results == [FOUND * (state == has_schema)] * len(results), state


def test_outside_git_the_working_folder_or_the_build_is_the_project(rules, folder, monkeypatch):
    write(POOLED, DELEGATING)
    write(SESSION, WITH_SCHEMA)
    assert found(cache=False) == found(POOLED, cache=False) == FOUND
    monkeypatch.chdir("pool")
    assert found() == []
    write("../pom.xml", "<project/>")
    assert found() == [(POOLED.removeprefix("pool/"), "getSchema", f"../{SESSION}", 6)]
    (elsewhere := folder.parent / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    assert found(folder / POOLED) == [(f"../work/{POOLED}", "getSchema", f"../work/{SESSION}", 6)]


def test_a_source_root_is_found_from_inside_it_and_home_is_not_searched(rules, folder, monkeypatch):
    write("code/pool/PooledSession.java", DELEGATING)
    write("code/api/Session.java", WITH_SCHEMA)
    monkeypatch.chdir("code/pool")
    assert found() == [("PooledSession.java", "getSchema", "../api/Session.java", 6)]
    monkeypatch.chdir(folder)
    shutil.move("code/api", "api")
    assert found()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    assert not found()


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="workers need the patch")
@pytest.mark.parametrize("staged", [False, True])
def test_workers_see_the_project(rules, repo, monkeypatch, staged):
    repo.commit({SESSION: WITH_SCHEMA})
    repo.stage({f"m{number}/{POOLED}": DELEGATING for number in range(70)})
    write(SESSION, WITHOUT_SCHEMA if staged else WITH_SCHEMA)
    monkeypatch.setattr(runner, "processes_for", lambda size, jobs: jobs)
    assert [each[2:] for each in found(staged=staged, jobs=2)] == [(SESSION, 6)] * 70


def session_or_supertype(chance, name):
    supertype = chance.choice(["", "", " extends Session", " extends Base", " extends Gone"])
    schema = chance.choice(["", "    String getSchema();\n"])
    header = "\n" * chance.randrange(3) + f"package api;\npublic interface {name}{supertype}"
    return f"{header} {{\n    String getCatalog();\n{schema}}}\n"


@pytest.mark.parametrize("seed", range(3))
def test_the_cache_never_changes_the_output(rules, repo, seed):
    chance = random.Random(seed)
    roots = ["pool/src/main/java", "pool/src/test/java", "api/src/main/java", "old"]
    others = [Path(root, "api", f"{name}.java") for root in roots for name in ("Session", "Base")]
    write(POOLED, DELEGATING)
    write("api/src/main/java/pool/PooledSession.java", DELEGATING)  # the same text, elsewhere
    write("api/src/main/java/api/Near.java", DELEGATING.replace("pool;\n\nimport api.Session", "api").replace("PooledSession", "Near"))  # fmt: skip
    outputs = set()
    for _ in range(40):
        other = chance.choice(others)
        if other.exists() and chance.random() < 0.6:
            other.unlink()
        else:  # now and then under another type's name
            write(
                other, session_or_supertype(chance, chance.choice([other.stem] * 4 + ["Session"]))
            )
        paths = chance.choice([".", ".", POOLED])
        cached, fresh = (check(paths, cache=uses) for uses in (True, False))
        for output_format in ("json", "full"):
            assert render(cached, output_format) == render(fresh, output_format)
        outputs.add(tuple(finding.witness for finding in fresh.findings))
    assert len(outputs) > 3


def test_only_the_files_that_a_change_concerns_are_checked_again(rules, repo, monkeypatch):
    worked_on, real = [], runner.run_tasks

    def spy(engine, tasks):
        worked_on.extend(task.path for task in tasks)
        return real(engine, tasks)

    def checked_after(path, source):
        write(path, source)
        worked_on.clear()
        check()
        return worked_on

    monkeypatch.setattr(runner, "run_tasks", spy)
    assert checked_after(POOLED, DELEGATING) == [POOLED]
    assert checked_after("other/Size.java", SOUND) == ["other/Size.java"]
    assert checked_after(SESSION, WITHOUT_SCHEMA) == [SESSION, POOLED]
    assert checked_after(SESSION, WITH_SCHEMA) == [SESSION, POOLED]
    assert checked_after(SESSION, WITH_SCHEMA) == []


def test_a_cached_run_loads_no_parser(rules):
    write(POOLED, DELEGATING)
    write(SESSION, WITH_SCHEMA)
    assert found() == FOUND
    code = "import sys, namelint.check as c; print(len(c.check().findings), 'tree_sitter' in sys.modules)"
    assert run(sys.executable, "-c", code).stdout.split() == ["1", "False"]


@pytest.mark.parametrize("name", ["a.py", "a.json", "a.tsv", "a.safetensors", "a.onnx"])
def test_the_packages_data_is_part_of_the_caches_identity(folder, monkeypatch, name):
    monkeypatch.setattr(package, "__file__", str(folder / "__init__.py"))
    write(f"inner/{name}", "one")
    before = cache._program_identity()
    write("inner/__pycache__/a.pyc", "")
    assert cache._program_identity() == before
    write(f"inner/{name}", "another")
    assert cache._program_identity() != before


def test_stdin_is_checked_as_the_named_file(repo):
    options = "--output-format", "json"
    write("src/Size.java", FAULTY)
    saved = namelint("check", "src/Size.java", *options)
    write("src/Size.java", SOUND)
    piped = namelint("check", "-", "--stdin-filename", "src/Size.java", *options, input=FAULTY)
    assert (piped.returncode, piped.stdout) == (1, saved.stdout)
    assert "stdin.java:9" in namelint("check", "-", input=FAULTY).stdout
    write("src/namelint.toml", 'exclude = ["new/"]')
    assert namelint("check", "--stdin-filename", "src/new/A.java", input=FAULTY).stdout == ""
    assert sorted(entry.name for entry in Path("src").iterdir()) == ["Size.java", "namelint.toml"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-", "."], "other paths"),
        (["-", "--staged"], "saved files"),
        (["-", "--write-baseline"], "saved files"),
        (["--stdin-filename", "A.kt"], "not a .java file"),
        (["--stdin-filename", "."], "is a folder"),
    ],
)
def test_stdin_refuses_what_makes_no_sense(arguments, cause):
    assert_fails_cleanly(namelint("check", *arguments, input=FAULTY), cause)


def test_binary_stdin_is_not_clean():
    done = namelint("check", "-", input="\0")
    assert done.returncode == 2 and "NUL" in done.stderr
