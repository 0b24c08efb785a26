"""The title, and what opens from it or from the pause menu."""
