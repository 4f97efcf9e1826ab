import json
import shutil

import pytest
from helpers import CASES, assert_fails_cleanly, run

pytestmark = pytest.mark.installs


def test_the_install_is_small_and_has_no_torch(installed):
    files = [file for file in installed.parent.rglob("*") if not file.is_symlink()]
    assert sum(file.stat().st_size for file in files) < 250 * 2**20
    assert run(installed / "python", "-c", "import torch").returncode
    assert_fails_cleanly(run(installed / "namelint", "train", "."), 'pip install ".[torch]"')


def test_it_checks_a_project_without_the_network_and_writes_valid_sarif(installed, validate_sarif):
    shutil.copytree(CASES, "src")
    program = (
        "import sys, namelint.cli\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and sys.exit(9))\n"
        "namelint.cli.main()"
    )
    done = run(installed / "python", "-c", program, "check", "src", "--output-format", "sarif")
    assert done.returncode == 1, done.stderr
    validate_sarif(sarif := json.loads(done.stdout))
    assert len(sarif["runs"][0]["results"]) >= 30


def test_the_rule_pages_and_the_model_card_ship(installed):
    assert run(installed / "namelint", "rule", "wrong-action").stdout.startswith("# wrong-action")
    assert list(installed.parent.rglob("namelint/models/default/README.md"))
