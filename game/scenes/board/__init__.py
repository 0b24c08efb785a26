"""The board, and the private view of it."""
