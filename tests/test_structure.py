"""The direction of imports, and who may touch a secret."""

import ast
from collections import Counter

import pytest

from .samples import ROOT

LAYERS = [
    "rules",
    "deduction",
    "play",
    "campaign",
    "words",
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
# These show a finished mission or the tutorial's own, or list the saves.
MAY_HOLD_A_DEAL = {"end", "verdict", "credits", "replay", "history", "lessons", "saves"}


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
    if own <= LAYERS.index("words"):
        assert not used & {"os", "pathlib", "time", "json"}


def test_scenes_and_deduction_get_views_and_never_the_deal():
    for path in SOURCES:
        if path.parts[0] in ("scenes", "ui", "deduction", "phones") and path.stem not in MAY_HOLD_A_DEAL:
            assert not {name for _, name in imports(path)} & {"Deal", "Mission", "Record", "public_view"}, (
                path
            )
            reveals = ".reveal(" in (ROOT / "game" / path).read_text(encoding="utf-8")
            assert reveals == (path.stem == "mission_page"), path  # which tells phones how it ended


def test_no_two_classes_share_a_name():
    trees = (ast.parse((ROOT / "game" / path).read_bytes()) for path in SOURCES)
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
