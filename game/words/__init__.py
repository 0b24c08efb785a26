"""Turns clues, hints, turns and errors into whole sentences. No pygame."""
