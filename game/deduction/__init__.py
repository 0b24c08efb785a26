"""What follows from a view: surviving hands, the notebook, hints and bots."""
