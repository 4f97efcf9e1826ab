"""What the terminal says was fixed, and what could be."""

from collections.abc import Iterator

from namelint.fix.offers import is_misspelling
from namelint.report.result import Report, count
from namelint.rules.finding import Finding


def fix_notes(report: Report) -> Iterator[str]:
    if fixing := report.fixing:
        for finding, title in () if fixing.is_dry else fixing.fixed:
            yield f"fixed {finding.path}:{finding.place.line}: {title[0].lower()}{title[1:]}"
        for finding, reason in fixing.refused:
            yield f"cannot fix `{finding.name}` at {finding.path}:{finding.place.line}: {reason}"


def fix_sentence(report: Report) -> str:
    """Follows the summary."""
    if not (fixing := report.fixing):
        return _prospects(report.findings)
    done = f" {'Would fix' if fixing.is_dry else 'Fixed'} {count(len(fixing.fixed), 'finding')}"
    done += f" in {count(len(fixing.changes), 'file')}" * bool(fixing.changes)
    done += f"; {fixing.unsafe:,} more with --unsafe-fixes" * bool(fixing.unsafe)
    done += f"; {len(fixing.refused):,} refused" * bool(fixing.refused)
    return f"{done}." + " The fixes are not staged." * (fixing.is_pending and not fixing.is_dry)


def _prospects(findings: list[Finding]) -> str:
    """Only `may`, since a plain check does not search for what would stop a rename."""
    misspelt = [finding.place for finding in findings if is_misspelling(finding)]
    safe = sum("private" in place.text[: place.start].split() for place in misspelt)
    unsafe = len(misspelt) - safe + sum(bool(finding.repair) for finding in findings)
    if not safe:
        return f" --fix --unsafe-fixes may fix {unsafe:,}." * bool(unsafe)
    return (
        f" --fix may fix {safe:,}"
        + f", and {unsafe:,} more with --unsafe-fixes" * bool(unsafe)
        + "."
    )
