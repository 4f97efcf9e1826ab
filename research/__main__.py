"""The bench. See docs/research.md; needs the dev extra."""

import json
import shlex
import subprocess
from pathlib import Path

import click

from namelint.java.methods import JavaFile
from namelint.model.verifier import FOLDER
from namelint.rules.ranker import FILE
from research import corpus, history, lexicon, stages
from research.labels import sheet_entry
from research.ranker import Table

_RATES = 0.03, 0.06, 0.1, 0.2, 0.5, 1, 4  # of findings not known to be right, per 1,000 methods
_OPEN = click.Choice(["train", "validation"])
_files = click.option("--files", default=1400, help="Of each repository, at most.")


@click.group()
def bench() -> None:
    """Builds and measures what namelint ships."""


@bench.command()
@click.argument("splits", nargs=-1, type=click.Choice(["train", "validation", "test"]))
def clone(splits: tuple[str, ...]) -> None:
    """Clone the repositories of models/corpus.tsv that are not there yet."""
    for split in splits or ("train", "validation", "test"):
        for repo in corpus.clone(split):
            click.echo(repo)


@bench.command()
@_files
def rebuild(files: int) -> None:
    """Rebuild the lexicon, the verifier and the ranker. A stage that has been done is skipped."""
    from research import verifier

    if not (counted := corpus.WORK / "lexicon.json").exists():
        tallies = [lexicon.tally(repo, files) for repo in corpus.repositories("train")]
        counted.write_text(json.dumps(lexicon.build(tallies)))
    lexicon.write(json.loads(counted.read_text()))
    if not (trained := corpus.WORK / "verifier.done").exists():
        verifier.train(minutes=35, rate=2e-3)
        verifier.train(minutes=45, rate=1.2e-3, seed=1, on_hard=True)
        verifier.export(FOLDER)
        trained.touch()
    stages.refit(Table(stages.gather("train", files), stages.verdicts()))


@bench.command()
@_files
def validate(files: int) -> None:
    """Print the cross-validation on train, and each level's precision on validation."""
    train = Table(stages.gather("train", files), stages.verdicts())
    click.echo(train.report(train.cross_validated(), _RATES))
    held_out = Table(stages.gather("validation", files), stages.verdicts())
    fitted = json.loads((FOLDER / FILE).read_bytes())
    click.echo(held_out.precision(held_out.scores(fitted), fitted["levels"]))


@bench.command()
@click.argument("split", type=_OPEN)
@click.argument("count", type=int)
@_files
def unread(split: str, count: int, files: int) -> None:
    """Print the strongest findings that have no label, with no message or score."""
    table = Table(stages.gather(split, files), verdicts := stages.verdicts())
    fitted = json.loads((FOLDER / FILE).read_bytes())
    scores = table.cross_validated() if split == "train" else table.scores(fitted)
    pointers = [row.pointer for _, row in table.best(scores, "labelled")]
    by_name = {repository.name: repository for repository in corpus.repositories(split)}
    for pointer in sorted([p for p in pointers if p not in verdicts][:count]):
        file = JavaFile((corpus.tree_of(by_name[pointer.repo]) / pointer.path).read_bytes())
        method = next(method for method in file.methods if method.line == pointer.line)
        click.echo("\t".join(map(str, pointer)) + f"\n{sheet_entry(method)}\n")


@bench.command()
def mine() -> None:
    """Print methods that maintainers corrected, to be labelled."""
    for repository in corpus.repositories("train"):
        for fix in history.mine(repository):
            click.echo(f"# {repository.name}\t{fix.bad_commit}\t{fix.path}\t{fix.bad.line}")
            later = f"LATER: {fix.fixed.name} {' '.join(fix.fixed.tokens)}"
            click.echo(f"{sheet_entry(fix.bad)}\n{later}")


@bench.command()
@click.argument("old")
@click.argument("new")
@click.option("--split", type=_OPEN, default="validation")
def compare(old: str, new: str, split: str) -> None:
    """List the findings that differ between two namelint commands."""
    for repository in corpus.repositories(split):
        before, after = (_findings(each, corpus.tree_of(repository)) for each in (old, new))
        for place in sorted(before.keys() | after.keys()):
            for sign, ours, theirs in (("-", before, after), ("+", after, before)):
                if place in ours and ours[place][0] != theirs.get(place, [""])[0]:
                    click.echo(f"{sign} {repository.name} {place} {' '.join(ours[place])}")


def _findings(command: str, tree: Path) -> dict[str, tuple[str, str]]:
    arguments = [*shlex.split(command), "check", "--output-format", "json"]
    report = json.loads(subprocess.run(arguments, cwd=tree, capture_output=True).stdout)
    return {
        f"{each['path']}:{each['line']} {each['rule']}": (each["confidence"], each["message"])
        for each in report["findings"]
    }


if __name__ == "__main__":
    bench()
