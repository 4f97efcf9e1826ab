"""One line a finding."""

from namelint.report.result import Report
from namelint.report.wording import printable, sentences, severity, shown_path


def render(report: Report) -> str:
    return "".join(
        f"{shown_path(report, finding)}:{finding.place.line}:{finding.place.columns()[0]}:"
        f" {severity(finding)}[{finding.rule}] {printable(sentences(finding))}\n"
        for finding in report.findings
    )
