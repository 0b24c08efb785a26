"""Records, settings and history on disk. No pygame."""
