"""SARIF 2.1.0, as GitHub code scanning takes it."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

import attrs
import sarif_om as om

from namelint import __version__
from namelint.report.fixing import Offer
from namelint.report.line_hashes import line_hashes
from namelint.report.result import Report, describe
from namelint.report.wording import identities, printable, related_places, sentences, severity
from namelint.rules.finding import CONFIDENCES, Edit, Finding, Place
from namelint.rules.registry import page_of, summary_of
from namelint.sources.settings import RULES

# GitHub rejects a run with more; at this many, the file is far below its limit of 10 MB gzipped.
MAX_RESULTS = 25_000


def render(report: Report) -> str:
    results = list(zip(report.findings, _fingerprints(report), strict=True))
    notices = [_notice(describe(p), "error" if p.is_fatal else "warning") for p in report.problems]
    if len(results) > MAX_RESULTS:
        notices.append(
            _notice(f"Only the surest {MAX_RESULTS} of {len(results)} findings are here.")
        )
        results.sort(key=lambda result: -CONFIDENCES.index(result[0].confidence))
    driver = om.ToolComponent(name="namelint", version=__version__, rules=[*map(_rule, RULES)])
    run = om.Run(
        tool=om.Tool(driver=driver),
        column_kind="utf16CodeUnits",
        invocations=[
            om.Invocation(
                execution_successful=not report.failed, tool_execution_notifications=notices
            )
        ],
        results=[_result(f, prints, report.offers_for(f)) for f, prints in results[:MAX_RESULTS]],
    )
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    log = om.SarifLog(schema_uri=schema, version="2.1.0", runs=[run])
    return json.dumps(log, default=_properties, indent=1) + "\n"


def _fingerprints(report: Report) -> list[dict[str, str]]:
    """Left to itself, GitHub would hash the anchor's line, which differs in a pull request."""
    lines = defaultdict(set)
    for finding in report.findings:
        lines[finding.path].add(finding.place.line)
    hashes = {
        path: line_hashes(file.read_bytes(), lines[path])
        for path in lines.keys() & report.locations.keys()
        if (file := Path(report.locations[path])).is_file()  # a staged file may be gone
    }
    fingerprints = [{"namelintMethod/v1": identity} for identity in identities(report.findings)]
    for finding, fingerprint in zip(report.findings, fingerprints, strict=True):
        if line_hash := hashes.get(finding.path, {}).get(finding.place.line):
            fingerprint["primaryLocationLineHash"] = line_hash
    return fingerprints


def _properties(sarif_object: Any) -> dict[str, Any]:
    """Those that differ from the schema's default, and the level, which readers look for."""
    return {
        field.metadata["schema_property_name"]: value
        for field in attrs.fields(type(sarif_object))
        if (value := getattr(sarif_object, field.name)) is not None
        if field.name == "level" or value != _default(field.default)
    }


def _default(default: Any) -> Any:
    return default.factory() if hasattr(default, "factory") else default


def _rule(rule: str) -> Any:
    page = page_of(rule)
    precision = "high" if rule == "misspelt-name" else "medium"
    return om.ReportingDescriptor(
        id=rule,
        name=rule.title().replace("-", ""),
        short_description=om.MultiformatMessageString(text=summary_of(rule)),
        full_description=om.MultiformatMessageString(text=" ".join(page.split("\n\n")[2].split())),
        help=om.MultiformatMessageString(text=page, markdown=page),
        default_configuration=om.ReportingConfiguration(level="warning"),
        properties={"precision": precision, "tags": ["maintainability", "naming"]},
    )


def _result(finding: Finding, fingerprints: dict[str, str], offers: Iterable[Offer]) -> Any:
    related = list(enumerate(related_places(finding), 1))
    # GitHub shows a related location only where the message links it.
    links = "; ".join(_link(place, number) for number, place in related)
    return om.Result(
        rule_id=finding.rule,
        rule_index=RULES.index(finding.rule),
        level=severity(finding),
        message=om.Message(text=_plain(sentences(finding)) + (links and f" See {links}.")),
        locations=[om.Location(physical_location=_physical(finding.path, finding.anchor))],
        related_locations=[
            om.Location(
                id=number,
                physical_location=_physical(finding.path, place),
                message=_message(_label(place)),
            )
            for number, place in related
        ]
        or None,
        partial_fingerprints=fingerprints,
        fixes=[_fix(offer) for offer in offers] or None,
        properties={
            "confidence": finding.confidence,
            "probability": finding.probability,
            "suggestions": finding.suggestions,
        },
    )


def _fix(offer: Offer) -> Any:
    by_path = defaultdict(list)
    for edit in offer.fix.edits:
        by_path[edit.path].append(_replacement(edit, offer))
    return om.Fix(
        description=_message(offer.fix.title),
        artifact_changes=[
            om.ArtifactChange(artifact_location=_artifact(path), replacements=replacements)
            for path, replacements in by_path.items()
        ],
        properties={"safe": offer.fix.is_safe},
    )


def _replacement(edit: Edit, offer: Offer) -> Any:
    start, end = (offer.column(edit.path, at, "utf-16-le") for at in (edit.start, edit.end))
    region = om.Region(
        start_line=edit.start.line, start_column=start, end_line=edit.end.line, end_column=end
    )
    return om.Replacement(
        deleted_region=region, inserted_content=om.ArtifactContent(text=edit.text)
    )


def _artifact(path: str) -> Any:
    return om.ArtifactLocation(uri=quote(os.fsencode(path)), uri_base_id="%SRCROOT%")


def _physical(path: str, place: Place) -> Any:
    start, end = place.columns("utf-16-le")
    return om.PhysicalLocation(
        artifact_location=_artifact(place.path or path),
        region=om.Region(
            start_line=place.line, start_column=start, end_line=place.line, end_column=end
        ),
    )


def _notice(text: str, level: str = "warning") -> Any:
    return om.Notification(message=_message(text), level=level)


def _label(place: Place) -> str:
    return place.label or f"line {place.line}"


def _link(place: Place, number: int) -> str:
    escaped = re.sub(r"[\\\[\]]", r"\\\g<0>", _plain(_label(place)))
    return f"[{escaped}]({number})"


def _message(text: str) -> Any:
    return om.Message(text=_plain(text))


def _plain(text: str) -> str:
    """Braces would be placeholders, and `](` would end a link."""
    return printable(text).replace("{", "{{").replace("}", "}}").replace("](", "] (")
