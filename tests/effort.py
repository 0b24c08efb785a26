"""The random tests take smaller samples unless THOROUGH is set, as it is in .ci/run."""

import os


def effort(quick, thorough):
    return thorough if os.environ.get("THOROUGH") else quick
