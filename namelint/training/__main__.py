"""Rebuilds the knowledge in a model folder. See docs/training.md; needs the dev extra."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from namelint.model import folder as layout
from namelint.model.folder import ModelFolder
from namelint.model.model import Model
from namelint.rules.judge import Judge
from namelint.rules.verdict import Court
from namelint.training import evidence, history
from namelint.training.judge import fit_judge, rows_from
from namelint.training.labels import Label, read_labels, sheet_entry
from namelint.training.lexicon import build_lexicon, tally
from namelint.training.publish import repositories_seen, write_json, write_manifest
from namelint.training.repositories import Repository, from_table

_existing = partial(click.Path, exists=True, path_type=Path)
_PLANTED_FILES = 80


@click.group()
@click.option("--corpus", type=_existing(), required=True)
@click.option("--clones", required=True)
@click.pass_context
def knowledge(context: click.Context, corpus: Path, clones: str) -> None:
    context.obj = from_table(corpus, clones, ["train"])


def _store(folder: ModelFolder, name: str, content: object) -> None:
    write_json(folder.path / name, content)
    write_manifest(folder.path, asdict(folder.config), folder.thresholds)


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
    for repository in repositories:
        for fix in history.mine(repository):
            click.echo(f"# {repository.name}\t{fix.bad_commit}\t{fix.path}\t{fix.bad.line}")
            click.echo(
                f"{sheet_entry(fix.bad)}\nLATER: {fix.fixed.name} {' '.join(fix.fixed.tokens)}"
            )


@knowledge.command()
@click.argument("model")
@click.option("--fold", "folds", multiple=True, required=True, help="A model; may be repeated.")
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
    folds: tuple[str, ...],
    table: Path,
    unread: int,
    **levels: float,
) -> None:
    """Write MODEL's judge, with these beliefs as its levels.

    A repository is scored by the first fold that has not seen it, and left out if all have.
    """
    folder, labels = ModelFolder(model), read_labels(table)
    current, waiting = Court(Model(folder)), repositories
    found: list[evidence.Evidence] = []
    for fold in (ModelFolder(location).verify() for location in folds):
        court, seen = Court(Model(fold)), repositories_seen(fold)
        court.lexicon, court.judge = current.lexicon, current.judge
        for repo in waiting:
            if repo.name not in seen:
                found += _evidence_in(repo, labels, court)
        waiting = [repo for repo in waiting if repo.name in seen]
    fitted = fit_judge(rows_from(found, labels), levels)
    _store(folder, layout.JUDGE, fitted)
    read = {(label.pointer, label.question) for label in labels}
    new = [
        item for item in found if not item.is_planted and (item.pointer, item.question) not in read
    ]
    odds = Judge(fitted).odds
    for item in sorted(new, key=lambda item: -odds(item.kind, item.signs))[:unread]:
        click.echo("\t".join(map(str, (*item.pointer, item.question))))


def _evidence_in(
    repo: Repository, labels: list[Label], court: Court
) -> Iterator[evidence.Evidence]:
    ours = [label for label in labels if label.pointer.repo == repo.name]
    yield from evidence.in_repository(repo, {label.pointer for label in ours}, court)
    yield from evidence.planted_in(repo, _PLANTED_FILES, court)
    past = [
        label.pointer for label in ours if label.is_fault and label.pointer.commit != repo.commit
    ]
    yield from evidence.at_pointers(repo, past, court)


if __name__ == "__main__":
    knowledge()
