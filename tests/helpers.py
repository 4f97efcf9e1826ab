import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from namelint.check import check
from namelint.java.methods import JavaFile

PROJECT = Path(__file__).resolve().parent.parent
CASES = PROJECT / "tests" / "cases"
NAMELINT = [sys.executable, "-m", "namelint"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files or signals")

SOUND = """\
class Size {
    private int width;
    private int height;

    int getHeight() {
        return height;
    }

    int getWidth() {
        return width;
    }
}
"""
FAULTY = SOUND.replace("return width;", "return height;")
FAULT_LINE = 9
MISSPELT = """\
class Link {
    byte[] recieveFrame(java.io.InputStream in) throws java.io.IOException {
        return in.readNBytes(64);
    }
}
"""


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def run(*command, **options):
    options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"} | options
    return subprocess.run([str(part) for part in command], **options)


def namelint(*arguments, **options):
    return run(*NAMELINT, *arguments, **options)


def json_of(*arguments):
    done = namelint(*arguments, "--output-format", "json")
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def reported(*paths, **options):
    return [finding.name for finding in check(paths or ".", **options).findings]


def findings_in(source, **options):
    return check(write("Subject.java", source), cache=False, **options).findings


def methods_of(source):
    return JavaFile(source.encode()).methods


def assert_fails_cleanly(done, *fragments):
    assert done.returncode == 2, done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert "internal error" not in done.stderr
    for fragment in fragments:
        assert fragment in done.stderr


class Repo:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def create(cls, root, *options):
        Path(root).mkdir(parents=True, exist_ok=True)
        repository = cls(root)
        repository.git("init", "-q", *options)
        return repository

    def git(self, *arguments, check=True):
        done = run("git", *arguments, cwd=self.root)
        assert not (check and done.returncode), done.stderr
        return done.stdout.strip()

    def stage(self, files=None):
        for name, content in (files or {}).items():
            write(self.root / name, content)
        self.git("add", "-A")

    def commit(self, files=None):
        self.stage(files)
        self.git("commit", "-q", "--allow-empty", "--no-verify", "-m", "change")
        return self.git("rev-parse", "HEAD")
