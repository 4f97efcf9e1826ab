"""The step summary, which has every finding: GitHub annotates only ten of a severity."""

import re

from namelint.report.result import Report, describe
from namelint.report.wording import printable, sentences

# GitHub drops a summary of over 1 MiB whole.
_MAX_BYTES = 1_000_000
_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#!|~&@$:]|(?<=www)\.")


def render_summary(report: Report) -> str:
    lines = ["## namelint", "", report.summary, ""]
    lines += _list([*map(describe, report.problems), *map(str, report.warnings)])
    if report.silenced:
        lines += ["", "### Silenced by this change", "", *_list([*map(str, report.silenced)])]
        lines += ["", "### Findings"] * bool(report.findings)
    if report.findings:
        lines += ["", "| Where | Rule | Confidence | Finding |", "|---|---|---|---|"]
    size = sum(len(line.encode()) + 1 for line in lines)
    for shown, finding in enumerate(report.findings):
        where = f"{_plain(finding.path)}:{finding.place.line}"
        row = f"| {where} | {finding.rule} | {finding.confidence} | {_prose(sentences(finding))} |"
        size += len(row.encode()) + 1
        if size > _MAX_BYTES:
            lines += ["", f"{len(report.findings) - shown:,} more are in the SARIF file."]
            break
        lines.append(row)
    return "\n".join(lines) + "\n"


def _list(items: list[str]) -> list[str]:
    lines: list[str] = []
    size = 0
    for shown, item in enumerate(items):
        line = f"- {_prose(item)}"
        size += len(line.encode()) + 1
        if size > _MAX_BYTES // 4:
            return [*lines, f"- and {len(items) - shown:,} more"]
        lines.append(line)
    return lines


def _prose(message: str) -> str:
    parts = enumerate(message.split("`"))
    return "".join(f"<code>{_plain(part)}</code>" if n % 2 else _plain(part) for n, part in parts)


def _plain(text: str) -> str:
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", printable(text))
