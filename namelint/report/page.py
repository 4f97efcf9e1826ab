"""An explanation as one HTML page that needs no script, font or network."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tree_sitter import Node

from namelint.java.syntax import parts
from namelint.report.explanation import AttendedPath, Explanation
from namelint.report.wording import percentage, printable

_LETTER, _LINE, _LEVEL, _MARGIN = 8.4, 34, 56, 30  # pixels
_COLOURS = 5
_SMALL_TREE = 60
_STYLE = """
:root { color-scheme: light dark; --paper: #fff; --ink: #1f2328; --faint: #8c959f;
  --panel: #f6f8fa; --c0: #d1342f; --c1: #0969da; --c2: #1a7f37; --c3: #8250df;
  --c4: #9a6700 }
@media (prefers-color-scheme: dark) { :root { --paper: #0d1117; --ink: #e6edf3; --faint: #7d8590;
  --panel: #161b22; --c0: #ff7b72; --c1: #58a6ff; --c2: #3fb950; --c3: #bc8cff; --c4: #d29922 } }
body { background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  max-width: 1100px; margin: 24px auto; padding: 0 20px }
h1 { font-size: 22px; margin: 0 } h2 { font-size: 16px; margin: 20px 0 6px } p { margin: 4px 0 }
code, text { font: 14px ui-monospace, Menlo, Consolas, monospace }
figure { background: var(--panel); border-radius: 8px; margin: 0; overflow-x: auto }
section { display: flex; flex-wrap: wrap; gap: 0 48px } td { padding: 0 10px 0 0 }
td:first-child { text-align: right; white-space: nowrap } meter { width: 120px }
text { fill: var(--ink); white-space: pre } .node { font-size: 12px; text-anchor: middle }
rect { fill: var(--panel); stroke: var(--faint) } line { stroke: var(--faint) }
path { fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round;
  opacity: .6 }
""" + "".join(f".c{number} {{ color: var(--c{number}) }}\n" for number in range(_COLOURS))


class _Point(NamedTuple):
    x: float
    y: float


def render_page(explanation: Explanation) -> str:
    method = explanation.method
    legend = "".join(
        f'<tr class="c{number % _COLOURS}"><td>{percentage(path.attention)}</td>'
        f"<td><code>{_text(explanation.spell_out(path))}</code></td></tr>"
        for number, path in enumerate(explanation.paths)
    )
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>namelint: {_text(method.name)}</title><style>{_STYLE}</style></head><body>
<h1>{_text(method.name)}</h1><p><code>{_text(explanation.path)}:{method.line}</code></p>
{"".join(f"<p>{_text(reason)}</p>" for reason in explanation.reasons)}
<section><div><h2>Names that the model would give it</h2>{_bars(explanation.suggestions)}</div>
<div><h2>This name, word by word: {percentage(explanation.probability)}</h2>
{_bars(explanation.words)}</div></section>
<h2>What the model looked at most: two tokens, and the way between them</h2><table>{legend}</table>
<h2>In the source</h2><figure id="source">{_source(explanation)}</figure>
<h2>In the syntax tree</h2><figure id="tree">{_tree(explanation)}</figure>
</body></html>
"""


def _text(content: str) -> str:
    return escape(printable(content))


def _bars(rows: Sequence[tuple[str, float]]) -> str:
    cells = "".join(
        f'<tr><td>{percentage(chance)}</td><td><meter value="{chance:.4f}"></meter></td>'
        f"<td><code>{_text(label)}</code></td></tr>"
        for label, chance in rows
    )
    return f"<table>{cells}</table>"


def _stroke(explanation: Explanation, number: int, shape: str) -> str:
    path = explanation.paths[number]
    width = 1 + 7 * path.attention / explanation.paths[0].attention
    title = f"<title>{percentage(path.attention)}: {_text(explanation.spell_out(path))}</title>"
    return (
        f'<path class="c{number % _COLOURS}" stroke-width="{width:.1f}" d="{shape}">{title}</path>'
    )


def _svg(width: float, height: float, content: list[str]) -> str:
    return f'<svg role="img" width="{width:.0f}" height="{height:.0f}">{"".join(content)}</svg>'


def _source(explanation: Explanation) -> str:
    method = explanation.method
    first_row, indent = method.node.start_point
    start = method.node.start_byte - indent
    rows = method.scope.file.source[start : method.node.end_byte].split(b"\n")

    def shown(row: bytes) -> str:
        return printable(row.decode().replace("\t", "    "))

    def top_of(leaf: Node) -> _Point:
        row = rows[leaf.start_point[0] - first_row]
        end = leaf.end_point[1] if leaf.end_point[0] == leaf.start_point[0] else len(row)
        middle = (len(shown(row[: leaf.start_point[1]])) + len(shown(row[:end]))) / 2
        return _Point(middle * _LETTER, (leaf.start_point[0] - first_row) * _LINE + _MARGIN + 8)

    drawn = []
    for number, path in enumerate(explanation.paths):
        left, right = top_of(path.nodes[0]), top_of(path.nodes[-1])
        lift = 16 + 5 * (number % _COLOURS)
        if left.y == right.y:
            curve = f"C{left.x:.0f} {left.y - lift} {right.x:.0f} {right.y - lift}"
        else:
            left = left._replace(y=left.y + 18)
            curve = f"C{left.x:.0f} {left.y + lift / 2} {right.x:.0f} {right.y - lift / 2}"
        shape = f"M{left.x:.0f} {left.y} {curve} {right.x:.0f} {right.y}"
        drawn.append(_stroke(explanation, number, shape))
    # The given length keeps letters under their paths, whatever font the reader has.
    drawn += [
        f'<text y="{number * _LINE + _MARGIN + 22}" textLength="{len(line) * _LETTER:.0f}">'
        f"{escape(line)}</text>"
        for number, line in enumerate(map(shown, rows))
    ]
    width = max(len(shown(row)) for row in rows) * _LETTER + _MARGIN
    return _svg(width, len(rows) * _LINE + _MARGIN + 8, drawn)


def _tree(explanation: Explanation) -> str:
    root = explanation.method.node
    places, edges, width = _lay_out(explanation, _visible(root, explanation.paths))
    drawn = [
        '<line x1="{:.0f}" y1="{}" x2="{:.0f}" y2="{}"/>'.format(*places[a], *places[b])
        for a, b in edges
    ]
    for number, path in enumerate(explanation.paths):
        shift = 5 * (number % _COLOURS - 2)
        points = (f"{places[node].x + shift:.0f} {places[node].y}" for node in path.nodes)
        drawn.append(_stroke(explanation, number, "M" + " L".join(points)))
    for node, (x, y) in places.items():
        box = _box_width(label := explanation.label(node))
        drawn.append(
            f'<rect x="{x - box / 2:.0f}" y="{y - 11}" width="{box:.0f}" height="22" rx="6"/>'
            f'<text class="node" x="{x:.0f}" y="{y + 4}">{_text(label)}</text>'
        )
    return _svg(width + _MARGIN, max(place.y for place in places.values()) + _MARGIN, drawn)


def _box_width(label: str) -> float:
    return len(label) * 7.3 + 12


def _visible(root: Node, paths: list[AttendedPath]) -> set[Node] | None:
    """None for all of a small tree; of a large one, the paths and what holds them together."""
    if root.descendant_count <= 2 * _SMALL_TREE:
        return None
    visible = {root}
    for path in paths:
        node: Node | None = path.nodes[path.turn]
        while node is not None and node not in visible:
            visible.add(node)
            node = node.parent
    return visible.union(*(path.nodes for path in paths))


def _lay_out(
    explanation: Explanation, visible: set[Node] | None
) -> tuple[dict[Node, _Point], list[tuple[Node, Node]], float]:
    """Each node gets a strip as wide as its label or its children's strips, and stands midway."""
    order, children = [explanation.method.node], {}
    for node in order:
        inner = [] if node.type == "string_literal" else parts(node)
        children[node] = [child for child in inner if visible is None or child in visible]
        order += children[node]
    strips: dict[Node, float] = {}
    for node in reversed(order):
        own = _box_width(explanation.label(node)) + 10
        strips[node] = max(own, sum(strips[child] for child in children[node]))
    places = {order[0]: _Point((_MARGIN + strips[order[0]]) / 2, _MARGIN)}
    for node in order:
        x = places[node].x - sum(strips[child] for child in children[node]) / 2
        for child in children[node]:
            places[child] = _Point(x + strips[child] / 2, places[node].y + _LEVEL)
            x += strips[child]
    return places, [(node, child) for node in order for child in children[node]], strips[order[0]]
