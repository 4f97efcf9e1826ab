import json
import shutil
import sys

import pytest
from helpers import CASES, PROJECT, assert_fails_cleanly, run

from namelint.check import check
from namelint.report import render

pytestmark = pytest.mark.installs


def test_the_install_is_small_and_has_no_torch(installed):
    files = [file for file in installed.parent.rglob("*") if not file.is_symlink()]
    assert sum(file.stat().st_size for file in files) < 250 * 2**20
    assert run(installed / "python", "-c", "import torch").returncode
    assert_fails_cleanly(run(installed / "namelint", "train", "."), 'pip install ".[torch]"')


def test_it_checks_a_project_without_the_network(installed):
    shutil.copytree(CASES, "src")
    program = (
        "import sys, namelint.cli\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and sys.exit(9))\n"
        "namelint.cli.main()"
    )
    done = run(installed / "python", "-c", program, "check", "src", "--output-format", "sarif")
    assert done.returncode == 1, done.stderr
    (installed_run,) = json.loads(done.stdout)["runs"]
    assert (
        installed_run["results"] == json.loads(render(check("src"), "sarif"))["runs"][0]["results"]
    )


def test_plain_pytest_runs_the_offline_test_and_needs_no_outside_schema_for_it():
    plan = "--setup-plan", "-n0", "-p", "no:cacheprovider", PROJECT / "tests/test_installed.py"
    done = run(sys.executable, "-m", "pytest", *plan)
    assert "::test_it_checks_a_project_without_the_network (fixtures used:" in done.stdout
    assert "validate_sarif" not in done.stdout


def test_every_file_of_the_package_and_of_the_models_ships(installed, project_clone):
    (package,) = installed.parent.rglob("site-packages/namelint")
    files = (file for file in package.rglob("*") if file.is_file() and file.suffix != ".pyc")
    tracked = project_clone.git("ls-files", "namelint", "models/*.py", "models/*/*").splitlines()
    assert {file.relative_to(package).as_posix() for file in files} == {
        path.removeprefix("namelint/") for path in tracked
    }
    assert run(installed / "namelint", "rule", "wrong-action").stdout.startswith("# wrong-action")
