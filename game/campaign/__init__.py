"""Puzzles, and what a laptop remembers of crews, dailies and deals."""
