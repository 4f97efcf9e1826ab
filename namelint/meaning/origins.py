"""Finds the type that a method was copied from, when its name still speaks of that type."""

from typing import NamedTuple

from namelint.java.words import Words, split_words, stem
from namelint.meaning import words
from namelint.meaning.profile import Profile
from namelint.meaning.stems import stems_in, stems_of
from namelint.project.summary import Member

_MAX_WORDS = 6  # of the type's name
_MAX_SPAN = 3


class Origin(NamedTuple):
    original: Member
    theirs: Words  # in this name and the other type's, and nowhere else in this file
    ours: Words  # what this type's name has in their place


def origin_of(profile: Profile) -> Origin | None:
    """`listDepartments` in `CategoryService` may come from `DepartmentService`."""
    method, outline = profile.method, profile.outline
    spelt = split_words(method.scope.name)
    if len(method.words) < 2 or len(spelt) > _MAX_WORDS:
        return None
    used = profile.body_stems | profile.signature_stems
    own = (stems_of(method.scope.name) & used) - profile.name_stems
    strange = profile.missing - profile.signature_stems - stems_of(method.scope.name)
    places = [at for at, word in enumerate(method.words) if at and stem(word) in strange]
    if not own or not places or strange <= words.stems("generic"):
        return None
    theirs = method.words[places[0] : places[-1] + 1]
    for start in range(len(spelt)):
        for end in range(start + 1, min(start + _MAX_SPAN, len(spelt)) + 1):
            if own.isdisjoint(stems_in(ours := spelt[start:end])):
                continue
            name = "".join(map(str.capitalize, spelt[:start] + theirs + spelt[end:]))
            singular = name.replace(theirs[-1].title(), theirs[-1].title().removesuffix("s"))
            for other in map(outline.view.type_called, dict.fromkeys([name, singular])):
                if other and (found := other.members_by_name.get(method.name)):
                    return Origin(found[0], theirs, ours)
    return None
