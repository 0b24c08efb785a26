"""What lasts longer than one mission: puzzles, runs, high scores, results and progress."""
