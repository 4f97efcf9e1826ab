"""Sentences and escapes that several formats share."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from namelint.report.result import Report
from namelint.rules.finding import Finding, Place
from namelint.sources.walk import relative

# Control characters, line separators, text-direction overrides, and bytes that were not text.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LOG_COMMAND = re.compile(r"(?<=##)(?=(?:vso)?\[)|(?<=^:)(?=:)")


def printable(text: str) -> str:
    """One line of text that can steer neither a terminal nor a CI log."""
    escaped = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
    indent = len(escaped) - len(escaped.lstrip())
    return escaped[:indent] + _LOG_COMMAND.sub("\\\\", escaped[indent:])


def shown_path(report: Report, finding: Finding) -> str:
    """From the working folder, so that a terminal can open it."""
    location = report.locations.get(finding.path)
    return printable(relative(location, Path.cwd().resolve()) if location else finding.path)


def advice(finding: Finding) -> str:
    names = [
        f"`{name}`" + " (a sibling already has this name)" * (name in finding.taken)
        for name in finding.suggestions
    ]
    if finding.rule == "misspelt-name":
        return f"rename it to {', '.join(names)}"
    if finding.remedy:
        return finding.remedy
    if finding.rule == "unlikely-name" and names:
        return f"consider {', '.join(names)}"
    if names and len(finding.taken) == len(names):
        return "fix the body; a sibling already has the name that fits it"
    return f"fix the body, or consider {', '.join(names)}" if names else "fix the body or the name"


def sentences(finding: Finding) -> str:
    """The whole finding, for formats that show only a message."""
    suggestion = advice(finding)
    stop = "" if finding.message.endswith("?") else "."
    return f"{finding.message}{stop} {suggestion[0].upper()}{suggestion[1:]}."


def related_places(finding: Finding) -> list[Place]:
    """What a review tool should link, beside the finding's anchor."""
    declared = replace(finding.place, label=f"`{finding.name}` is declared here")
    places = finding.changed_place and declared, finding.evidence, finding.witness
    return [place for place in places if place]


def percentage(probability: float) -> str:
    return "under 0.01%" if probability < 0.0001 else f"{100 * probability:.3g}%"


def severity(finding: Finding) -> str:
    """An error is a finding that fails the run."""
    return "error" if finding.blocks else "note" if finding.confidence == "low" else "warning"


def identities(findings: Sequence[Finding]) -> list[str]:
    """Distinct for each finding, and the same after lines move or the body is edited."""
    seen: Counter[tuple[str, str, str]] = Counter()
    hashes = []
    for finding in findings:
        key = finding.path, finding.signature, finding.rule
        seen[key] += 1
        hashes.append(sha256(ascii((key, seen[key])).encode()).hexdigest()[:32])
    return hashes
