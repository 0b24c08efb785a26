"""The recipes for the art. `make_sprites.py` runs them."""
