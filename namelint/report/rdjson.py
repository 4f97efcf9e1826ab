"""Reviewdog's diagnostic format. Reviewdog reads paths from the folder that it runs in."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from namelint.fix.content import edited
from namelint.fix.offers import is_misspelling
from namelint.report.fixing import Offer
from namelint.report.result import Report
from namelint.report.wording import related_places, sentences, severity
from namelint.rules.finding import Finding, Place, Position
from namelint.sources.walk import relative

_MAX_SUGGESTED_LINES = 100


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
            "suggestions": _suggestions(report, finding),
        }
        for finding in report.findings
    ]
    return json.dumps({"source": {"name": "namelint"}, "diagnostics": diagnostics}, indent=2) + "\n"


def _suggestions(report: Report, finding: Finding) -> list[dict[str, Any]]:
    """One at most, with the whole fix, since each is accepted alone."""
    has_one = finding.repair or is_misspelling(finding)
    offer = next(report.offers_for(finding), None) if has_one else None
    if offer is None or not offer.fix.is_preferred or set(offer.lines) != {finding.path}:
        return []
    return _spanning(offer, finding.path, Path(report.locations[finding.path]))


def _spanning(offer: Offer, path: str, file: Path) -> list[dict[str, Any]]:
    edits = offer.fix.edits
    start, end = edits[0].start, edits[-1].end
    lines = offer.lines[path][start.line - 1 : end.line]
    if len(lines) > _MAX_SUGGESTED_LINES or any("\ufffd" in line for line in lines):
        return []  # a suggestion is UTF-8, and would spoil text in another encoding
    on_disk = file.read_bytes() if file.is_file() else b""  # a staged file may be gone

    def moved(at: Position) -> Position:
        return at._replace(line=at.line - start.line + 1)

    def point(at: Position) -> dict[str, int]:
        mark = len(codecs.BOM_UTF8) * (at.line == 1 and on_disk.startswith(codecs.BOM_UTF8))
        return {"line": at.line, "column": mark + offer.column(path, at, "utf-8")}

    line_end = "\r\n" if b"\r\n" in on_disk else "\n"
    inside = [edit._replace(start=moved(edit.start), end=moved(edit.end)) for edit in edits]
    whole = edited(line_end.join(lines).encode(), inside).decode()
    text = whole[start.column :].removesuffix(lines[-1][end.column :])
    return [{"range": {"start": point(start), "end": point(end)}, "text": text}]


def _range(place: Place) -> dict[str, Any]:
    start, end = ({"line": place.line, "column": column} for column in place.columns("utf-8"))
    return {"start": start, "end": end}
