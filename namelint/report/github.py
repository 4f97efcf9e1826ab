"""GitHub Actions workflow commands, which show as annotations."""

from namelint.report.result import Report
from namelint.report.wording import printable, sentences, severity


def render(report: Report) -> str:
    lines = []
    for finding in report.findings:
        place = finding.anchor
        start, end = place.columns()
        lines.append(
            command(
                severity(finding).replace("note", "notice"),
                sentences(finding),
                file=finding.path,
                line=place.line,
                endLine=place.line,
                col=start,
                endColumn=end,
                title=f"namelint ({finding.rule})",
            )
        )
    return "".join(lines)


def command(name: str, message: str, **properties: object) -> str:
    listed = ",".join(
        f"{key}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{name} {listed}".rstrip() + f"::{_escape(message)}\n"


def _escape(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
