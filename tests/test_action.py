"""Runs the steps of action.yml as a runner would, against a local bare repository."""

import json
import os
import re
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from helpers import FAULTY, MISSPELT, PROJECT, SOUND, Repo, posix_only, run, write

pytestmark = [pytest.mark.installs, posix_only]
ACTION = yaml.safe_load((PROJECT / "action.yml").read_text())
ZEROS = "0" * 40


@pytest.fixture(scope="module")
def runner_temp(tmp_path_factory):
    return tmp_path_factory.mktemp("runner")


@pytest.fixture
def upstream(tmp_path):
    """Someone's clone, with an old fault on main. `push` publishes all its refs."""
    bare = Repo.create(tmp_path / "origin.git", "--bare")
    bare.git("config", "uploadpack.allowReachableSHA1InWant", "true")
    clone = Repo.create(tmp_path / "upstream")
    clone.commit({"src/Old.java": FAULTY, "src/Size.java": SOUND})
    clone.url = bare.root.as_uri()
    return clone


@pytest.fixture
def workflow(upstream, folder, tmp_path, runner_temp, project_clone):
    def start(name, event, ref, checkout=None, **inputs):
        upstream.git("push", "-q", "--mirror", upstream.url)
        workspace = Repo.create(folder)
        workspace.git("remote", "add", "origin", upstream.url)
        workspace.git("fetch", "-q", "--depth=1", "origin", checkout or ref)
        workspace.git("checkout", "-q", "FETCH_HEAD")
        event |= {"ref": ref, "repository": {"default_branch": "main"}}
        environment = os.environ | {
            "GITHUB_ACTION_PATH": str(project_clone.root),
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": str(write(tmp_path / "event.json", json.dumps(event))),
            "GITHUB_OUTPUT": str(tmp_path / "output"),
            "GITHUB_REF": ref,
            "GITHUB_SHA": upstream.git("rev-parse", ref),
            "GITHUB_STEP_SUMMARY": str(write(tmp_path / "summary", "")),
            "GITHUB_WORKSPACE": str(folder),
            "RUNNER_TEMP": str(runner_temp),
        }
        return run_steps(environment, {k.replace("_", "-"): v for k, v in inputs.items()})

    return start


def container_python(runner_temp):
    """As setup-python's does in a container, it starts only if it is told where its library is."""
    home = Path(runner_temp, "tool cache")
    script = f"""#!/bin/sh
case "$LD_LIBRARY_PATH" in "{home}/lib"*) exec "{sys.executable}" "$@";; esac
exit 127
"""
    write(home / "bin/python", script).chmod(0o755)
    return home / "bin/python"


def run_steps(environment, inputs):
    values = {f"inputs.{k}": inputs.get(k, v["default"]) for k, v in ACTION["inputs"].items()}
    values["steps.python.outputs.python-path"] = str(container_python(environment["RUNNER_TEMP"]))
    values["steps.cache.outputs.cache-hit"] = ""
    job = SimpleNamespace(code=0, log="", upload=None, cached=False, values=values)

    def expand(text):
        return re.sub(r"\$\{\{ (\S+) }}", lambda match: values[match[1]], text)

    for step in ACTION["runs"]["steps"]:
        if "if" in step:
            name, operator, value = step["if"].split()
            if (f"'{values[name]}'" == value) != (operator == "=="):
                continue
        if "cache/save" in step.get("uses", ""):
            job.cached = Path(expand(step["with"]["path"]), "installed").exists()
        if "upload-sarif" in step.get("uses", ""):
            job.upload = json.loads(Path(expand(step["with"]["sarif_file"])).read_text())
        if "run" in step:
            assert "${{" not in step["run"]
            assert "PYTHON" not in step["run"] or "with-library.sh" in step["run"]
            outputs = write(environment["GITHUB_OUTPUT"], "")
            done = run(
                "bash", "-e", "-o", "pipefail", "-c", step["run"],
                env=environment | {k: expand(v) for k, v in step["env"].items()},
                cwd=expand(step.get("working-directory", ".")),
            )  # fmt: skip
            job.code, job.log = done.returncode, job.log + done.stdout + done.stderr
            for name, _, value in re.findall(r"(\S+)<<(\w+)\n(.*)\n\2\n", outputs.read_text()):
                values[f"steps.{step['id']}.outputs.{name}"] = value
            if job.code:
                break
    job.summary = Path(environment["GITHUB_STEP_SUMMARY"]).read_text()
    job.annotated = re.findall(r"^::\w+ file=(.*?),line=(\d+)", job.log, re.M)
    return job


def pull_request(upstream, files):
    """Opens one, after which main gains a fault that the event's base does not have."""
    stale = upstream.git("rev-parse", "main")
    upstream.git("switch", "-c", "topic")
    head = upstream.commit(files)
    upstream.git("switch", "main")
    upstream.commit({"src/Later.java": FAULTY})
    upstream.git("switch", "--detach")
    upstream.git("merge", "--no-ff", "-m", "merge", "topic")
    upstream.git("update-ref", "refs/pull/1/merge", "HEAD")
    event = {"pull_request": {"base": {"ref": "main", "sha": stale}, "head": {"sha": head}}}
    return "pull_request", event, "refs/pull/1/merge"


