"""The declarations that must keep one name, and the types that have them."""

from collections.abc import Iterable, Iterator

from namelint.fix.fix import RefusalError
from namelint.fix.workspace import Workspace
from namelint.project.members import has_same_signature
from namelint.project.summary import Member, Type
from namelint.project.view import View
from namelint.rules.edits import is_visible


class Family:
    """A method with what it overrides and what overrides it, and perhaps their overloads."""

    def __init__(self, first: Member, workspace: Workspace, *, has_overloads: bool) -> None:
        self.name = first.name
        self.members = [first]
        self.heirs: dict[Type, None] = {}  # the members' owners, and those that inherit from them
        self._workspace = workspace
        self._keys = {_key(first)}
        searched: set[Type] = set()  # with all their subtypes
        for member in self.members:  # grows as it goes
            heirs = [] if member.owner in searched else self._heirs_of(member)
            searched.update(() if "private" in member.modifiers else heirs)
            for heir in heirs:
                self.heirs[heir] = None
                view = workspace.view(heir.path)
                for other in view.members(heir).methods(self.name):
                    if other not in self and (has_overloads or _are_one(member, other, heir, view)):
                        self._add(other)

    def __contains__(self, member: Member) -> bool:
        return _key(member) in self._keys

    @property
    def is_private(self) -> bool:
        return all("private" in member.modifiers for member in self.members)

    def may_be_used(self, view: View, arguments: int | None) -> bool:
        """Whether a call or reference of unknown target, in this file, could mean a member."""
        return any(
            (arguments is None or member.takes(arguments)) and is_visible(member, view)
            for member in self.members
        )

    def _add(self, member: Member) -> None:
        if not member.owner.path or member.is_implied or member.owner.kind == "annotation":
            raise RefusalError(f"`{member.owner.name}` fixes the name `{member.name}`")
        self.members.append(member)
        self._keys.add(_key(member))

    def _heirs_of(self, member: Member) -> list[Type]:
        """A subtype need not mention the method to tie it to one of an interface."""
        owner, workspace = member.owner, self._workspace
        if "private" in member.modifiers:
            return [owner]
        mentions, found = workspace.mentions, {owner: None}
        paths = {owner.path} | mentions.java_files(self.name) | mentions.files_extending(owner.name)
        seen: set[str] = set()
        while paths := paths - seen:
            seen |= paths
            new = list(subtypes_in(workspace.to_search(self.name, paths), {owner}, workspace))
            found |= dict.fromkeys(new)
            paths = {path for subtype in new for path in mentions.files_extending(subtype.name)}
        return list(found)


def subtypes_in(paths: Iterable[str], owners: set[Type], workspace: Workspace) -> Iterator[Type]:
    """Local and anonymous ones too, and the owners themselves."""
    for view in map(workspace.view, paths):
        for body in view.file.type_bodies:
            declared = view.type_with_body(body)
            if not owners.isdisjoint(view.resolver.ancestry(declared).types):
                yield declared


def _key(member: Member) -> tuple[Type, str, int, int]:
    return member.owner, member.kind, member.line, member.column


def _are_one(member: Member, other: Member, heir: Type, view: View) -> bool:
    pairs = (member, other), (other, member)
    return any(has_same_signature(*pair, heir, view.resolver) for pair in pairs)
