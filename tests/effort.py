"""The long tests take smaller samples unless THOROUGH is set, so that .ci/run stays under ten minutes."""

import os


def effort(quick, thorough):
    return thorough if os.environ.get("THOROUGH") else quick
