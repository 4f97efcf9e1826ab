"""Output formats, one a module, each with `render(report) -> str`; and the baseline."""

from importlib import import_module

from namelint.report.result import Report

FORMATS = ("full", "concise", "json", "sarif", "github", "gitlab", "checkstyle", "rdjson")


def render(report: Report, output_format: str) -> str:
    text: str = import_module(f"namelint.report.{output_format}").render(report)
    return text
