"""The command line. It always speaks English."""
