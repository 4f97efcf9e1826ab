"""Rebuilds the knowledge in a model folder. See docs/training.md; needs the dev extra."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from namelint.model import folder as layout
from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.rules.judge import weigh
from namelint.rules.verdict import Court
from namelint.training import evidence, history
from namelint.training.judge import fit_judge, rows_from
from namelint.training.labels import Label, read_labels, sheet_entry
from namelint.training.lexicon import build_lexicon, tally
from namelint.training.publish import write_json, write_manifest
from namelint.training.repositories import Repository, from_table, is_in_first_half

_existing = partial(click.Path, exists=True, path_type=Path)
_PLANTED_FILES = 200


@click.group()
@click.option("--corpus", type=_existing(), required=True)
@click.option("--clones", required=True)
@click.pass_context
def knowledge(context: click.Context, corpus: Path, clones: str) -> None:
    context.obj = from_table(corpus, clones, ["train"])


def _store(folder: ModelFolder, name: str, content: object) -> None:
    write_json(folder.path / name, content)
    write_manifest(folder.path, asdict(folder.config), folder.thresholds)


def _unseen(repositories: list[Repository]) -> list[Repository]:
    return [repository for repository in repositories if not is_in_first_half(repository.name)]


@knowledge.command()
@click.argument("model")
@click.argument("word_lists", nargs=-1, type=_existing(), required=True)
@click.pass_obj
def lexicon(repositories: list[Repository], model: str, word_lists: tuple[Path, ...]) -> None:
    """Write MODEL's lexicon. WORD_LISTS are English dictionaries, a word a line."""
    words = {word for file in word_lists for word in file.read_text("utf-8").split()}
    plain = {word for word in words if word.isascii() and word.isalpha() and word.islower()}
    _store(ModelFolder(model), layout.LEXICON, build_lexicon(map(tally, repositories), plain))


@knowledge.command()
@click.pass_obj
def mine(repositories: list[Repository]) -> None:
    """Print methods that maintainers corrected, to be labelled."""
    for repository in _unseen(repositories):
        for fix in history.mine(repository):
            click.echo(f"# {repository.name}\t{fix.bad_commit}\t{fix.path}\t{fix.bad.line}")
            click.echo(
                f"{sheet_entry(fix.bad)}\nLATER: {fix.fixed.name} {' '.join(fix.fixed.tokens)}"
            )


@knowledge.command()
@click.argument("model")
@click.option(
    "--half-model", required=True, help="Trained with --half, so new to the labelled code."
)
@click.option("--labels", "table", type=_existing(), required=True)
@click.option("--medium", type=float, required=True)
@click.option("--high", type=float, required=True)
@click.option("--misspelt", type=float, required=True)
@click.option("--unread", default=0, help="Print this many of the top findings that have no label.")
@click.pass_obj
def judge(
    repositories: list[Repository],
    /,
    model: str,
    half_model: str,
    table: Path,
    unread: int,
    **levels: float,
) -> None:
    """Write MODEL's judge, with these beliefs as its levels."""
    folder, labels = ModelFolder(model), read_labels(table)
    court = Court(Model(ModelFolder(half_model).verify()))
    court.lexicon = Court(Model(folder)).lexicon
    found = [item for repo in _unseen(repositories) for item in _evidence_in(repo, labels, court)]
    fitted = fit_judge(rows_from(found, labels), levels)
    _store(folder, layout.JUDGE, fitted)
    read = {(label.pointer, label.question) for label in labels}
    new = [
        item for item in found if not item.is_planted and (item.pointer, item.question) not in read
    ]
    for item in sorted(new, key=lambda item: -weigh(fitted["trees"], item.signs))[:unread]:
        click.echo("\t".join(map(str, (*item.pointer, item.question))))


def _evidence_in(
    repo: Repository, labels: list[Label], court: Court
) -> Iterator[evidence.Evidence]:
    yield from evidence.in_repository(repo, court)
    yield from evidence.planted_in(repo, _PLANTED_FILES, court)
    pointers = [label.pointer for label in labels if label.pointer.repo == repo.name]
    yield from evidence.at_pointers(repo, [p for p in pointers if p.commit != repo.commit], court)


if __name__ == "__main__":
    knowledge()
