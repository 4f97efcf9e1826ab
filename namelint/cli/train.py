from dataclasses import replace
from pathlib import Path

import click

from namelint.cli import options
from namelint.cli.terminal import note
from namelint.model.config import INPUTS, POOLINGS, PRESETS
from namelint.model.devices import choose_device, require_torch
from namelint.model.folder import ModelFolder

_folder = click.Path(file_okay=False, path_type=Path)
_positive = click.FloatRange(min=0, min_open=True)


@click.command("train")
@click.argument("sources", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--output",
    type=_folder,
    default="namelint-model",
    show_default=True,
    help="The model folder to write.",
)
@options.corpus
@options.clones
@click.option(
    "--from", "base", metavar="DIR", help="Tune this model; `default` is the shipped one."
)
@click.option("--preset", type=click.Choice(list(PRESETS)), help="`paper` is code2vec's own model.")
@click.option(
    "--pooling",
    type=click.Choice(POOLINGS),
    help="A variant from the code2vec paper.  [default: soft]",
)
@click.option(
    "--inputs",
    type=click.Choice(list(INPUTS)),
    help="A variant from the code2vec paper.  [default: full]",
)
@click.option(
    "--epochs", type=_positive, default=2.0, show_default=True, help="Passes over the methods."
)
@click.option(
    "--learning-rate", type=_positive, help="The size of a step.  [default: 0.0025; tuning: 0.0004]"
)
@click.option(
    "--batch-size",
    type=click.IntRange(min=1),
    help="Methods a step.  [default: 384; tuning: 96; paper: 1024]",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option(
    "--checkpoint-seconds",
    type=click.FloatRange(min=0),
    default=120,
    show_default=True,
    help="How often progress is saved.",
)
@click.option("--work", type=_folder, help="Keep the corpus and checkpoints here, for later runs.")
@click.option(
    "--half", type=click.Choice(["first", "second"]), help="Learn from half of the repositories."
)
@options.jobs
@options.device
def command(
    sources: tuple[Path, ...],
    output: Path,
    corpus: Path | None,
    clones: str,
    base: str | None,
    preset: str | None,
    pooling: str | None,
    inputs: str | None,
    epochs: float,
    learning_rate: float | None,
    batch_size: int | None,
    seed: int,
    checkpoint_seconds: float,
    work: Path | None,
    half: str | None,
    jobs: int,
    device: str,
) -> None:
    """Train a model on folders and git repositories.

    Run the same command again to resume after an interruption.
    """
    if not sources and not corpus:
        raise click.UsageError("name a folder or repository to learn from, or give --corpus")
    if base and (preset or pooling or inputs):
        raise click.UsageError("--from keeps that model's preset, pooling and inputs")
    require_torch("training")
    from namelint.training.loop import Schedule
    from namelint.training.plan import Plan
    from namelint.training.repositories import gather
    from namelint.training.run import train

    config = replace(
        PRESETS[preset or "default"], pooling=pooling or "soft", inputs=inputs or "full"
    )
    rate = learning_rate or (0.0004 if base else 0.0025)
    size = batch_size or (96 if base else 384 if config.spells else 1024)
    plan = Plan(
        gather(sources, corpus, clones),
        output,
        config,
        Schedule(epochs, rate, size, seed, checkpoint_seconds),
        ModelFolder(base).verify() if base else None,
        work,
        half,
        choose_device(device),
        jobs,
    )
    train(plan, note)
