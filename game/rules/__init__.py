"""The rules of the game: no pygame, no files, no clock."""
