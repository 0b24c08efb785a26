"""Starts Quantum Code from a checkout. Every Python 3 must be able to read this file."""

import sys

TOO_OLD = """Quantum Code needs Python 3.10 or newer, and {0} is {1}.{2}.
Install a newer one from python.org. Delete this folder's .venv, if there is one: it keeps its old Python.
Then repeat the command with the newer one's name, such as python3.13, in place of python3.
"""

if sys.version_info < (3, 10):  # noqa: UP036
    sys.stderr.write(TOO_OLD.format(sys.executable, *sys.version_info))
    sys.exit(2)

from game.cli.main import main  # noqa: E402

if __name__ == "__main__":
    sys.exit(main())
