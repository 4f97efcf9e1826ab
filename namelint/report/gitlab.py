"""GitLab's Code Quality report."""

import json

from namelint.report.result import Report
from namelint.report.wording import identities, sentences, severity

_SEVERITIES = {"error": "major", "warning": "minor", "note": "info"}


def render(report: Report) -> str:
    issues = [
        {
            "description": sentences(finding),
            "check_name": finding.rule,
            "fingerprint": identity,
            "severity": _SEVERITIES[severity(finding)],
            "location": {"path": finding.path, "lines": {"begin": finding.anchor.line}},
        }
        for finding, identity in zip(report.findings, identities(report.findings), strict=True)
    ]
    return json.dumps(issues, indent=2) + "\n"
