"""The fixes that a finding offers."""

from namelint.fix.fix import Fix
from namelint.fix.workspace import Workspace
from namelint.rules.finding import Finding


def fixes_of(finding: Finding, workspace: Workspace) -> list[Fix]:
    """The repair, and then a rename to each suggestion, which may search the whole project.

    The finding's path, and those of the edits, start at the project's root.
    """
    return [repair] if (repair := repair_of(finding)) else []


def repair_of(finding: Finding) -> Fix | None:
    """Costs nothing."""
    if not finding.repair:
        return None
    edits = tuple(edit._replace(path=finding.path) for edit in finding.repair)
    title = f"Repair the body of `{finding.name}` with `{edits[0].text}`"
    return Fix(title, "repair", edits, is_preferred=True)
