"""Draws every file in sprites/. Run `python assets/make_sprites.py`."""

from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent

if __name__ == "__main__":
    for recipes in sorted((HERE / "art").glob("*.py")):
        drawings = getattr(import_module(f"art.{recipes.stem}"), "drawings", dict)
        for name, drawing in drawings().items():
            (HERE / "sprites" / f"{name}.svg").write_text(drawing, encoding="utf-8")
