"""No module of the game imports itself through others, even for a type or inside a function."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "game").rglob("*.py")
}


def imported_by(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{source}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else source for name in names)


def test_imports_form_no_circle():
    """The sorter's `CycleError` lists the modules of a circle."""
    imports = {module: set(imported_by(path)) & FILES.keys() for module, path in FILES.items()}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.states.context") < order.index("game.states.presenter")
