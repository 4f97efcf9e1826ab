"""What the server does on each of the editor's messages."""

from functools import partial
from operator import attrgetter
from typing import Any

from lsprotocol import types

from namelint.fix.fix import RefusalError
from namelint.report.wording import printable
from namelint.server.actions import Client, Rename, actions_for, is_marked, resolved
from namelint.server.hover import hover_at
from namelint.server.session import Session
from namelint.sources.settings import SETTINGS_FILE

# The settings may give a baseline any name.
_WATCHED = "**/*.java", f"**/{SETTINGS_FILE}", "**/*.json"

_session = Session()


def serve() -> int:
    """Returns the exit code that the protocol asks for."""
    _session.start_io()
    return 0 if _session.is_shut_down else 1


def _capability(path: str) -> Any:
    """None where the client has left out any step of the path."""
    try:
        return attrgetter(path)(_session.client_capabilities)
    except AttributeError:
        return None


@_session.feature(types.INITIALIZED)
def _watch_files(_: types.InitializedParams) -> None:
    if _capability("workspace.did_change_watched_files.dynamic_registration"):
        watchers = [types.FileSystemWatcher(pattern) for pattern in _WATCHED]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        request = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        _session.client_register_capability(types.RegistrationParams([request]))


@_session.feature(types.SHUTDOWN)
def _shut_down(_: None) -> None:
    _session.is_shut_down = True


@_session.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: types.DidOpenTextDocumentParams) -> None:
    _session.checker.forget_listings()  # not every editor watches files
    _session.edited(params.text_document.uri)


@_session.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: types.DidChangeTextDocumentParams) -> None:
    _session.edited(params.text_document.uri)


@_session.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    _session.closed(params.text_document.uri)


@_session.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(_: types.DidSaveTextDocumentParams) -> None:
    _session.checker.forget_listings()
    _session.refresh_all()


@_session.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    if any(change.type != types.FileChangeType.Changed for change in params.changes):
        _session.checker.forget_listings()
    _session.refresh_all()


@_session.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(params: types.HoverParams) -> types.Hover | None:
    if not (snapshot := _session.snapshot(params.text_document.uri)):
        return None
    kinds = _capability("text_document.hover.content_format") or [types.MarkupKind.PlainText]
    return await _session.checker.run(partial(hover_at, params.position, kinds[0]), snapshot)


@_session.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions([types.CodeActionKind.QuickFix], resolve_provider=True),
)
async def _actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    if not (snapshot := _session.snapshot(params.text_document.uri)):
        return []
    findings = await _session.findings(snapshot.document)
    if not (marked := [finding for finding in findings if is_marked(finding, params.range)]):
        return []
    return await _session.checker.run(partial(actions_for, marked, _client()), snapshot)


@_session.feature(types.CODE_ACTION_RESOLVE)
async def _resolve(action: types.CodeAction) -> types.CodeAction:
    if action.data and (snapshot := _session.snapshot(action.data["uri"])):
        findings = await _session.findings(snapshot.document)
        work = partial(resolved, Rename(**action.data), findings, _client())
        try:
            action.edit = await _session.checker.run(work, snapshot)
        except RefusalError as refusal:
            message = printable(f"namelint did not rename the method: {refusal}")
            _session.window_show_message(
                types.ShowMessageParams(types.MessageType.Warning, message)
            )
    return action


def _client() -> Client:
    return Client(
        "edit" in (_capability("text_document.code_action.resolve_support.properties") or ()),
        bool(_capability("text_document.code_action.disabled_support")),
        bool(_capability("workspace.workspace_edit.document_changes")),
    )
