"""The tutorial and the demo: scripts that drive a board."""
