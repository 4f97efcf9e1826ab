import os
import sqlite3
import subprocess
from contextlib import closing

import pytest
from helpers import FAULTY, MISSPELT, NAMELINT, SOUND, posix_only, reported, write

from namelint.check import check
from namelint.pipeline import cache, runner


@pytest.fixture(autouse=True)
def cache_file(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMELINT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache/outcomes.sqlite"


@pytest.fixture
def worked_on(monkeypatch):
    paths, real = [], runner.run_tasks

    def spy(engine, tasks):
        paths.extend(task.path for task in tasks)
        return real(engine, tasks)

    monkeypatch.setattr(runner, "run_tasks", spy)
    return paths


def test_only_what_changed_is_checked_again(worked_on, folder):
    write("Link.java", MISSPELT)
    file = write("Size.java", SOUND.replace("return width", "return  width"))
    first, stamp = check(), file.stat().st_mtime_ns
    assert check() == first
    write("Size.java", FAULTY)  # of the same size and, next, the same time
    os.utime(file, ns=(stamp, stamp))
    assert reported() == ["recieveFrame", "getWidth"]
    assert worked_on == ["Link.java", "Size.java", "Size.java"]
    assert sorted(entry.name for entry in folder.iterdir()) == ["Link.java", "Size.java"]


@posix_only
def test_an_untouched_file_is_not_read_again_unless_it_is_new(monkeypatch):
    read, real = [], cache.read_source
    monkeypatch.setattr(cache, "read_source", lambda path: read.append(path) or real(path))
    file = write("Size.java", SOUND.replace("return width", "return  width"))
    before = file.stat()
    assert reported() == reported() == [] and len(read) == 2
    monkeypatch.setattr(cache, "time_ns", lambda: before.st_ctime_ns + 60 * 10**9)
    assert reported() == reported() == [] and len(read) == 3
    while file.stat().st_ctime_ns == before.st_ctime_ns:  # as it would a minute later
        write("Size.java", FAULTY)
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert file.stat().st_size == before.st_size and reported() == ["getWidth"]


def test_settings_are_part_of_the_key():
    write("Link.java", MISSPELT)
    assert reported(allow_words=["recieve"]) == reported(ignore=["misspelt-name"]) == []
    assert reported() == ["recieveFrame"]


def test_no_cache_writes_nothing(cache_file):
    write("Size.java", FAULTY)
    assert reported(cache=False) == ["getWidth"] and not cache_file.parent.exists()


def test_damage_is_a_miss_and_heals(cache_file, worked_on):
    write("Size.java", FAULTY)
    expected = check()
    with closing(sqlite3.connect(cache_file)) as db, db:
        db.execute("UPDATE outcomes SET value = ?", (b"[[], 2, 0, 0, 0, false, false]",))
    assert check() == expected
    write(cache_file, b"garbage" * 1000)
    assert check() == check() == check() == expected
    assert len(worked_on) == 4


def test_a_cache_that_cannot_be_written_is_no_error(cache_file):
    write(cache_file.parent, "a file where the folder should be")
    write("Size.java", FAULTY)
    assert reported() == ["getWidth"]


def test_concurrent_runs_agree():
    for number in range(20):
        write(f"p{number}/Size.java", FAULTY + f"// {number}")
    runs = [subprocess.Popen([*NAMELINT, "check"], stdout=subprocess.PIPE) for _ in range(4)]
    outputs = {process.communicate()[0] for process in runs}
    assert len(outputs) == 1 and {process.returncode for process in runs} == {1}
    assert len(reported()) == 20


def test_fixing_checks_again_only_what_it_changed_even_without_the_cache(cache_file, worked_on):
    write("Size.java", FAULTY)
    write("sound/Size.java", SOUND)
    assert check(fix=True, unsafe_fixes=True, cache=False).fixing.fixed
    assert worked_on == ["Size.java", "sound/Size.java", "Size.java"]
    assert not cache_file.parent.exists()
