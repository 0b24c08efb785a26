"""The canvas, motion, pictures and text."""
