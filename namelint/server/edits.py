"""A fix's edits, as the editor applies them."""

from collections.abc import Iterable
from itertools import groupby

from lsprotocol import types

from namelint.fix.fix import RefusalError
from namelint.fix.workspace import Workspace
from namelint.rules.finding import Edit
from namelint.server.documents import Document, Snapshot


def workspace_edit(
    edits: Iterable[Edit], workspace: Workspace, snapshot: Snapshot, is_versioned: bool
) -> types.WorkspaceEdit:
    """With versions, an editor refuses an outdated edit."""
    by_document = {}
    for path, own in groupby(sorted(edits), key=lambda edit: edit.path):
        document = _document(path, workspace, snapshot)
        by_document[document] = [_text_edit(edit, document) for edit in own]
    if not is_versioned:
        return types.WorkspaceEdit({document.uri: own for document, own in by_document.items()})
    return types.WorkspaceEdit(
        document_changes=[
            types.TextDocumentEdit(
                types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version), own
            )
            for document, own in by_document.items()
        ]
    )


def _document(path: str, workspace: Workspace, snapshot: Snapshot) -> Document:
    if (location := workspace.root / path) in snapshot.opened:
        return snapshot.opened[location]
    text = workspace.source(path).decode()
    return Document(snapshot.uri_of(location), location, None, text, snapshot.document.codec)


def _text_edit(edit: Edit, document: Document) -> types.TextEdit:
    before = document.lines[edit.end.line - 1][: edit.end.column]
    if document.version is None and "\ufffd" in before:  # only the editor knows its columns
        raise RefusalError(f"{edit.path} is not UTF-8; open it, and try again")
    replaced = types.Range(document.position(edit.start), document.position(edit.end))
    return types.TextEdit(replaced, edit.text.replace("\n", document.line_end))
