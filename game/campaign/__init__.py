"""The campaign's missions as data, puzzles, and what a laptop remembers of both."""
