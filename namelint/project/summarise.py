"""Reads a file's declarations in one pass, without entering the methods' bodies."""

from functools import lru_cache, partial

from tree_sitter import Node

from namelint.java.methods import Modifiers, modifiers_of, parameters_of
from namelint.java.syntax import parse_tree, parts, text
from namelint.java.tokens import tokenise
from namelint.project.implied import add_language_members, add_lombok_members
from namelint.project.summary import Member, Summary, Type, TypeParameters
from namelint.project.written import UNKNOWN, Written, parse_written

KINDS = {
    "class_declaration": "class",
    "interface_declaration": "interface",
    "enum_declaration": "enum",
    "record_declaration": "record",
    "annotation_type_declaration": "annotation",
}
_FIELDS = ("field_declaration", "constant_declaration", "local_variable_declaration")
_METHODS = ("method_declaration", "annotation_type_element_declaration")
_INTERFACES = ("interface", "annotation")
_CONSTANT = frozenset({"public", "static", "final"})
_MAX_NESTING = 50
_LONG = 1500  # bytes, from which on a method is not worth parsing again


def summarise(path: str, source: bytes, root: Node) -> Summary:
    summary = Summary(path, source)
    for node in root.named_children:
        if (kind := node.type) == "package_declaration":
            summary.package = parse_written(text(parts(node)[-1])).name
        elif kind == "import_declaration" and not node.has_error:
            _add_import(summary, node)
        elif kind in KINDS and (body := node.child_by_field_name("body")):
            declared = read_type(body, summary, None, summary.by_offset)
            summary.types.setdefault(declared.name, declared)
    return summary


def _add_import(summary: Summary, node: Node) -> None:
    _, *tokens, _ = tokenise(text(node))
    is_static, is_wildcard = tokens[0] == "static", tokens[-1] == "*"
    name = "".join(tokens[is_static:]).removesuffix(".*")
    if is_static:
        owner, _, member = (name, "", "*") if is_wildcard else name.rpartition(".")
        summary.static_imports.setdefault(member, []).append(owner)
    elif is_wildcard:
        summary.wildcards.append(name)
    else:
        summary.imports[name.rpartition(".")[2]] = name


def read_type(
    body: Node, file: Summary, outer: Type | None, by_offset: dict[int, Type], depth: int = 0
) -> Type:
    """The type with this body, which is entered in `by_offset` with those nested in it."""
    declaration = body.parent or body  # a compact source file is its own body
    kind = KINDS.get(declaration.type)
    name_node = declaration.child_by_field_name("name") if kind else None
    name = text(name_node)
    is_member = kind and (depth or not outer)
    prefix = outer.qualified_name if outer else file.package
    own = name if is_member else f"{name}${body.start_byte}"
    found = Type(name, f"{prefix}.{own}" if prefix else own, kind or "class", file, outer)
    found.line, found.column = _at(name_node or declaration)
    found.offset = body.start_byte if body.parent else -1
    by_offset[found.offset] = found
    modifiers = modifiers_of(declaration)
    found.modifiers = _keywords(modifiers, False, frozenset())
    found.type_parameters = type_parameters_of(declaration)
    found.supertypes = _supertypes(declaration, found)

    if kind == "record":
        for component in parameters_of(declaration):
            written = written_type(component.declaration, component.declaration)
            keywords = frozenset({"private", "final"})
            found.declare(component.name, "field", written, keywords, _at(component.name_node))
    fields = _add_members(found, body, by_offset, depth)
    add_language_members(found)
    if "lombok" in " ".join((*file.imports.values(), *file.wildcards)) or (
        any(text(note).startswith("@lombok.") for note in modifiers.annotations.values())
    ):
        add_lombok_members(found, _notes(modifiers), [(f, _notes(m)) for f, m in fields])
    return found


def _add_members(
    owner: Type, body: Node, by_offset: dict[int, Type], depth: int
) -> list[tuple[Member, Modifiers]]:
    """Gives the fields, each with its annotations."""
    nodes = list(body.named_children)
    if owner.kind == "enum":
        nodes += [
            n for part in nodes if part.type == "enum_body_declarations" for n in part.children
        ]
    implied = _CONSTANT if owner.kind in _INTERFACES else frozenset()
    fields, comment = [], None
    for node in nodes:
        kind = node.type
        if kind in _METHODS:
            _add_method(owner, node, _deprecates(comment))
        elif kind in _FIELDS:
            modifiers = modifiers_of(node)
            keywords = _keywords(modifiers, _deprecates(comment), implied)
            for declarator in node.children_by_field_name("declarator"):
                name, written = declarator.child(0) or node, written_type(node, declarator)
                field = owner.declare(text(name), "field", written, keywords, _at(name))
                fields.append((field, modifiers))
        elif kind == "enum_constant":
            name = node.child_by_field_name("name") or node
            keywords = _keywords(modifiers_of(node), _deprecates(comment), _CONSTANT)
            owner.declare(text(name), "constant", Written(owner.name), keywords, _at(name))
        elif kind in KINDS and depth < _MAX_NESTING and (inner := node.child_by_field_name("body")):
            nested = read_type(inner, owner.file, owner, by_offset, depth + 1)
            owner.nested.setdefault(nested.name, nested)
        comment = node if kind == "block_comment" else None
    return fields


