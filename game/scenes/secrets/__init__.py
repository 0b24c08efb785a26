"""The hand-off of clues, and the curtain before anything private."""