@pytest.mark.parametrize("checkout", [None, "topic"])
def test_a_pull_request_at_depth_one(upstream, workflow, checkout):
    job = workflow(*pull_request(upstream, {"src/Size.java": FAULTY}), checkout)
    assert (job.code, job.annotated, job.upload) == (1, [("src/Size.java", "10")], None), job.log
    assert job.values["steps.check.outputs.count"] == "1" and job.cached
    assert "| src/Size.java:9 | wrong-subject | high |" in job.summary


def test_a_misnamed_test_is_annotated_and_fails_nothing(upstream, workflow):
    path = "src/test/java/TimeoutTest.java"
    source = (PROJECT / "examples/TimeoutTest.java").read_text()
    job = workflow(*pull_request(upstream, {path: source}))
    assert (job.code, job.annotated) == (0, [(path, "13")]), job.log


@pytest.mark.parametrize("name", ["merge_group", "push"])
def test_a_merge_queue_is_checked_and_uploads_nothing(upstream, workflow, name):
    event = {"merge_group": {"base_sha": upstream.git("rev-parse", "main")}, "before": ZEROS}
    upstream.git("switch", "-c", queue := "gh-readonly-queue/main/pr-1")
    upstream.commit({"src/Size.java": FAULTY})
    upstream.commit({"notes.txt": ""})
    job = workflow(name, event, f"refs/heads/{queue}", upload_sarif="true")
    assert (job.annotated, job.upload) == ([("src/Size.java", "10")], None)


def test_a_push_is_not_blamed_for_merging_the_default_branch(upstream, workflow):
    upstream.git("branch", "topic")
    upstream.commit({"src/Later.java": FAULTY})
    upstream.git("switch", "topic")
    event = {"before": upstream.commit({"notes.txt": ""})}
    upstream.git("merge", "--no-edit", "main")
    upstream.commit({"src/Size.java": FAULTY})
    assert workflow("push", event, "refs/heads/topic").annotated == [("src/Size.java", "10")]


@pytest.mark.parametrize("event", [{"before": ZEROS}, {"before": "1" * 40, "forced": True}])
def test_a_new_or_rewritten_branch_is_compared_with_the_default_one(upstream, workflow, event):
    upstream.git("switch", "-c", "topic")
    upstream.commit({"src/Size.java": FAULTY})
    upstream.commit({"notes.txt": ""})
    assert workflow("push", event, "refs/heads/topic").annotated == [("src/Size.java", "10")]


@pytest.mark.parametrize("branch", ["main", "release"])
def test_every_branch_uploads_a_full_scan_even_with_findings(upstream, workflow, branch):
    event = {"before": upstream.git("rev-parse", "main")}
    upstream.git("switch", "-C", branch)
    upstream.commit({"src/Size.java": FAULTY})
    job = workflow("push", event, f"refs/heads/{branch}", upload_sarif="true")
    assert (job.code, job.annotated) == (1, [("src/Size.java", "10")])
    assert len(job.upload["runs"][0]["results"]) == 2


def test_without_an_earlier_state_everything_is_checked(workflow):
    job = workflow("push", {"before": ZEROS}, "refs/heads/main", fail_on="never")
    assert (job.code, job.annotated) == (0, [("src/Old.java", "9")])


def test_inputs_narrow_and_tighten_the_check(upstream, workflow):
    opened = pull_request(upstream, {"src/a b/Link.java": MISSPELT, "src/Size.java": FAULTY})
    job = workflow(*opened, working_directory="src", paths="a b", fail_on="medium")
    assert (job.code, job.annotated) == (1, [("src/a b/Link.java", "2")])


def test_a_base_that_cannot_be_fetched_fails_and_uploads_nothing(workflow):
    event = {"merge_group": {"base_sha": "1" * 40}}
    job = workflow("merge_group", event, "refs/heads/main", upload_sarif="true", fail_on="never")
    assert (job.code, job.upload) == (2, None) and "fetch-depth: 0" in job.log


def test_inputs_and_file_names_stay_text(upstream, workflow):
    name = "a,b:%\n::error::<img>|[x](y).java"
    opened = pull_request(upstream, {name: FAULTY, "$(touch ran)/Size.java": SOUND})
    job = workflow(*opened, paths=".\n$(touch ran)")
    assert job.annotated == [("a%2Cb%3A%25%0A%3A%3Aerror%3A%3A<img>|[x](y).java", "9")]
    assert "<img" not in job.summary and "[x]" not in job.summary and not Path("ran").exists()


def test_actionlint_and_zizmor_accept_the_action_and_its_documented_workflows(repo):
    if not (shutil.which("actionlint") and shutil.which("zizmor")):
        pytest.skip("needs actionlint and zizmor")
    shutil.copy(PROJECT / "action.yml", ".")
    shutil.copytree(PROJECT / ".github", ".github")
    audit = run("zizmor", "--offline", ".")
    assert audit.returncode == 0, audit.stdout + audit.stderr
    snippets = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs/action.md").read_text(), re.S)
    assert snippets
    for number, snippet in enumerate(snippets):
        write(f".github/workflows/{number}.yml", re.sub(r"OWNER/namelint@\w+", "./", snippet))
    lint = run("actionlint")
    assert lint.returncode == 0, lint.stdout + lint.stderr
