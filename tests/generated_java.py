"""Seeded random Java, for property tests and for training on."""

from namelint.java.syntax import COMMENTS, parse_tree, text

NOUNS = ["width", "height", "depth", "price", "count", "total", "offset", "weight", "speed", "age"]
OWNERS = ["order", "user", "page", "item", "frame", "route", "batch", "cell", "job", "box"]


def expression(rng, depth):
    if depth <= 0:
        return rng.choice([*NOUNS, "1", "42", '"a b"', "'c'", "null", "this"])
    a, b, c = (expression(rng, depth - rng.randint(1, 3)) for _ in range(3))
    name = rng.choice(NOUNS)
    return rng.choice(
        [f"({a} + {b})", f"({a} < {b})", f"(-{a})", f"{name}({a}, {b}, {c})", f"{name}.{name}()",
         f"({a} ? {b} : {c})", f"new int[] {{{a}, {b}}}", f"run(x -> {a})", f"{name}[{a}]"]
    )  # fmt: skip


def statement(rng, depth):
    value = expression(rng, depth)
    if depth <= 1:
        return rng.choice([f"use({value});", f"{rng.choice(NOUNS)} += {value};", "return;"])
    inner = " ".join(statement(rng, depth - 1) for _ in range(rng.randint(0, 3)))
    return rng.choice(
        [f"if ({value}) {{ {inner} }}", f"for (var e : {value}) {{ {inner} }}",
         f"int local = {value};", f"try {{ {inner} }} finally {{ done(); }}"]
    )  # fmt: skip


def method(rng, name="work"):
    body = " ".join(statement(rng, rng.randint(1, 4)) for _ in range(rng.randint(0, 4)))
    return f"void {name}({rng.choice(['', 'int a', 'int a, String b'])}) {{ {body} }}"


def reformatted(rng, source):
    """The same tokens, with other layout and with comments that say nothing about them."""
    gaps = [" ", " ", "  ", "\n", "\t", "\r\n", " /* lorem, é */ ", ' // ipsum { "dolor\n']
    return "".join(token + rng.choice(gaps) for token in leaves(parse_tree(source.encode())))


def leaves(node):
    if node.child_count and node.type != "string_literal":
        for child in node.children:
            yield from leaves(child)
    elif node.type not in COMMENTS:
        yield text(node)


def bean(owner, verbs=("get", "set", "reset", "increment", "has")):
    """A class whose names follow from its bodies, so that a model can learn them in seconds."""
    members = []
    for noun in NOUNS:
        field = owner + noun.title()
        bodies = [
            f"int %s() {{ return {field}; }}",
            f"void %s(int value) {{ {field} = value; }}",
            f"void %s() {{ {field} = 0; }}",
            f"void %s() {{ {field}++; }}",
            f"boolean %s() {{ return {field} != 0; }}",
        ]
        members.append(f"private int {field};")
        members += [body % (verb + noun.title()) for verb, body in zip(verbs, bodies, strict=True)]
    return f"class {owner.title()} {{\n" + "\n".join(members) + "\n}\n"
