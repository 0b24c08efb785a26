"""The recipes for sounds/."""
