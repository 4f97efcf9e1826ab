"""Calibrates a trained network and writes its model folder, whole or not at all."""

import json
import math
import re
import tempfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from namelint.errors import NamelintError
from namelint.model import folder as layout
from namelint.model.folder import ModelFolder
from namelint.model.namer import Namer
from namelint.model.network import Network
from namelint.model.torch_runtime import TorchRuntime
from namelint.model.vocabulary import Vocabulary
from namelint.sources.checkout import refuse_link_out
from namelint.training.corpus import Example, Selection
from namelint.training.export import export
from namelint.training.plan import Plan
from namelint.training.repositories import Repository

_CALIBRATION_METHODS = 3000
_TEMPERATURES = (0.9, 1.0, 1.1, 1.2, 1.4, 1.7)
_UNSUMMED_FILES = layout.MANIFEST, layout.CARD, layout.REPOSITORIES
# Format 1 kept no checksum of its card, which is known by its wording instead.
_FIRST_CARD = r"""
A namelint model that (spells|chooses)[a-z ]+, (tuned from model \w+|trained from scratch)\.

\| \| \|
\|---\|---\|
\| Parameters \| [\d,]+ \|
\| Training methods, without duplicates, tests and generated code \| [\d,]+ \|
\| Epochs \| [\d.e+-]+ \|
\| Held-out methods that set the temperature and thresholds \| [\d,]+ \|
\| Median probability of their names \| [\d.]+ \|

`repositories\.tsv` lists the code that it saw, with commit and licence\. The precision of its
findings has not been measured; `namelint evaluate --model` gives its name F1 and alarm rate\.
"""


def refuse_to_overwrite(output: Path) -> None:
    """Only a model folder that holds nothing but a model's files is ever replaced."""
    refuse_link_out(output)
    if not output.exists() or (output.is_dir() and not any(output.iterdir())):
        return
    try:
        folder = ModelFolder(output.absolute())
    except NamelintError as error:
        raise NamelintError(
            f"{output} exists and is not a model folder; choose another --output"
        ) from error
    own = {*folder.checksums, *_UNSUMMED_FILES}
    for file in sorted(output.iterdir()):
        if file.name not in own or not file.is_file():
            raise NamelintError(
                f"{output} holds {file.name}, which is no part of a model; move that, or choose"
                " another --output"
            )
    card = output / layout.CARD
    if card.exists() and not _is_as_trained(card, folder):
        raise NamelintError(
            f"{card} has been edited, or was not written for this folder; move it, or choose"
            " another --output"
        )


def _is_as_trained(card: Path, folder: ModelFolder) -> bool:
    manifest = folder.read(layout.MANIFEST)
    if "card" in manifest:
        return bool(manifest["card"] == _text_sum(card))
    title = re.escape(f"# Model card: {folder.path.resolve().name}\n")
    return bool(re.fullmatch((title + _FIRST_CARD).encode(), _text_of(card)))


def _text_sum(file: Path) -> int:
    return zlib.crc32(_text_of(file))


def _text_of(file: Path) -> bytes:
    """The same whichever line ends git has given the file."""
    return file.read_bytes().replace(b"\r\n", b"\n")


def publish(
    plan: Plan,
    network: Network,
    vocabulary: Vocabulary,
    seen: Sequence[Repository],
    methods: int,
    held_out: Selection,
    progress: Callable[[str], None],
) -> None:
    examples = held_out.sample(_CALIBRATION_METHODS)
    typical = _calibrate(network, vocabulary, examples)
    progress(f"held-out names have a median probability of {typical:.3f}; exporting")
    output = plan.output.resolve()
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{output.name}.", dir=output.parent) as scratch:
        draft = Path(scratch, "new")
        draft.mkdir()
        export(network, draft, is_tuned=plan.base is not None)
        tables = {"terms": vocabulary.terms, "names": vocabulary.names, "paths": vocabulary.paths}
        write_json(draft / layout.VOCABULARY, tables)
        _write_text(draft / layout.REPOSITORIES, _repository_table(plan, seen))
        _write_text(draft / layout.CARD, _card(plan, network, methods, len(examples), typical))
        write_manifest(draft, asdict(network.config), card=_text_sum(draft / layout.CARD))
        refuse_to_overwrite(plan.output)  # again: hours may have passed
        old = Path(scratch, "old")
        try:
            if output.exists():
                output.rename(old)
            draft.rename(output)
        finally:
            if old.exists() and not output.exists():
                old.rename(output)
    progress(f"wrote {plan.output}")


def write_manifest(folder: Path, network: dict[str, object], **notes: object) -> None:
    files = sorted(file for file in folder.iterdir() if file.name not in _UNSUMMED_FILES)
    manifest = {
        "format_version": layout.FORMAT_VERSION,
        "network": network,
        "checksums": {file.name: layout.checksum(file) for file in files},
        **notes,
    }
    _write_text(folder / layout.MANIFEST, json.dumps(manifest, indent=2) + "\n")


def write_json(path: Path, content: object) -> None:
    """On one line with no line end, so that git's line-end settings cannot break the checksum."""
    _write_text(path, json.dumps(content, separators=(",", ":")))


def _write_text(path: Path, content: str) -> None:
    path.write_bytes(content.encode())


def _calibrate(network: Network, vocabulary: Vocabulary, examples: list[Example]) -> float:
    """Set the temperature that fits held-out names best. Gives their median probability."""
    namer = Namer(TorchRuntime(network), vocabulary, network.config, 64)

    def logs_at(temperature: float) -> list[float]:
        if network.config.spells:
            network.speller.get_buffer("temperature").fill_(temperature)
        scores = namer.score([e.features for e in examples], [e.name for e in examples])
        return [score.log_probability for score in scores if score.steps] or [0.0]

    candidates = _TEMPERATURES if network.config.spells else [1.0]
    logs = logs_at(max(candidates, key=lambda temperature: sum(logs_at(temperature))))
    return math.exp(np.median(logs))


def repositories_seen(folder: ModelFolder) -> set[str]:
    return {row.partition("\t")[0] for row in _repository_rows(folder)[1:]}


def _repository_rows(folder: ModelFolder) -> list[str]:
    return (folder.path / layout.REPOSITORIES).read_text("utf-8").splitlines()


def _repository_table(plan: Plan, seen: Sequence[Repository]) -> str:
    rows = _repository_rows(plan.base) if plan.base else ["repo\tcommit\tlicence"]
    rows += [f"{repo.name}\t{repo.commit or 'uncommitted'}\t{repo.licence}" for repo in seen]
    return "\n".join(dict.fromkeys(rows)) + "\n"


def _card(plan: Plan, network: Network, methods: int, held_out: int, typical: float) -> str:
    origin = f"tuned from model {plan.base.identity}" if plan.base else "trained from scratch"
    kind = "spells names word by word" if network.config.spells else "chooses among whole names"
    return f"""\
# Model card: {plan.output.resolve().name}

A namelint model that {kind}, {origin}.

| | |
|---|---|
| Parameters | {sum(parameter.numel() for parameter in network.parameters()):,} |
| Training methods, without duplicates, tests and generated code | {methods:,} |
| Epochs | {plan.schedule.epochs:g} |
| Held-out methods that set the temperature | {held_out:,} |
| Median probability of their names | {typical:.3f} |

`{layout.REPOSITORIES}` lists the code that it saw, with commit and licence. The precision of its
findings has not been measured; `namelint evaluate --model` gives its name F1 and alarm rate.
"""
