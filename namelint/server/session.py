"""Keeps each open file's diagnostics current, and drops the work that an edit makes stale."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.json_rpc import RPCMessage
from pygls.uris import to_fs_path

from namelint import __version__
from namelint.errors import NamelintError
from namelint.rules.finding import Finding
from namelint.server.checker import Checker
from namelint.server.diagnostics import diagnostics_of, remark
from namelint.server.documents import CODECS, Document, Snapshot

# The files that were not edited wait until typing has stopped for this long.
_PAUSE_SECONDS = 0.3


class _Checked(NamedTuple):
    document: Document
    findings: list[Finding]
    diagnostics: list[types.Diagnostic]


class _Protocol(LanguageServerProtocol):
    def handle_message(self, message: RPCMessage) -> None:
        """pygls would keep a finished future for every edit, for good."""
        super().handle_message(message)
        futures = self._request_futures.items()
        self._request_futures = {key: future for key, future in futures if not future.done()}


class Session(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls misplaces a partial change that follows a form feed.
        whole = types.TextDocumentSyncKind.Full
        super().__init__("namelint", __version__, whole, protocol_cls=_Protocol)
        self.checker = Checker()
        self.is_shut_down = False
        self._started_in = Path.cwd()
        self._documents: dict[str, Document] = {}  # these three by URI
        self._checked: dict[str, _Checked] = {}
        self._refreshes: dict[str, asyncio.Task[None]] = {}
        self._background = asyncio.Lock()  # so that a request waits for one other file at most

    def edited(self, uri: str) -> None:
        if not (path := to_fs_path(uri)) or not path.endswith(".java"):
            return
        held = self.workspace.get_text_document(uri)
        codec = CODECS[self.workspace.position_encoding or "utf-16"]
        self._documents[uri] = Document(uri, Path(path), held.version, held.source, codec)
        self.refresh_all(first=uri)

    def closed(self, uri: str) -> None:
        if self._documents.pop(uri, None):
            self._refreshes.pop(uri).cancel()
            self._checked.pop(uri, None)
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
            self.refresh_all()

    def refresh_all(self, first: str | None = None) -> None:
        """A file's findings may rest on any other file."""
        for uri in self._documents:
            if stale := self._refreshes.get(uri):
                stale.cancel()
            refresh = self._refresh if uri == first else self._refresh_later
            self._refreshes[uri] = asyncio.create_task(refresh(uri))

    def snapshot(self, uri: str) -> Snapshot | None:
        """None unless this is an open Java file."""
        document = self._documents.get(uri)
        return self._seen_from(document) if document else None

    async def findings(self, document: Document) -> list[Finding]:
        """Waits for this version's. There are none once another has replaced it."""
        while self._documents.get(document.uri) is document:
            if (checked := self._checked.get(document.uri)) and checked.document is document:
                return checked.findings
            await asyncio.wait([self._refreshes[document.uri]])
        return []

    def _seen_from(self, document: Document) -> Snapshot:
        opened = {each.location: each for each in (*self._documents.values(), document)}
        uris = [self.workspace.root_uri, *(f.uri for f in self.workspace.folders.values())]
        folders = [Path(path) for uri in uris if uri and (path := to_fs_path(uri))]
        around = [f for f in folders if document.path.is_relative_to(f) and f.is_dir()]
        return Snapshot(document, opened, max(around, default=self._started_in))

    async def _refresh_later(self, uri: str) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        async with self._background:
            await self._refresh(uri)

    async def _refresh(self, uri: str) -> None:
        document = self._documents[uri]
        try:
            checked = await self.checker.run(self._check, self._seen_from(document))
        except Exception as error:
            is_expected = isinstance(error, NamelintError | OSError)
            cause = str(error) if is_expected else f"internal error: {error!r}"
            checked = _Checked(document, [], [remark(document, f"not checked: {cause}")])
        self._checked[uri] = checked
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri, checked.diagnostics, document.version)
        )

    def _check(self, snapshot: Snapshot) -> _Checked:
        report = self.checker.check(snapshot)
        return _Checked(snapshot.document, report.findings, diagnostics_of(report, snapshot))
