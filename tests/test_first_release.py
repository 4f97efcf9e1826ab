"""What 0.1.0 stored opens whole. `stored/first-release` holds files that it wrote or read."""

import json
import shutil
import zlib
from pathlib import Path

import pytest
from generated_java import OWNERS, bean
from helpers import FAULTY, PROJECT, json_of, namelint, reported, write

from namelint.check import check
from namelint.errors import NamelintError
from namelint.model.folder import FORMAT_VERSION, ModelFolder
from namelint.sources.settings import RULES, Settings, SettingsFinder
from namelint.training.publish import refuse_to_overwrite

STORED = PROJECT / "tests/stored/first-release"


@pytest.fixture
def model():
    """The shipped weights with the old manifest and graphs, and the two files that the rules once read."""
    folder = write("team-model/judge.json", "{}").parent
    write(folder / "lexicon.json", "{}")
    write(folder / "README.md", (STORED / "card.md").read_bytes())
    manifest = json.loads((STORED / "model.json").read_bytes())
    for name in (*manifest["checksums"], "repositories.tsv"):
        origin = STORED if (STORED / name).exists() else ModelFolder().path
        if not (folder / name).exists():
            shutil.copyfile(origin / name, folder / name)
    for name in manifest["checksums"]:
        manifest["checksums"][name] = zlib.crc32((folder / name).read_bytes())
    write(folder / "model.json", json.dumps(manifest))
    return folder


@pytest.fixture
def project(repo, model):
    write("namelint.toml", (STORED / "settings.toml").read_bytes())
    write("config/known.json", (STORED / "known.json").read_bytes())
    write("shop/Order.java", (STORED / "Order.java").read_bytes())
    return repo.root


def test_every_setting_keeps_its_value(project):
    assert SettingsFinder({}).for_folder(project) == Settings(
        min_confidence="low",
        fail_on="medium",
        min_probability=0.0,
        select=RULES[:5],
        ignore=("unlikely-name",),
        exclude=((project, "legacy/"), (project, "*Dto.java")),
        include_tests=True,
        allow_words=("adress",),
        strict=True,
        model=project / "team-model",
        baseline=project / "config/known.json",
    )


def test_the_baseline_accepts_each_finding_and_a_rewrite_keeps_it(project):
    write("legacy/Size.java", FAULTY)
    report = check()
    assert (report.findings, report.baselined, report.exit_code) == ([], 3, 0)
    check(write_baseline=True)
    assert Path("config/known.json").read_bytes() == (STORED / "known.json").read_bytes()
    write("test/Size.java", FAULTY)
    assert reported() == ["getWidth"]


@pytest.mark.parametrize("command", ["check", "suggest"])
def test_the_model_folder_answers_as_the_shipped_one(model, command):
    file = write("Size.java", FAULTY)
    answer = json_of(command, file, "--model", model)
    assert answer == json_of(command, file)
    assert "getWidth" in json.dumps(answer)


def test_the_model_folder_can_be_tuned_and_replaced(model):
    for owner in OWNERS:
        write(f"team/{owner.title()}.java", bean(owner))
    seen, old = (model / "repositories.tsv").read_text(), ModelFolder(model).identity
    options = "--epochs", "0.1", "--jobs", "1"
    done = namelint("train", "team", "--from", model, "--output", model, *options)
    assert done.returncode == 0, done.stderr
    assert ModelFolder(model).verify().read("model.json")["format_version"] == FORMAT_VERSION
    assert (model / "repositories.tsv").read_text().startswith(seen)
    assert f"tuned from model {old}" in (model / "README.md").read_text()
    assert not (model / "judge.json").exists()
    assert not ModelFolder(model).has_common_word_graph  # it would lack the team's words
    assert reported(write("Size.java", FAULTY), model=model) == ["getWidth"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("alarm rate.\n", "alarm rate.\n\nAsk Ann before you retrain it.\n"),
        ("has not been measured", "is 80%"),
        ("Model card: team-model", "Model card: our billing code"),
        ("| 1.5 |", "| 1.5, and then 2 more |"),
    ],
)
def test_an_edited_card_is_not_replaced(model, old, new):
    card = model / "README.md"
    text = card.read_text()
    write(card, text.replace("\n", "\r\n").encode())
    refuse_to_overwrite(model)
    write(card, text.replace(old, new))
    with pytest.raises(NamelintError, match="has been edited"):
        refuse_to_overwrite(model)


def test_a_copy_of_the_shipped_card_is_not_replaced():
    copy = Path(shutil.copytree(ModelFolder().path, "copy"))
    with pytest.raises(NamelintError, match=r"README\.md"):
        refuse_to_overwrite(copy)
