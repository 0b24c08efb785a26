"""The recipes for the art. `make_sprites.py` saves whatever a module's `drawings` returns."""
