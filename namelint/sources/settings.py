"""`namelint.toml`. For each file the nearest one applies, unmerged; options override it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from namelint.errors import NamelintError
from namelint.sources.checkout import above, first_answer, holds, is_in_checkout, repository_root

SETTINGS_FILE = "namelint.toml"
TEST_RULE = "misnamed-test"
RULES = (
    "wrong-subject",
    "opposite-meaning",
    "wrong-action",
    "unlikely-name",
    "misspelt-name",
    TEST_RULE,
)
LEVELS = ("high", "medium", "low")


@dataclass(frozen=True)
class Settings:
    min_confidence: str | None = None  # medium, or low with a model of whole names
    fail_on: str = "high"
    min_probability: float | None = None  # turns on the plain probability rule
    select: tuple[str, ...] = RULES
    ignore: tuple[str, ...] = ()
    exclude: tuple[tuple[Path, str], ...] = ()  # each pattern with the folder that it starts from
    force_include: tuple[tuple[Path, str], ...] = ()
    include_tests: bool = False
    allow_words: tuple[str, ...] = ()
    baseline: Path | None = None
    model: Path | str = "default"
    strict: bool = False

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in RULES if rule in self.select and rule not in self.ignore)


def closest(word: str, choices: tuple[str, ...]) -> str:
    from difflib import get_close_matches

    return f"did you mean `{get_close_matches(word, choices, 1, 0)[0]}`?"


def _level(value: Any, _: Path) -> str:
    if value not in LEVELS:
        raise ValueError(f"must be one of {', '.join(LEVELS)}")
    return str(value)


def _probability(value: Any, _: Path) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise ValueError("must be a number from 0 to 1")
    return float(value)


def _flag(value: Any, _: Path) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false, without quotes")
    return value


def _strings(value: Any) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise ValueError('must be a list of strings, such as ["a", "b"]')
    return tuple(value)


def _rules(value: Any, _: Path) -> tuple[str, ...]:
    for rule in _strings(value):
        if rule not in RULES:
            raise ValueError(f"has the unknown rule `{rule}`; {closest(rule, RULES)}")
    return tuple(value)


def _patterns(value: Any, folder: Path) -> tuple[tuple[Path, str], ...]:
    return tuple((folder, pattern) for pattern in _strings(value))


def _path(value: Any, folder: Path) -> Path:
    if not isinstance(value, str | Path) or not value:
        raise ValueError("must be a path, in quotes")
    return folder / value


_READERS: dict[str, Callable[[Any, Path], Any]] = {
    "min-confidence": _level,
    "fail-on": _level,
    "min-probability": _probability,
    "select": _rules,
    "ignore": _rules,
    "exclude": _patterns,
    "force-include": _patterns,
    "include-tests": _flag,
    "allow-words": lambda value, _: tuple(word.lower() for word in _strings(value)),
    "baseline": _path,
    "model": lambda value, folder: value if value == "default" else _path(value, folder),
    "strict": _flag,
}


def _validated(values: Mapping[str, Any], folder: Path, origin: str) -> dict[str, Any]:
    fields = {}
    for key, value in values.items():
        if key not in _READERS:
            raise NamelintError(f"{origin}unknown setting `{key}`; {closest(key, (*_READERS,))}")
        try:
            fields[key.replace("-", "_")] = _READERS[key](value, folder)
        except ValueError as error:
            raise NamelintError(f"{origin}`{key}` {error}") from error
    return fields


class SettingsFinder:
    def __init__(self, options: Mapping[str, Any]) -> None:
        """`options` has the keys of the file, with underscores; None leaves a setting alone."""
        given = {
            key.replace("_", "-"): value for key, value in options.items() if value is not None
        }
        self._options = _validated(given, Path.cwd(), "")
        self._by_folder: dict[str, Settings] = {}
        self._replaced: Mapping[Path, bytes | None] = {}

    def with_files(self, contents: Mapping[Path, bytes | None]) -> "SettingsFinder":
        """As if these settings files had these contents, or, for None, did not exist."""
        finder = SettingsFinder({})
        finder._options, finder._replaced = self._options, contents
        return finder

    def for_folder(self, folder: Path | str) -> Settings:
        """`folder` is absolute. The search ends at a repository's root."""
        return first_answer(str(folder), self._own, self._by_folder)

    def _own(self, folder: str) -> Settings | None:
        if self._replaced or holds(folder, SETTINGS_FILE):
            file = Path(folder, SETTINGS_FILE)
            if (content := self._content(file)) is not None:
                return self._with_options(_read(file, content))
        is_top = holds(folder, ".git") or above(folder) == folder
        return self._with_options(Settings()) if is_top else None

    def _content(self, file: Path) -> bytes | None:
        if file in self._replaced:
            return self._replaced[file]
        try:
            return file.read_bytes() if file.is_file() else None
        except OSError as error:
            raise NamelintError(f"{file}: {error}") from error

    def _with_options(self, stored: Settings) -> Settings:
        options = dict(self._options)
        for key in ("exclude", "force_include"):
            options[key] = getattr(stored, key) + options.get(key, ())
        if "select" in options:  # asking for a rule by name beats the file's `ignore`
            options.setdefault("ignore", ())
        else:
            options["ignore"] = stored.ignore + options.get("ignore", ())
        return replace(stored, **options)


def _read(file: Path, content: bytes) -> Settings:
    import tomllib

    try:
        values = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise NamelintError(f"{file}: is not UTF-8 (UTF-16 or ANSI?); save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise NamelintError(f"{file}: {error}") from error
    settings = Settings(**_validated(values, file.parent, f"{file}: "))
    if baseline := settings.baseline:  # any pull request can write this, unlike --baseline
        if (root := repository_root(file.parent)) and not is_in_checkout(baseline, root):
            raise NamelintError(f"{file}: `baseline` must lie in the repository; or use --baseline")
        if baseline.exists() and not baseline.is_file():
            raise NamelintError(f"{file}: `baseline` must be a regular file")
    return settings
