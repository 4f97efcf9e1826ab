"""What the model would call the method whose name is under the pointer."""

from lsprotocol import types

from namelint.errors import NamelintError
from namelint.naming import Naming, suggest_for
from namelint.report.wording import percentage
from namelint.rules.places import place_of
from namelint.server.checker import settings_of
from namelint.server.documents import Snapshot

_SUGGESTIONS = 5


def hover_at(at: types.Position, kind: types.MarkupKind, snapshot: Snapshot) -> types.Hover | None:
    document = snapshot.document
    try:
        file = document.parse()
        for method in (method for method in file.methods if method.line == at.line + 1):
            name = document.range_of(place_of(file.source, method.name_node))
            if name.start <= at <= name.end:
                model = settings_of(document).model
                naming = suggest_for(str(document.path), method, _SUGGESTIONS, model)
                return types.Hover(types.MarkupContent(kind, _text(naming)), name)
    except NamelintError:  # the file's diagnostic tells of it
        return None
    return None


def _text(naming: Naming) -> str:
    """Reads well as Markdown and as plain text."""
    heading = f"namelint gives `{naming.name}` {percentage(naming.probability)}. Likeliest names:"
    rows = [f"- `{name}` {percentage(chance)}" for name, chance in naming.suggestions]
    return "\n".join([heading, "", *rows])
