"""The rules of the game: no pygame, files, clock or sentences."""
