"""Names that their author cannot change."""

from namelint.java.methods import Method
from namelint.rules.outline import Profile

_HOOK_NAMES = """
    main premain agentmain toString equals hashCode clone finalize compareTo
    readObject writeObject readObjectNoData readResolve writeReplace readExternal writeExternal
    beforeMarshal afterMarshal beforeUnmarshal afterUnmarshal
"""
# With these, a framework or another language calls the method, often by its name.
_BINDING_ANNOTATIONS = """
    Override Bean FXML JavascriptInterface ReactMethod Shadow Overwrite Implementation Substitute
    Pointcut DataProvider Benchmark Test WebMethod ExportMessage CalledByNative QueryMapping
    MutationMapping SchemaMapping Before After BeforeEach AfterEach BeforeAll AfterAll BeforeClass
    AfterClass Setup TearDown PostConstruct PreDestroy
"""
_MARKER_TYPES = frozenset({"Serializable", "Cloneable", "RandomAccess", "Object"})
_HOOKS = frozenset(_HOOK_NAMES.split())
_BINDINGS = frozenset(_BINDING_ANNOTATIONS.split())


def is_imposed(method: Method) -> bool:
    """Whether the declaration itself shows that the name comes from elsewhere."""
    keywords, annotations = method.modifiers
    return (
        method.name in _HOOKS
        or not _BINDINGS.isdisjoint(annotations)
        or (method.scope.is_anonymous and "private" not in keywords)
    )


def is_pinned(profile: Profile) -> bool:
    return is_imposed(profile.method) or _may_override_unmarked(profile)


def _may_override_unmarked(profile: Profile) -> bool:
    """A file that never says `@Override` gives no way to tell its overrides from the rest."""
    method = profile.method
    keywords = method.modifiers.keywords
    if "static" in keywords or "private" in keywords:
        return False
    if _MARKER_TYPES.issuperset(method.scope.supertypes):
        return False
    if any(
        method.name in scope.overloads
        for supertype in method.scope.supertypes
        for scope in profile.outline.file.scopes_by_name.get(supertype, ())[:4]
    ):
        return True
    if profile.outline.uses_override:
        return False
    return "public" in keywords and not _MARKER_TYPES.issuperset(method.scope.interfaces)
