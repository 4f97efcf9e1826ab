"""Training deletes and resumes only what is its own."""

import shutil
from pathlib import Path

import pytest
from generated_java import OWNERS, bean
from helpers import SOUND, Repo, posix_only, write

from namelint.errors import NamelintError
from namelint.model.config import NetworkConfig
from namelint.model.folder import ModelFolder
from namelint.training import publish
from namelint.training.loop import Schedule
from namelint.training.plan import Plan
from namelint.training.repositories import cloned, from_path
from namelint.training.run import train
from namelint.training.workspace import Workspace

TINY = NetworkConfig(width=20, code_width=8, layers=1, paths=256)


def start(source, output="team", progress=print, **options):
    plan = Plan(
        [from_path(Path(source))], Path(output), TINY, Schedule(0.1, 0.01, 96, 0, 0), **options
    )
    train(plan, progress)


def contents():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize("manifest", ['{"layers": 3}', None])
def test_a_folder_with_other_files_is_not_replaced_whatever_its_model_json(repo, manifest):
    manifest = manifest or (ModelFolder().path / "model.json").read_text()
    repo.commit({"model.json": manifest, "src/Size.java": SOUND})
    before = contents()
    with pytest.raises(NamelintError, match="choose another --output"):
        start("src", ".")
    assert contents() == before


def test_a_model_folder_may_be_replaced_until_someone_adds_to_it():
    shutil.copytree(ModelFolder().path, "default", ignore=shutil.ignore_patterns("README.md"))
    publish.refuse_to_overwrite(Path("default"))
    write("default/notes.txt", "mine")
    with pytest.raises(NamelintError, match=r"holds notes\.txt"):
        publish.refuse_to_overwrite(Path("default"))


def test_the_work_folder_cannot_lie_in_the_output():
    with pytest.raises(NamelintError, match="--work cannot lie in --output"):
        start(".", work=Path("team/work"))


@posix_only
@pytest.mark.parametrize("link", ["team", "team.work"])
def test_a_link_does_not_lead_training_out_of_the_checkout(repo, tmp_path, link):
    (outside := tmp_path / "outside").mkdir()
    Path(link).symlink_to(outside)
    with pytest.raises(NamelintError, match="leads out of the checkout"):
        start(".")


def test_other_files_in_the_work_folder_stay():
    for name in ("src/Size.java", "team.work/corpus.sqlite", "team.work/notes/a.checkpoint"):
        write(name, SOUND)
    before = contents()
    with pytest.raises(NamelintError, match="too little data"):
        start("src")
    assert contents() == before


@pytest.mark.parametrize("work", [None, Path("kept")])
@pytest.mark.parametrize("other", ["b/src", "a/src"])
def test_other_or_edited_sources_do_not_resume_an_interrupted_run(other, work):
    def interrupt(line):
        if line.startswith("training on"):
            raise KeyboardInterrupt

    for owner in OWNERS:
        write(f"a/src/{owner}.java", bean(owner))
    with pytest.raises(KeyboardInterrupt):
        start("a/src", progress=interrupt, work=work)
    shutil.rmtree("a")
    write(f"{other}/Size.java", SOUND)
    with pytest.raises(NamelintError, match="too little data: found 2 "):
        start(other, work=work)
    assert not Path("team.work").exists()


def test_a_branch_that_has_moved_is_another_source():
    def files():
        work = Workspace(Path("kept"), [cloned("o/r", "{name}", "main")], is_kept=True)
        return {work.corpus, work.checkpoint()}

    (repository := Repo.create("r")).commit({"Size.java": SOUND})
    before = files()
    assert files() == before
    repository.commit({"Size.java": bean("order")})
    assert files().isdisjoint(before)
