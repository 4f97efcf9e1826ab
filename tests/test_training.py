import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
import torch
from generated_java import OWNERS, bean
from helpers import (
    FAULTY,
    NAMELINT,
    SOUND,
    Repo,
    assert_fails_cleanly,
    json_of,
    namelint,
    posix_only,
    reported,
    run,
    write,
)  # fmt: skip

from namelint.check import check
from namelint.errors import NamelintError
from namelint.explain import explain
from namelint.model.config import NetworkConfig
from namelint.model.folder import ModelFolder
from namelint.model.network import Network
from namelint.naming import Options, suggest
from namelint.training.corpus import Corpus
from namelint.training.loop import Schedule, Trainer
from namelint.training.publish import refuse_to_overwrite
from namelint.training.repositories import Repository, from_path, from_table, split_of
from namelint.training.vocabularies import build_vocabulary

torch.set_num_threads(1)
TINY = NetworkConfig(width=20, code_width=8, layers=1, paths=256)
HOUSE_STYLE = ("fetch", "store", "wipe", "bump", "holds")


def write_beans(folder, *style):
    for owner in OWNERS:
        write(Path(folder, f"{owner.title()}.java"), bean(owner, *style))
    return Path(folder)


def corpus_of(*repositories):
    corpus = Corpus(Path("corpus.sqlite"))
    corpus.add(repositories, 1, lambda line: None)
    return corpus


def names_in(corpus, repository):
    return sorted(" ".join(example.name) for example in corpus.select([repository]).slice(0, 1))


def test_the_corpus_drops_duplicates_tests_generated_code_and_other_splits_methods():
    write("ours/Size.java", SOUND)
    write("ours/Copy.java", SOUND.replace("int get", "// copied\npublic int  get"))
    write("ours/Gen.java", "// DO NOT EDIT\n" + bean("order"))
    write("ours/src/test/java/Helper.java", bean("user"))
    write("theirs/Size.java", FAULTY)
    ours = from_path(Path("ours"))
    with closing(corpus_of(ours)) as corpus:
        assert names_in(corpus, ours) == ["get height", "get width"]
    with closing(corpus_of(Repository("theirs", Path("theirs"), None, "MIT", "test"))) as corpus:
        assert names_in(corpus, ours) == ["get width"]


def test_a_table_follows_the_split_rule_and_never_opens_a_reserved_repository():
    names = {split_of(f"o/r{number}"): f"o/r{number}" for number in range(99)}
    for split in ("train", "validation", "test"):
        Path("clones", names[split]).mkdir(parents=True)
    table = write(
        "t.tsv", "repo\tcommit\tlicence\n" + "".join(f"{n}\tHEAD\tMIT\n" for n in names.values())
    )
    splits = [repository.split for repository in from_table(table, "clones/{owner}/{name}")]
    assert sorted(splits) == ["test", "train", "validation"]


def test_a_vocabulary_from_many_repositories_has_no_projects_own_words():
    for owner in OWNERS:
        write(f"{owner}/A.java", bean(owner))
    repositories = [from_path(Path(owner)) for owner in OWNERS]
    with closing(corpus_of(*repositories)) as corpus:
        vocabulary, _ = build_vocabulary(corpus, corpus.select(repositories), len(OWNERS), TINY)
    assert "width" in vocabulary.terms and not set(OWNERS) & set(vocabulary.terms)


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_resumed_training_ends_where_unbroken_training_does(device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    repository = from_path(write_beans("src"))
    corpus = corpus_of(repository)
    data = corpus.select([repository])
    vocabulary, config = build_vocabulary(corpus, data, 1, TINY)

    def train(checkpoint, stop_at=None):
        class Interrupted(Trainer):
            def _update(self):
                if self.step == stop_at:
                    raise KeyboardInterrupt
                super()._update()

        torch.manual_seed(0)
        network = Network(config).to(device)
        Interrupted(network, vocabulary, data, Schedule(2, 0.01, 96, 0, 0)).run(checkpoint, print)
        return network.state_dict()

    with pytest.raises(KeyboardInterrupt):
        train(Path("broken"), stop_at=4)
    torch.testing.assert_close(train(Path("broken")), train(Path("whole")), atol=1e-3, rtol=0)
    corpus.close()


def test_too_little_data_and_a_foreign_output_folder_are_clear_errors():
    write("src/Size.java", SOUND)
    done = namelint("train", "src", "--output", "model")
    assert done.returncode == 2 and "too little data: found 2" in done.stderr.splitlines()[-1]
    assert not list(Path().glob("model*"))
    assert_fails_cleanly(namelint("train", "src", "--output", "src"), "not a model folder")


@posix_only
def test_a_killed_run_resumes_and_tunes_the_shipped_model_to_a_house_style():
    team = Repo.create(write_beans("team", HOUSE_STYLE))
    commit = team.commit({"LICENSE": "Permission is hereby granted, free of charge, to any"})
    arguments = "train", "team", "--from", "default", "--output", "model", "--epochs", "4"
    arguments += "--batch-size", "96", "--learning-rate", "0.002", "--jobs", "1"
    with subprocess.Popen([*NAMELINT, *arguments, "--checkpoint-seconds", "0"]) as process:
        while not list(Path().glob("model.work/*.checkpoint")):
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert not Path("model").exists()
    done = namelint(*arguments)
    assert done.returncode == 0 and "resuming at step" in done.stderr, done.stderr
    assert sorted(entry.name for entry in Path().iterdir()) == ["model", "team"]
    assert Path("model/repositories.tsv").read_text().endswith(f"team\t{commit}\tMIT\n")
    assert ModelFolder("model").checksums != ModelFolder().checksums
    refuse_to_overwrite(Path("model"))
    write("model/README.md", "Our own measurements.")
    with pytest.raises(NamelintError, match="has been edited"):
        refuse_to_overwrite(Path("model"))

    write("new/Shelf.java", bean("shelf", HOUSE_STYLE))
    before, after = (json_of("evaluate", "new", "--model", m)["f1"] for m in ("default", "model"))
    assert after > before + 10
    assert reported(write("Size.java", FAULTY), model="model") == ["getWidth"]


@posix_only
def test_the_paper_preset_trains_on_two_processes_and_serves_every_command():
    write_beans("src")
    launch = sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"
    launch += (
        "--rdzv-backend",
        "c10d",
        "--rdzv-endpoint",
        "127.0.0.1:0",
        "--local-addr",
        "127.0.0.1",
    )
    arguments = "--preset", "paper", "--epochs", "12", "--batch-size", "192", "--jobs", "1"
    done = run(*launch, "-m", "namelint", "train", "src", "--output", "paper", *arguments)
    assert done.returncode == 0 and done.stderr.count("wrote paper") == 1, done.stderr
    assert json.loads(Path("paper/model.json").read_text())["network"]["code_width"] == 384

    source = bean("order").replace("resetAge", "getAge").replace("hasAge", "neverSeen")
    write("Order.java", source)
    named = {(m.name, m.line): m for m in suggest("Order.java", 3, Options("paper")).methods}
    assert named["neverSeen", 61].probability == 0
    assert named["getAge", 59].suggestions[0].name.startswith("reset")
    findings = check("Order.java", model="paper", min_probability=0.005).findings
    assert ("getAge", 59, "low") in [(f.name, f.place.line, f.confidence) for f in findings]
    assert "neverSeen" not in [finding.name for finding in findings]
    assert explain("Order.java:59", model="paper").paths
    with pytest.raises(NamelintError, match="--min-confidence low"):
        check("Order.java", model="paper", min_confidence="high")
