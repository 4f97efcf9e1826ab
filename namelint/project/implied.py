"""The members that nobody writes: those of records and enums, and Lombok's."""

import re
from collections.abc import Mapping, Sequence

from namelint.project.summary import Member, Type
from namelint.project.written import Written

# Annotations by simple name, each as its text without white space.
Notes = Mapping[str, str]

_PUBLIC = frozenset({"public"})
_STATIC = frozenset({"public", "static"})
_IS_PREFIX = re.compile(r"^is(?=[A-Z])")
_ACCESS_LEVEL = re.compile(r"\b(?:NONE|PRIVATE|PROTECTED|PACKAGE)\b")


def _imply(
    owner: Type,
    name: str,
    returns: Written,
    modifiers: frozenset[str],
    parameters: tuple[str, ...] = (),
    field: Member | None = None,
) -> None:
    """Adds a method to a type, unless that has it already."""
    named = owner.members_by_name.get(name, ())
    if not any(m.kind == "method" and len(m.parameters) == len(parameters) for m in named):
        origin = field or owner
        owner.declare(
            name, "method", returns, modifiers, (origin.line, origin.column), parameters,
            is_implied=True, accesses=field.name if field else "",
        )  # fmt: skip


def add_language_members(owner: Type) -> None:
    if owner.kind == "record":
        owner.supertypes = (Written("java.lang.Record"), *owner.supertypes)
        for field in [member for member in owner.members if member.kind == "field"]:
            if "static" not in field.modifiers:
                _imply(owner, field.name, field.written, _PUBLIC, field=field)
    elif owner.kind == "enum":
        owner.supertypes = (Written("java.lang.Enum", (Written(owner.name),)), *owner.supertypes)
        _imply(owner, "values", Written(owner.name, (), 1), _STATIC)
        _imply(owner, "valueOf", Written(owner.name), _STATIC, ("String",))


def add_lombok_members(owner: Type, notes: Notes, fields: Sequence[tuple[Member, Notes]]) -> None:
    for field, own_notes in fields:
        # A type's annotations pass over its static fields.
        is_static = "static" in field.modifiers
        _add_accessors(field, own_notes if is_static else {**notes, **own_notes})
    if "Builder" in notes or "SuperBuilder" in notes:
        builder = _builder(owner, [field for field, _ in fields if "static" not in field.modifiers])
        _imply(owner, "builder", Written(builder.name), _STATIC)


def _add_accessors(field: Member, notes: Notes) -> None:
    style = notes.get("Accessors", "")
    is_fluent = "fluent=true" in style
    is_chained = "chain=true" in style or (is_fluent and "chain=false" not in style)
    is_flag = field.type == "boolean"
    stem = _IS_PREFIX.sub("", field.name) if is_flag else field.name
    stem = stem[:1].upper() + stem[1:]
    itself = Written(field.owner.name)

    def add(
        name: str, returns: Written, parameters: tuple[str, ...], annotations: tuple[str, ...]
    ) -> None:
        note = next((notes[each] for each in annotations if each in notes), None)
        level = found[0].lower() if (found := _ACCESS_LEVEL.search(note or "")) else "public"
        if note is not None and level != "none":
            modifiers = field.modifiers & {"static", "deprecated"} | {level} - {"package"}
            _imply(field.owner, name, returns, modifiers, parameters, field)

    getter = field.name if is_fluent else ("is" if is_flag else "get") + stem
    add(getter, field.written, (), ("Getter", "Data", "Value"))
    add(f"with{stem}", itself, (field.type,), ("With",))
    if "final" not in field.modifiers:
        setter = field.name if is_fluent else f"set{stem}"
        add(setter, itself if is_chained else Written("void"), (field.type,), ("Setter", "Data"))


def _builder(owner: Type, fields: Sequence[Member]) -> Type:
    name = f"{owner.name}Builder"
    if name not in owner.nested:
        made = Type(name, f"{owner.qualified_name}.{name}", "class", owner.file, owner)
        made.line, made.column, made.offset = owner.line, owner.column, owner.offset
        made.is_implied = True
        owner.nested[name] = made
    builder = owner.nested[name]
    for field in fields:
        _imply(builder, field.name, Written(name), _PUBLIC, (field.type,), field)
    _imply(builder, "build", Written(owner.name), _PUBLIC)
    return builder
