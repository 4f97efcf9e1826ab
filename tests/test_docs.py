"""Runs or validates what the docs show."""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from helpers import FAULTY, NAMELINT, PROJECT, SOUND, findings_in, namelint, posix_only, run, write

from namelint.check import check
from namelint.rules.registry import page_of
from namelint.sources.settings import RULES, Settings, SettingsFinder

PAGES = [PROJECT / "README.md", PROJECT / "models/default/README.md", *PROJECT.glob("docs/*.md")]


def blocks(page, language):
    text = page if "\n" in page else (PROJECT / page).read_text("utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.S)
    assert found
    return found


@pytest.fixture
def examples(repo):
    shutil.copytree(PROJECT / "examples", "examples")
    repo.commit()


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_pages_examples_do_what_it_says(rule):
    faulty, fixed, innocent = blocks(page_of(rule), "java")
    assert [finding.rule for finding in findings_in(faulty)] == [rule]
    assert findings_in(fixed) == findings_in(innocent) == []


def test_the_readmes_finding_is_real(examples):
    shown = namelint("check", "examples/").stdout
    assert all(line in shown for line in blocks("README.md", "text")[0].splitlines())
    patch = namelint("check", "examples/", "--fix", "--unsafe-fixes", "--dry-run").stdout
    assert blocks("README.md", "diff")[0] in patch


@pytest.mark.parametrize("page", ["docs/commands.md", "docs/settings.md", "docs/fixes.md"])
def test_the_commands_run(examples, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        done = namelint(*shlex.split(line)[1:])
        assert done.returncode in (0, 1), (line, done.stderr)


def test_the_api_examples_run(examples):
    for program in blocks("docs/api.md", "python"):
        done = run(sys.executable, "-c", program)
        assert done.returncode == 0, done.stderr


def test_the_settings_shown_are_the_defaults(folder):
    write("namelint.toml", blocks("docs/settings.md", "toml")[0])
    assert SettingsFinder({}).for_folder(folder) == Settings(min_confidence="medium")


def test_the_suppressions_shown_work():
    report = check(write("Square.java", blocks("docs/settings.md", "java")[0]))
    assert (report.findings, report.suppressed) == ([], 2)


@pytest.mark.parametrize("page", ["README.md", "docs/pre-commit.md"])
def test_the_hooks_configuration_is_valid(page):
    write("config.yaml", blocks(page, "yaml")[0])
    for command in (
        ["validate-config", "config.yaml"],
        ["validate-manifest", PROJECT / ".pre-commit-hooks.yaml"],
    ):
        assert run(sys.executable, "-m", "pre_commit", *command).returncode == 0


@posix_only
def test_the_gitlab_job_reports_everything_and_fails_only_on_the_requests_own_fault(repo):
    job = yaml.safe_load(blocks("docs/other-ci.md", "yaml")[0])["namelint"]
    assert any("$CI_DEFAULT_BRANCH" in rule["if"] for rule in job["rules"])
    script = "\n".join([f'namelint() {{ {shlex.join(NAMELINT)} "$@"; }}', *job["script"][1:]])

    def pipeline(**commits):
        variables = {f"CI_MERGE_REQUEST_{name}_SHA": commit for name, commit in commits.items()}
        code = run("bash", "-ec", script, env=os.environ | variables).returncode
        return code, len(json.loads(Path(job["artifacts"]["reports"]["codequality"]).read_text()))

    fork = repo.commit({"Size.java": SOUND})
    target = repo.commit({"Theirs.java": FAULTY})
    assert pipeline() == pipeline(DIFF_BASE=fork, TARGET_BRANCH=target) == (0, 1)
    repo.commit({"Size.java": FAULTY})
    assert pipeline(DIFF_BASE=target, TARGET_BRANCH="") == (1, 2)


def test_the_maven_and_gradle_snippets_find_a_fault():
    write("src/main/java/Size.java", FAULTY)
    maven = [
        a.text
        for a in ElementTree.fromstring(blocks("docs/other-ci.md", "xml")[0]).iter("argument")
    ]
    gradle = json.loads(
        f"[{re.search(r'commandLine.(.*).', blocks('docs/other-ci.md', 'kotlin')[0])[1]}]"
    )[1:]
    assert [namelint(*command).returncode for command in (maven, gradle)] == [1, 1]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    for page in PAGES:
        for link, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), (page.name, link)
            assert not anchor or anchor in anchors_of(target), (page.name, link, anchor)