def _add_method(owner: Type, node: Node, is_deprecated: bool) -> None:
    """Few are asked for. Their text waits for that, since a node would keep the whole tree."""
    name = node.child_by_field_name("name") or node
    known = owner, _at(name), is_deprecated
    if node.has_error or owner.kind == "annotation" or node.end_byte - node.start_byte > _LONG:
        owner.members_by_name.add(text(name), _method(node, *known))
    else:
        owner.members_by_name.add(text(name), partial(_method_from_text, node.text or b"", *known))


def _method_from_text(code: bytes, owner: Type, at: tuple[int, int], is_deprecated: bool) -> Member:
    wrapper = parse_tree(b"class A{%b}" % code).children[0]
    return _method(wrapper.children[-1].children[1], owner, at, is_deprecated)


def _method(node: Node, owner: Type, at: tuple[int, int], is_deprecated: bool) -> Member:
    name, body = node.child_by_field_name("name") or node, node.child_by_field_name("body")
    modifiers, parameters = modifiers_of(node), parameters_of(node)
    implied: frozenset[str] = frozenset()
    if owner.kind in _INTERFACES and "private" not in modifiers.keywords:
        implied = frozenset({"public"} if body else {"public", "abstract"})
    return owner.member(
        text(name),
        "method",
        written_type(node, node),
        _keywords(modifiers, is_deprecated, implied),
        at,
        tuple([parameter.type for parameter in parameters]),
        accesses=_accessed_field(body, [parameter.name for parameter in parameters]),
        type_parameters=type_parameters_of(node),
        is_variadic=bool(parameters) and parameters[-1].declaration.type == "spread_parameter",
    )


def _accessed_field(body: Node | None, parameters: list[str]) -> str:
    statements = parts(body) if body and body.named_child_count < 6 else []
    is_chained = len(statements) == 2 and statements[1].text == b"return this;"
    if len(statements) != 1 + is_chained or not (inner := parts(statements[0])):
        return ""
    target: Node | None = inner[0]
    if inner[0].type == "assignment_expression":
        if text(inner[0].child_by_field_name("operator")) != "=":
            return ""
        target = inner[0].child_by_field_name("left")
    elif statements[0].type != "return_statement":
        return ""
    if target and target.type == "field_access" and target.children[0].type == "this":
        return text(target.child_by_field_name("field"))
    name = text(target) if target and target.type == "identifier" else ""
    return "" if name in parameters else name


def written_type(declaration: Node, declarator: Node) -> Written:
    if declaration.type == "spread_parameter":
        return parse_written(text(parts(declaration)[-2]) + "[]")
    dimensions = declarator.child_by_field_name("dimensions")
    return parse_written(text(declaration.child_by_field_name("type")) + text(dimensions))


def type_parameters_of(declaration: Node) -> TypeParameters:
    found = []
    for parameter in parts(declaration.child_by_field_name("type_parameters")):
        pieces = {piece.type: piece for piece in parts(parameter)}
        bounds = parts(pieces.get("type_bound"))
        bound = parse_written(text(bounds[0])) if bounds else UNKNOWN
        found.append((text(pieces.get("type_identifier")), bound))
    return tuple(found)


def _supertypes(declaration: Node, declared: Type) -> tuple[Written, ...]:
    if declaration.type == "object_creation_expression":
        return (written_type(declaration, declaration),)
    if declaration.type == "enum_constant" and declared.outer:
        return (Written(declared.outer.name),)
    nodes = []
    for clause in declaration.named_children:
        if clause.type == "superclass":
            nodes += parts(clause)
        elif clause.type.endswith("_interfaces"):
            nodes += [node for listed in parts(clause) for node in parts(listed)]
    return tuple(parse_written(text(node)) for node in nodes)


def _deprecates(comment: Node | None) -> bool:
    return comment is not None and b"@deprecated" in (comment.text or b"")


def _keywords(modifiers: Modifiers, is_deprecated: bool, implied: frozenset[str]) -> frozenset[str]:
    is_deprecated = is_deprecated or "Deprecated" in modifiers.annotations
    return _shared(modifiers.keywords, implied, is_deprecated)


@lru_cache(maxsize=512)
def _shared(given: frozenset[str], implied: frozenset[str], is_deprecated: bool) -> frozenset[str]:
    return given.union(implied, ["deprecated"] * is_deprecated)


def _notes(modifiers: Modifiers) -> dict[str, str]:
    return {name: "".join(text(node).split()) for name, node in modifiers.annotations.items()}


def _at(node: Node) -> tuple[int, int]:
    row, column = node.start_point
    return row + 1, column
