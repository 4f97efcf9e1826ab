"""For a terminal: the source, with the name and the disagreeing place marked."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from click import style

from namelint.report.result import Report
from namelint.report.wording import advice, percentage, printable, severity, shown_path
from namelint.rules.finding import Finding, Place
from namelint.sources.walk import relative

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MAX_WIDTH = 160


def render(report: Report) -> str:
    """The text has colour codes, which `click.echo` drops where they do not belong."""
    return "".join(_diagnostic(finding, shown_path(report, finding)) for finding in report.findings)


def _diagnostic(finding: Finding, path: str) -> str:
    places = [place for place in (finding.place, finding.evidence, finding.witness) if place]
    margin = " " * len(str(max(place.line for place in places)))
    colour = _COLOURS[level := severity(finding)]
    lines = [
        style(f"{level}[{finding.rule}]", colour, bold=True)
        + style(f": {printable(finding.message)}", bold=True),
    ]
    by_file: dict[str, list[Place]] = {}
    for place in places:
        by_file.setdefault(place.path or finding.path, []).append(place)
    for file, in_file in by_file.items():
        arrow, shown = "-->", path
        if file != finding.path:
            arrow, shown = ":::", _beside(path, finding.path, file)
        lines += [
            f"{margin}{arrow} {shown}:{in_file[0].line}:{in_file[0].columns()[0]}",
            f"{margin} |",
            *_marked(in_file, finding.place, margin, colour),
            f"{margin} |",
        ]
    return "\n".join(
        [
            *lines,
            f"{margin} = confidence: {finding.confidence}"
            + f"; probability of this name: {percentage(finding.probability)}"
            * (not finding.remedy),
            f"{margin} = help: {printable(advice(finding))}",
            "\n",
        ]
    )


def _beside(shown: str, own: str, other: str) -> str:
    """The path `other`, spelt from the same folder as `shown` spells `own`."""
    return printable(relative(Path(shown, relative(other, Path(own))), Path.cwd()))


def _marked(places: list[Place], name: Place, margin: str, colour: str) -> Iterator[str]:
    places = sorted(places, key=lambda place: (place.line, place.columns()[0]))
    previous = places[0].line
    for line, on_line in groupby(places, lambda place: place.line):
        if line > previous + 1:
            yield "..."
        previous, shown = line, None
        for place in on_line:
            before, marked, after = _excerpt(place)
            if shown != (shown := before + marked + after):
                yield f"{line:>{len(margin)}} | {printable(shown)}".rstrip()
            is_name = place is name
            marks = ("^" if is_name else "-") * max(_width(marked), 1)
            note = style(
                f"{marks} {printable(place.label)}".rstrip(), colour if is_name else "blue"
            )
            yield f"{margin} | {' ' * _width(before)}{note}"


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
