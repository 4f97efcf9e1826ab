"""The fixes that a finding offers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from namelint.fix.fix import Fix, RefusalError
from namelint.rules.finding import Finding

if TYPE_CHECKING:
    from namelint.fix.workspace import Workspace

_MAX_TITLE_CODE = 60


def fixes_of(finding: Finding, workspace: Workspace) -> list[Fix]:
    """The repair, and then a rename to each suggestion, which may search the whole project.

    The finding's path, and those of the edits, start at the project's root.
    """
    return [*filter(None, [repair_of(finding)]), *renames_of(finding, workspace)]


def is_misspelling(finding: Finding) -> bool:
    """Only then is a rename certain. Any other would leave callers with what they got wrongly."""
    return finding.rule == "misspelt-name" and bool(finding.suggestions)


def may_be_safe(finding: Finding, workspace: Workspace) -> bool:
    """Whether its fix could be, as far as the finding's own file tells."""
    from namelint.spelling.rivals import is_clear_correction

    view = workspace.view(finding.path)
    return is_misspelling(finding) and any(
        (method.line, method.name) == (finding.place.line, finding.name)
        and "private" in method.modifiers.keywords
        and is_clear_correction(method, finding.suggestions[0], view)
        for method in view.file.declared_methods
    )


def repair_of(finding: Finding) -> Fix | None:
    """Costs nothing."""
    if not finding.repair:
        return None
    edits = tuple(edit._replace(path=finding.path) for edit in finding.repair)
    title = f"Repair the body of `{finding.name}`{_outcome(finding)}"
    return Fix(title, "repair", edits, is_preferred=True)


def renames_of(finding: Finding, workspace: Workspace) -> Iterator[Fix]:
    """One for each suggestion, worked out as it is asked for."""
    from namelint.fix.rename import Rename

    is_spelling = is_misspelling(finding)
    rename = Rename(finding, workspace, has_overloads=is_spelling)
    for name in finding.suggestions:
        is_preferred = is_spelling and name == finding.suggestions[0]
        fix = Fix(rename_title(finding, name), "rename", is_preferred=is_preferred)
        try:
            edits = rename.edits(name)
        except RefusalError as refusal:
            yield fix._replace(refusal=str(refusal))
        else:
            is_safe = is_preferred and rename.is_contained and may_be_safe(finding, workspace)
            yield fix._replace(edits=edits, is_safe=is_safe)


def rename_title(finding: Finding, name: str) -> str:
    return f"Rename `{finding.name}` to `{name}`"


def _outcome(finding: Finding) -> str:
    """The line of the evidence as it would read, if that is short."""
    place = finding.evidence
    if place is None or any(place.omitted):
        return ""
    line = place.text
    for edit in reversed(finding.repair):
        if edit.start.line == edit.end.line == place.line:
            line = line[: edit.start.column] + edit.text + line[edit.end.column :]
    is_telling = line != place.text and len(line.strip()) <= _MAX_TITLE_CODE
    return f": `{line.strip()}`" * is_telling
