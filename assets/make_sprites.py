"""Draws every file in sprites/. Run `python assets/make_sprites.py`."""

from pathlib import Path

from art import cards, cast, icons

if __name__ == "__main__":
    for recipes in (cards, cast, icons):
        for name, drawing in recipes.drawings().items():
            (Path(__file__).parent / "sprites" / f"{name}.svg").write_text(drawing, encoding="utf-8")
