"""Reviewdog's diagnostic format."""

import json
from typing import Any

from namelint.report.result import Report
from namelint.report.wording import sentences, severity
from namelint.rules.finding import Place


def render(report: Report) -> str:
    diagnostics = [
        {
            "message": sentences(finding),
            "location": {"path": finding.path, "range": _range(finding.anchor)},
            "severity": severity(finding).replace("note", "info").upper(),
            "code": {"value": finding.rule},
        }
        for finding in report.findings
    ]
    return json.dumps({"source": {"name": "namelint"}, "diagnostics": diagnostics}, indent=2) + "\n"


def _range(place: Place) -> dict[str, Any]:
    start, end = ({"line": place.line, "column": column} for column in place.columns("utf-8"))
    return {"start": start, "end": end}
