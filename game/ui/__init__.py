"""Scenes, input, drawing and sound in general. Knows no particular scene."""
