"""What a training run is asked to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from namelint.model.config import NetworkConfig
from namelint.model.folder import ModelFolder
from namelint.training.loop import Schedule
from namelint.training.repositories import Repository


@dataclass(frozen=True)
class Plan:
    repositories: Sequence[Repository]
    output: Path
    config: NetworkConfig
    schedule: Schedule
    base: ModelFolder | None = None  # tune this model; its shape replaces `config`
    work: Path | None = None  # kept afterwards, unlike the default beside `output`
    half: str | None = None  # learn from the "first" or "second" half of the repositories
    device: str = "cpu"
    jobs: int = 1
