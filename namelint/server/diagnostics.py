"""A report, as an editor shows it."""

import os
from pathlib import Path

from lsprotocol import types
from lsprotocol.types import DiagnosticSeverity as Severity

from namelint.report.result import Report, shortfall
from namelint.report.wording import printable, related_places, sentences, severity
from namelint.rules.finding import Finding, Place
from namelint.server.documents import Document, Snapshot

SOURCE = "namelint"
_SEVERITIES = {"error": Severity.Error, "warning": Severity.Warning, "note": Severity.Hint}


def diagnostics_of(report: Report, snapshot: Snapshot) -> list[types.Diagnostic]:
    document = snapshot.document
    return [
        *(diagnostic_of(finding, snapshot) for finding in report.findings),
        *(remark(document, warning.message, warning.line) for warning in report.warnings),
        # A syntax error is usual while one types, and the editor's Java support has marked it.
        *(
            remark(document, shortfall(p), p.line, Severity.Hint if p.line else Severity.Warning)
            for p in report.problems
        ),
    ]


def diagnostic_of(finding: Finding, snapshot: Snapshot) -> types.Diagnostic:
    document = snapshot.document

    def location(place: Place) -> types.Location:
        way = os.path.relpath(place.path or finding.path, finding.path)
        file = Path(os.path.normpath(document.location / way))
        return types.Location(snapshot.uri_of(file), document.range_of(place))

    return types.Diagnostic(
        document.range_of(finding.place),
        printable(sentences(finding)),
        severity=_SEVERITIES[severity(finding)],
        code=finding.rule,
        source=SOURCE,
        related_information=[
            types.DiagnosticRelatedInformation(location(place), printable(place.label))
            for place in related_places(finding)
        ],
    )


def remark(
    document: Document, message: str, line: int = 0, level: Severity = Severity.Warning
) -> types.Diagnostic:
    """About the check itself, so that a file which could not be checked never looks clean."""
    marked = document.range_of_line(line)
    return types.Diagnostic(marked, printable(message), severity=level, source=SOURCE)
