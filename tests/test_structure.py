"""The direction of imports, and who may touch a secret."""

import ast
from graphlib import TopologicalSorter

import pytest

from .samples import ROOT

LAYERS = [
    "rules",
    "deduction",
    "play",
    "campaign",
    "words",
    "presenters",
    "storage",
    "phones",
    "ui",
    "scenes",
    "shell",
    "cli",
]
SOURCES = sorted(
    path.relative_to(ROOT / "game") for path in (ROOT / "game").rglob("*.py") if path.stem != "__init__"
)
# Like all of scenes/ending, these show a finished mission or the tutorial's own, or list the saves.
MAY_HOLD_A_DEAL = {"history", "lessons", "saves"}


def imports(path):
    """Pairs of a dotted module, from the top of the package if it is ours, and a name taken from it."""
    for node in ast.walk(ast.parse((ROOT / "game" / path).read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.parts[: -node.level] if node.level else ()
            yield from ((".".join([*package, node.module or alias.name]), alias.name) for alias in node.names)


@pytest.mark.parametrize("path", SOURCES, ids=str)
def test_a_part_imports_only_from_those_above_it(path):
    own = LAYERS.index(path.parts[0].removesuffix(".py"))
    used = {module.split(".")[0] for module, _ in imports(path)}
    assert not used & {*LAYERS[own + 1 :], "game"}
    if own < LAYERS.index("ui"):
        assert "pygame" not in used
    if own <= LAYERS.index("presenters"):
        assert not used & {"os", "pathlib", "time", "json"}


def test_scenes_and_deduction_get_views_and_never_the_deal():
    for path in SOURCES:
        if (
            path.parts[0] in ("scenes", "ui", "deduction", "presenters", "phones")
            and path.stem not in MAY_HOLD_A_DEAL
            and path.parent.name != "ending"
        ):
            assert not {name for _, name in imports(path)} & {"Deal", "Mission", "Record", "public_view"}, (
                path
            )
            reveals = ".reveal(" in (ROOT / "game" / path).read_text(encoding="utf-8")
            assert reveals == (path.stem == "mission_page"), path  # which tells phones how it ended


def test_no_imports_run_in_a_circle():
    modules = {".".join(path.with_suffix("").parts): path for path in SOURCES}
    graph = {
        name: {
            used
            for module, taken in imports(path)
            for used in (module, f"{module}.{taken}")
            if used in modules
        }
        for name, path in modules.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a circle
    assert order.index("ui.stack") < order.index("ui.room") < order.index("ui.scene")
