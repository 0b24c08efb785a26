"""Starts Quantum Code from a checkout."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
