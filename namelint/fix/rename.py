"""Renames a method wherever the project index resolves its name, or says why it cannot."""

import re
from collections.abc import Iterator

from propcache.api import cached_property

from namelint.fix.bindings import property_of, refuse_bound, refuse_hook
from namelint.fix.family import Family, subtypes_in
from namelint.fix.fix import RefusalError
from namelint.fix.sites import Site, sites_of
from namelint.fix.workspace import Workspace
from namelint.java.syntax import text
from namelint.project.resolver import outwards
from namelint.project.view import View
from namelint.rules.edits import edit_at
from namelint.rules.finding import Edit, Finding
from namelint.sources.kinds import is_generated

_PROPERTY_PATH = re.compile(r"[\w.\[\]]+|.*[$#]\{.*", re.DOTALL)


class Rename:
    """Its methods raise `RefusalError`."""

    def __init__(self, finding: Finding, workspace: Workspace, *, has_overloads: bool) -> None:
        self._finding = finding
        self._old = finding.name
        self._workspace = workspace
        self._has_overloads = has_overloads

    def edits(self, new: str) -> tuple[Edit, ...]:
        for name in (self._old, new):
            refuse_hook(name)
        sites = self._sites
        self._refuse_collision(new)
        size = len(self._old.encode())
        return tuple(
            edit_at(site.view.file.source, site.offset, site.offset + size, new, site.view.path)
            for site in sites
        )

    @property
    def is_contained(self) -> bool:
        """Whether it is private, and no unknown supertype can have the new name already."""
        return self._family.is_private and all(
            site.view.is_fully_known(around)
            for site in self._sites
            for around in site.types_searched(self._old)
        )

    @cached_property
    def _family(self) -> Family:
        finding = self._finding
        at = finding.place.line, finding.place.columns("utf-8")[0] - 1
        (path,) = self._workspace.to_search(self._old, {finding.path})
        for site in sites_of(self._old, self._workspace.view(path)):
            for member in site.candidates(self._old) if site.kind == "declaration" else ():
                if (member.line, member.column) == at:
                    return Family(member, self._workspace, has_overloads=self._has_overloads)
        raise RefusalError(f"the project has no `{self._old}` at {finding.path}:{at[0]}")

    @cached_property
    def _sites(self) -> list[Site]:
        family, mentions = self._family, self._workspace.mentions
        paths = (mentions.files_quoting if family.is_private else mentions.java_files)(self._old)
        if self._finding.path not in paths and not family.is_private:
            raise RefusalError("it is in a folder that is not searched for uses")
        for name in sorted({self._old, *filter(None, map(property_of, family.members))}):
            if resource := mentions.resource(name):
                raise RefusalError(f"`{name}` occurs in {resource}")
            if name != self._old:
                self._refuse_property_in_string(name)
        sites = []
        for view in self._views(
            self._old, paths | {member.owner.path for member in family.members}
        ):
            own = list(filter(self._is_ours, sites_of(self._old, view)))
            if own and view.path != self._finding.path and is_generated(view.file.source):
                raise RefusalError(f"{view.path} uses it, and is generated")
            sites += own
        return sites

    def _views(self, name: str, paths: set[str]) -> Iterator[View]:
        for view in map(self._workspace.view, self._workspace.to_search(name, paths)):
            if line := view.file.error_line:
                raise RefusalError(f"a syntax error at {view.path}:{line} may hide a use")
            yield view

    def _refuse_property_in_string(self, name: str) -> None:
        for view in self._views(name, self._workspace.mentions.files_quoting(name)):
            for site in sites_of(name, view):
                if site.kind == "string" and _PROPERTY_PATH.fullmatch(text(site.node)):
                    raise RefusalError(f"`{name}` occurs in a string at {site.where}")

    def _is_ours(self, site: Site) -> bool:
        if site.kind == "string":
            raise RefusalError(f"`{self._old}` occurs in a string at {site.where}")
        family, candidates = self._family, site.candidates(self._old)
        answers = {member in family for member in candidates}
        if len(answers) == 2 and site.kind == "call" and (one := site.view.member_of(site.node)):
            answers = {one in family}
        if site.kind == "declaration":
            for member in candidates:
                if member in family:
                    refuse_bound(site, member)
                elif self._is_second_version(site):
                    raise RefusalError(f"its type is declared again at {site.where}")
        is_unclear = len(answers) != 1 and site.kind not in ("link", "declaration")
        if is_unclear and family.may_be_used(site.view, site.arguments):
            raise RefusalError(f"cannot tell which `{self._old}` is meant at {site.where}")
        return answers == {True}

    def _is_second_version(self, declaration: Site) -> bool:
        """Builds that choose between two versions of a type share its callers."""
        owner = declaration.owner
        return bool(owner and owner.file.package) and any(
            owner and member.owner.qualified_name == owner.qualified_name
            for member in self._family.members
            if member.owner != owner and "private" not in member.modifiers
        )

    def _refuse_collision(self, new: str) -> None:
        workspace, heirs = self._workspace, set(self._family.heirs)
        near = {site.view.path for site in self._sites} | {heir.path for heir in heirs}
        if not self._family.is_private:
            near = near.union(*(workspace.mentions.java_files(heir.name) for heir in heirs))
        paths = workspace.to_search(new, near & workspace.mentions.java_files(new))
        owners = {m.owner for m in self._family.members if "private" not in m.modifiers}
        every_heir = dict.fromkeys([*self._family.heirs, *subtypes_in(paths, owners, workspace)])
        for heir in every_heir:
            if taken := workspace.view(heir.path).members(heir).methods(new):
                owner = taken[0].owner
                raise RefusalError(f"`{owner.name or owner.path}` already has a method `{new}`")
        for site in self._sites:  # would another method capture our calls?
            if site.is_unqualified or site.kind == "import":
                searched = list(site.types_searched(self._old))
                is_imported = not site.view.members(searched[-1]).methods(self._old)
                if any(site.view.members(each).methods(new) for each in searched) or (
                    (is_imported or site.kind == "import") and site.view.imported(new)
                ):
                    raise RefusalError(f"`{new}` means another method at {site.where}")
        for view in map(workspace.view, paths):  # would ours capture another's?
            is_imported = any(member in self._family for member in view.imported(self._old))
            for site in sites_of(new, view):
                searched = list(site.types_searched(new))
                is_open = site.is_unqualified and not any(
                    view.members(around).methods(new) for around in outwards(site.owner)
                )
                is_use = site.kind in ("call", "reference")
                if is_use and (any(t in every_heir for t in searched) or (is_open and is_imported)):
                    raise RefusalError(f"`{new}` means another method at {site.where}")
