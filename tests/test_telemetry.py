"""onnxruntime's telemetry shows as files in the home folder. These runs have no network."""

import os
import shutil
import sys

import pytest
from helpers import FAULTY, NAMELINT, PROJECT, run, write

OFFLINE = "unshare", "--map-root-user", "--net"
SUGGEST = "from namelint.naming import suggest; suggest('Size.java')"


@pytest.fixture
def traces_of(tmp_path):
    if not shutil.which("unshare") or run(*OFFLINE, "true").returncode:
        pytest.skip("cannot cut a process off from the network")
    (home := tmp_path / "empty").mkdir()
    write("Size.java", FAULTY)
    # Not this process's environment: namelint has marked it, and `CI` may quieten onnxruntime.
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}

    def start(*command):
        done = run(*OFFLINE, *command, env=kept | {"HOME": str(home), "TMPDIR": str(home)})
        assert done.returncode == 0, done.stderr
        return [file for file in home.rglob("*") if file.is_file()]

    return start


def test_the_command_line_leaves_no_trace(traces_of):
    assert traces_of(*NAMELINT, "suggest", "Size.java") == []


def test_the_api_leaves_no_trace(traces_of):
    assert traces_of(sys.executable, "-c", SUGGEST) == []


def test_another_library_may_load_onnxruntime_once_namelint_is_imported(traces_of):
    """As the exporter does in training, and in the benchmarks."""
    assert traces_of(sys.executable, "-c", "import namelint.errors, onnxruntime") == []


def test_no_script_loads_onnxruntime_by_itself():
    scripts = [file for file in PROJECT.glob("*/*.py") if file.parent.name != "tests"]
    assert PROJECT / "action/run.py" in scripts
    assert not [file for file in scripts if "import onnxruntime" in file.read_text("utf-8")]
