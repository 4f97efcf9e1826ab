"""namelint's own format, for programs."""

import json
from typing import Any

from namelint.report.result import Report
from namelint.rules.finding import Edit, Finding, Place

FORMAT_VERSION = 1


def render(report: Report) -> str:
    document = {
        "version": FORMAT_VERSION,
        "findings": [_finding(finding) for finding in report.findings],
        "problems": [
            {"path": problem.path, "cause": problem.cause, "partly_checked": not problem.is_total}
            for problem in report.problems
        ],
        "warnings": [notice._asdict() for notice in report.warnings],
        "silenced": [notice._asdict() for notice in report.silenced],
        "summary": {
            "files": report.files,
            "methods": report.methods,
            "tests": report.tests,
            "reported": len(report.findings),
            "fixed": len(report.fixing.fixed) if report.fixing else 0,
            "suppressed": report.suppressed,
            "not_shown": report.hidden,
            "baselined": report.baselined,
            "skipped_methods": report.skipped_methods,
            "skipped_files": dict(sorted(report.skipped_files.items())),
            "linked_folders": report.linked_folders,
            "checked_nothing": report.checked_nothing,
        },
    }
    return json.dumps(document, indent=2) + "\n"


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "path": finding.path,
        **_place(finding.place),
        "rule": finding.rule,
        "confidence": finding.confidence,
        "blocks": finding.blocks,
        "name": finding.name,
        "signature": finding.signature,
        "message": finding.message,
        "probability": finding.probability,
        "suggestions": finding.suggestions,
        "evidence": finding.evidence and _place(finding.evidence),
        "witness": finding.witness
        and {"path": finding.witness.path or finding.path, **_place(finding.witness)},
        "repair": [_edit(edit) for edit in finding.repair],
    }


def _edit(edit: Edit) -> dict[str, Any]:
    return {
        "line": edit.start.line,
        "column": edit.start.column + 1,
        "end_line": edit.end.line,
        "end_column": edit.end.column + 1,
        "text": edit.text,
    }


def _place(place: Place) -> dict[str, Any]:
    column, end_column = place.columns()
    label = {"label": place.label} if place.label else {}
    return {"line": place.line, "column": column, "end_column": end_column, **label}
