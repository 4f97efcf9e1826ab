"""A finding's quick fixes: repair the body, rename the method, or suppress the finding."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lsprotocol import types

from namelint.fix.fix import RefusalError
from namelint.fix.offers import rename_title, renames_of, repair_of
from namelint.pipeline.offers import Placed, RunOffers
from namelint.report.wording import printable
from namelint.rules.finding import Edit, Finding, Position
from namelint.server.checker import settings_of
from namelint.server.diagnostics import diagnostic_of
from namelint.server.documents import Document, Snapshot
from namelint.server.edits import workspace_edit
from namelint.sources.walk import SourceFile


class Client(NamedTuple):
    """What the editor can do with an action."""

    resolves: bool  # ask for its edit only when it is chosen
    shows_disabled: bool
    checks_versions: bool


class Rename(NamedTuple):
    """Travels in an action, and comes back if that is chosen."""

    uri: str
    version: int | None
    line: int
    signature: str
    rule: str
    new_name: str

    @classmethod
    def of(cls, document: Document, finding: Finding, new_name: str) -> "Rename":
        line = finding.place.line
        return cls(document.uri, document.version, line, finding.signature, finding.rule, new_name)


def is_marked(finding: Finding, selection: types.Range) -> bool:
    """Whether the selection touches the line of the finding's name, or that of its evidence."""
    lines = [place.line - 1 for place in (finding.place, finding.evidence) if place]
    return any(selection.start.line <= line <= selection.end.line for line in lines)


def actions_for(
    findings: Sequence[Finding], client: Client, snapshot: Snapshot
) -> list[types.CodeAction]:
    return [
        action
        for placed in _placed(findings, snapshot)
        for action in _actions(placed, client, snapshot)
        if client.shows_disabled or not action.disabled
    ]


def resolved(
    chosen: Rename, findings: Sequence[Finding], client: Client, snapshot: Snapshot
) -> types.WorkspaceEdit:
    """Raises `RefusalError`."""
    for placed in _placed(findings, snapshot):
        if Rename.of(snapshot.document, placed.finding, chosen.new_name) == chosen:
            return _rename(placed, chosen.new_name, client, snapshot)
    raise RefusalError("the file has changed since the rename was offered")


def _placed(findings: Sequence[Finding], snapshot: Snapshot) -> Iterator[Placed]:
    """In a project that is listed afresh: a file that a rename missed would keep the old name."""
    location, settings = str(snapshot.document.location), settings_of(snapshot.document)
    files = [SourceFile(location, finding.path, settings, is_named=True) for finding in findings]
    return map(RunOffers(files, None, snapshot.unsaved).place, findings)


def _actions(placed: Placed, client: Client, snapshot: Snapshot) -> Iterator[types.CodeAction]:
    finding, document = placed.finding, snapshot.document
    diagnostics = [diagnostic_of(replace(finding, path=placed.file.path), snapshot)]

    def action(title: str, edits: Sequence[Edit] = ()) -> types.CodeAction:
        kind = types.CodeActionKind.QuickFix
        made = types.CodeAction(printable(title), kind=kind, diagnostics=diagnostics)
        if edits:
            made.edit = workspace_edit(edits, placed.workspace, snapshot, client.checks_versions)
        return made

    if repair := repair_of(finding):
        yield action(repair.title, repair.edits)
    for name in (name for name in finding.suggestions if name not in finding.taken):
        rename = action(rename_title(finding, name))
        if client.resolves:  # editors ask at every move of the cursor, and a rename is a search
            rename.data = Rename.of(document, finding, name)._asdict()
        else:
            try:
                rename.edit = _rename(placed, name, client, snapshot)
            except RefusalError as refusal:
                rename.disabled = types.CodeActionDisabled(printable(str(refusal)))
        yield rename
    title = f"Suppress {finding.rule} for `{finding.name}`"
    yield action(title, [_suppression(finding, document)])


def _rename(placed: Placed, name: str, client: Client, snapshot: Snapshot) -> types.WorkspaceEdit:
    (fix,) = renames_of(replace(placed.finding, suggestions=(name,)), placed.workspace)
    if fix.refusal:
        raise RefusalError(fix.refusal)
    return workspace_edit(fix.edits, placed.workspace, snapshot, client.checks_versions)


def _suppression(finding: Finding, document: Document) -> Edit:
    """A comment on a line of its own, since on a shared one it would cover all that is there."""
    key = finding.place.line, finding.signature
    method = next(m for m in document.parse().methods if (m.line, m.signature) == key)
    row, offset = method.node.start_point
    before = document.lines[row].encode("utf-8", "replace")[:offset].decode()
    indent = before[: len(before) - len(before.lstrip())]
    comment = f"// namelint: ignore[{finding.rule}]\n{indent}"
    at = Position(row + 1, len(before))
    return Edit(finding.path, at, at, comment if before == indent else f"\n{indent}{comment}")
