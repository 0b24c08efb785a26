"""A cell's name as players read it."""

from ..rules.matrix import Cell, cell_name


def cell_words(cell: Cell) -> str:
    """Columns I and O get a hyphen, because on a TV "O1" reads as "01", and "I1" as "11"."""
    name = cell_name(cell)
    return f"{name[0]}-{name[1:]}" if name[0] in "IO" else name
