"""Checkstyle's XML, which Jenkins and many other tools read."""

from itertools import groupby
from xml.etree import ElementTree

from namelint.report.result import Report
from namelint.report.wording import printable, sentences, severity


def render(report: Report) -> str:
    root = ElementTree.Element("checkstyle", version="8.0")
    for path, findings in groupby(report.findings, lambda finding: finding.path):
        file = ElementTree.SubElement(root, "file", name=printable(path))
        for finding in findings:
            ElementTree.SubElement(
                file,
                "error",
                line=str(finding.anchor.line),
                column=str(finding.anchor.columns()[0]),
                severity=severity(finding).replace("note", "info"),
                message=printable(sentences(finding)),
                source=f"namelint.{finding.rule}",
            )
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
