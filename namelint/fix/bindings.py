"""What may hold on to a method's name from outside the project's Java code."""

import re

from namelint.fix.fix import RefusalError
from namelint.fix.sites import Site
from namelint.java.methods import modifiers_of
from namelint.project.members import is_overridable
from namelint.project.summary import Member
from namelint.rules.exemptions import HOOKS

# Any other annotation may be a framework's, which may look the method up by its name.
_INERT_ANNOTATIONS = """
    Override Deprecated SuppressWarnings SafeVarargs FunctionalInterface Nullable NonNull Nonnull
    NotNull CheckForNull CheckReturnValue CanIgnoreReturnValue VisibleForTesting Contract Pure
    SuppressFBWarnings SuppressLint GuardedBy ThreadSafe NotThreadSafe Immutable Beta NullMarked
    SneakyThrows Slf4j Test
"""
_INERT = frozenset(_INERT_ANNOTATIONS.split())
_ACCESSOR = re.compile(r"(?:get|is|set)([A-Z])(\w*)")


def property_of(member: Member) -> str:
    """The name under which templates, mappers and bean tools reach an accessor."""
    accessor = _ACCESSOR.fullmatch(member.name)
    if not accessor or not is_overridable(member):
        return ""
    if len(member.parameters) != member.name.startswith("set"):
        return ""
    return (accessor[1] if accessor[2][:1].isupper() else accessor[1].lower()) + accessor[2]


def refuse_hook(name: str) -> None:
    if name in HOOKS:
        raise RefusalError(f"Java itself calls a method named `{name}`")


def refuse_bound(declaration: Site, member: Member) -> None:
    view, owner = declaration.view, member.owner
    scope = view.file.scope_around(declaration.node)
    own = modifiers_of(declaration.node).annotations
    is_bodiless = "abstract" in member.modifiers
    annotations = set(own)
    if is_bodiless or property_of(member):
        annotations |= set(scope.modifiers.annotations)
    if property_of(member):
        for field in scope.fields.values():
            annotations |= set(modifiers_of(field.declaration).annotations)
    if foreign := sorted(annotations - _INERT):
        raise RefusalError(f"a framework may bind it, through `@{foreign[0]}` in {view.path}")
    if "native" in member.modifiers:
        raise RefusalError(f"native code binds it, at {declaration.where}")
    if owner.kind == "record" and not member.parameters and member.name in scope.fields:
        raise RefusalError(f"it is the accessor of a component of `{owner.name}`")
    if view.is_fully_known(owner) or view.all_overridden(member):
        return
    if is_bodiless and owner.kind == "interface":  # as in Spring Data
        raise RefusalError(f"a library may implement it by its name, at {declaration.where}")
    is_open = is_overridable(member) and not member.modifiers.isdisjoint(("public", "protected"))
    if "Override" in own or (is_open and not view.file.marks_overrides):
        raise RefusalError(f"it may override a library's method, at {declaration.where}")
