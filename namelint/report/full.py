"""For a terminal: the source, with the name and the disagreeing place marked."""

import unicodedata
from itertools import groupby

from click import style

from namelint.report.result import Report
from namelint.report.wording import advice, percentage, printable, severity, shown_path
from namelint.rules.finding import Finding, Place

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MAX_WIDTH = 160


def render(report: Report) -> str:
    """The text has colour codes, which `click.echo` drops where they do not belong."""
    return "".join(_diagnostic(finding, shown_path(report, finding)) for finding in report.findings)


def _diagnostic(finding: Finding, path: str) -> str:
    places = sorted(
        filter(None, (finding.place, finding.evidence, finding.witness)),
        key=lambda place: (place.line, place.start),
    )
    margin = " " * len(str(places[-1].line))
    colour = _COLOURS[level := severity(finding)]
    lines = [
        style(f"{level}[{finding.rule}]", colour, bold=True)
        + style(f": {printable(finding.message)}", bold=True),
        f"{margin}--> {path}:{finding.place.line}:{finding.place.columns()[0]}",
        f"{margin} |",
    ]
    previous = places[0].line
    for line, on_line in groupby(places, lambda place: place.line):
        if line > previous + 1:
            lines.append("...")
        previous, shown = line, None
        for place in on_line:
            before, marked, after = _excerpt(place)
            if shown != (shown := before + marked + after):
                lines.append(f"{line:>{len(margin)}} | {printable(shown)}".rstrip())
            is_name = place is finding.place
            marks = ("^" if is_name else "-") * max(_width(marked), 1)
            note = style(
                f"{marks} {printable(place.label)}".rstrip(), colour if is_name else "blue"
            )
            lines.append(f"{margin} | {' ' * _width(before)}{note}")
    return "\n".join(
        [
            *lines,
            f"{margin} |",
            f"{margin} = confidence: {finding.confidence};"
            f" probability of this name: {percentage(finding.probability)}",
            f"{margin} = help: {printable(advice(finding))}",
            "\n",
        ]
    )


def _excerpt(place: Place) -> list[str]:
    """The line before, in and after the place; of a very long line, only what is near."""
    text = place.text
    before, marked, after = text[: place.start], text[place.start : place.end], text[place.end :]
    if len(text) > _MAX_WIDTH:
        before = before if len(before) < 60 else "..." + before[-57:]
        after = after if len(after) < 60 else after[:57] + "..."
    return [part.replace("\t", "    ") for part in (before, marked[:_MAX_WIDTH], after)]


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in printable(text)
    )
