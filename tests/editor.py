"""The editor's side of the Language Server Protocol, in plain JSON and with no help from pygls."""

import json
import re
import subprocess
from itertools import count
from pathlib import Path
from queue import Queue
from threading import Thread

from helpers import NAMELINT

CODECS = {"utf-8": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}
CAPABLE = {
    "workspace": {
        "didChangeWatchedFiles": {"dynamicRegistration": True},
        "workspaceEdit": {"documentChanges": True},
    },
    "textDocument": {"codeAction": {"resolveSupport": {"properties": ["edit"]}}},
}
CREATED, CHANGED, DELETED = 1, 2, 3
PATIENCE_SECONDS = 60


def uri(path):
    return Path(path).absolute().as_uri()


class Editor:
    def __init__(self, capabilities=CAPABLE, folders=(".",), **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([*NAMELINT, "server"], **pipes, **options)
        self.texts, self.versions, self.received = {}, {}, []
        self._inbox, self._numbers = Queue(), count(1)
        Thread(target=self._listen, daemon=True).start()
        workspace = [{"uri": uri(folder), "name": str(folder)} for folder in folders]
        answer = self.request("initialize", capabilities=capabilities, workspaceFolders=workspace)
        self.encoding = answer["capabilities"]["positionEncoding"]
        self._resolves = answer["capabilities"]["codeActionProvider"].get("resolveProvider")
        self.notify("initialized")

    def _listen(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self._inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _next(self, is_wanted):
        while True:
            self.received.append(message := self._inbox.get(timeout=PATIENCE_SECONDS))
            if "id" in message and "method" in message:
                self._send(id=message["id"], result=None)
            if is_wanted(message):
                return message

    def notify(self, method, **params):
        self._send(method=method, params=params)

    def request(self, method, **params):
        self._send(id=(number := next(self._numbers)), method=method, params=params or None)
        answer = self._next(lambda message: message.get("id") == number)
        assert "error" not in answer, answer
        return answer["result"]

    def heard(self, method):
        return [message["params"] for message in self.received if message.get("method") == method]

    def type(self, path, text):
        """Opens the file or changes it, and does not wait."""
        document = {"uri": uri(path), "version": next(self._numbers)}
        if uri(path) in self.texts:
            changes = [{"text": text}]
            self.notify("textDocument/didChange", textDocument=document, contentChanges=changes)
        else:
            opened = document | {"languageId": "java", "text": text}
            self.notify("textDocument/didOpen", textDocument=opened)
        self.texts[uri(path)], self.versions[uri(path)] = text, document["version"]

    def close(self, path):
        del self.texts[uri(path)], self.versions[uri(path)]
        self.notify("textDocument/didClose", textDocument={"uri": uri(path)})

    def diagnostics(self, path):
        """The next that are published for the file's present version."""

        def is_wanted(message):
            params = message.get("params", {})
            is_current = params.get("version") == self.versions.get(uri(path))
            return params.get("uri") == uri(path) and is_current

        return self._next(is_wanted)["params"]["diagnostics"]

    def check(self, path, text):
        self.type(path, text)
        return self.diagnostics(path)

    def changed_on_disk(self, path, how=CHANGED):
        changes = [{"uri": uri(path), "type": how}]
        self.notify("workspace/didChangeWatchedFiles", changes=changes)

    def hover(self, path, position):
        return self.request(
            "textDocument/hover", textDocument={"uri": uri(path)}, position=position
        )

    def actions(self, path, span):
        document, context = {"uri": uri(path)}, {"diagnostics": []}
        return self.request(
            "textDocument/codeAction", textDocument=document, range=span, context=context
        )

    def choose(self, path, diagnostic, title):
        """The texts, by URI, of the files that the quick fix changes."""
        action = next(a for a in self.actions(path, diagnostic["range"]) if title in a["title"])
        if "edit" not in action and self._resolves:
            action = self.request("codeAction/resolve", **action)
        edit = action.get("edit", {})
        changes = edit.get("changes", {})
        for change in edit.get("documentChanges", ()):
            file = change["textDocument"]["uri"]
            assert change["textDocument"]["version"] == self.versions.get(file)
            changes[file] = change["edits"]
        return {file: self._applied(file, edits) for file, edits in changes.items()}

    def _applied(self, file, edits):
        text = self._text(file)
        for start, end, new in sorted(
            ((*self._offsets(text, edit["range"]), edit["newText"]) for edit in edits), reverse=True
        ):
            text = text[:start] + new + text[end:]
        return text

    def marked(self, file, span):
        """The text that a range covers in the file at a URI."""
        text = self._text(file)
        return text[slice(*self._offsets(text, span))]

    def _text(self, file):
        saved = {uri(path): path for path in Path().rglob("*.java")}
        return self.texts[file] if file in self.texts else saved[file].read_bytes().decode()

    def _offsets(self, text, span):
        starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))]
        codec = CODECS[self.encoding]
        for position in span["start"], span["end"]:
            start, size = starts[position["line"]], position["character"] * len("x".encode(codec))
            yield start + len(text[start:].encode(codec)[:size].decode(codec))

    def quit(self):
        self.request("shutdown")
        self._send(method="exit")
        return self.process.wait(PATIENCE_SECONDS)
