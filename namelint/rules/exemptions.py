"""Names that their author cannot change."""

from namelint.java.methods import Method
from namelint.project.view import View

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
    AfterClass Setup TearDown PostConstruct PreDestroy TestFactory TestTemplate ParameterizedTest
    RepeatedTest Theory Property Parameters BeforeMethod AfterMethod Given When Then And
"""
HOOKS = frozenset(_HOOK_NAMES.split())
_BINDINGS = frozenset(_BINDING_ANNOTATIONS.split())


def is_imposed(method: Method) -> bool:
    """Whether the declaration itself shows that the name comes from elsewhere."""
    keywords, annotations = method.modifiers
    return (
        method.name in HOOKS
        or not _BINDINGS.isdisjoint(annotations)
        or (method.scope.is_anonymous and "private" not in keywords)
    )


def is_pinned(method: Method, view: View) -> bool:
    """Also an override that does not say so, where the project shows it or a file never does."""
    if is_imposed(method):
        return True
    if not method.scope.supertypes:
        return False
    return bool(view.overridden(method)) if view.file.marks_overrides else view.may_override(method)
