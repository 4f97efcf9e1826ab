"""Reviewdog's diagnostic format. Reviewdog reads paths from the folder that it runs in."""

import json
import os
from pathlib import Path
from typing import Any

from namelint.report.result import Report
from namelint.report.wording import related_places, sentences, severity
from namelint.rules.finding import Finding, Place
from namelint.sources.walk import relative


def render(report: Report) -> str:
    here = Path.cwd().resolve()

    def location(finding: Finding, place: Place) -> dict[str, Any]:
        own = report.locations.get(finding.path, finding.path)
        way = os.path.relpath(place.path or finding.path, finding.path)
        return {"path": relative(Path(own, way), here), "range": _range(place)}

    diagnostics = [
        {
            "message": sentences(finding),
            "location": location(finding, finding.anchor),
            "severity": severity(finding).replace("note", "info").upper(),
            "code": {"value": finding.rule},
            "related_locations": [
                {"message": place.label, "location": location(finding, place)}
                for place in related_places(finding)
            ],
        }
        for finding in report.findings
    ]
    return json.dumps({"source": {"name": "namelint"}, "diagnostics": diagnostics}, indent=2) + "\n"


def _range(place: Place) -> dict[str, Any]:
    start, end = ({"line": place.line, "column": column} for column in place.columns("utf-8"))
    return {"start": start, "end": end}
