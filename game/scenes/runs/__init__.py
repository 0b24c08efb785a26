"""What lies round the rounds of a run: the score, the doors, the high scores, and the campaign's machine."""
