"""The rules' pages: one text for the docs, `namelint rule` and SARIF's help."""

from pathlib import Path


def page_of(rule: str) -> str:
    return (Path(__file__).parent / "pages" / f"{rule}.md").read_text("utf-8")


def summary_of(rule: str) -> str:
    return page_of(rule).split("\n\n")[1].strip()
