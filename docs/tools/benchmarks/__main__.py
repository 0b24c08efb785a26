"""Prints every speed figure beside its baseline: `python -m docs.tools.benchmarks [PART ...]`.

Its parts: board, frames, history, animations, window, memory, phones, thinking, judging, dealing, balance,
curve, ceiling, arcade, finales and instruments. All but the last six run by default.
The window part needs Linux with Xvfb, openbox and xdotool, and the memory part needs Linux with glibc.
"""

import sys

from .animations import animations
from .campaign import ceiling, curve, dealing
from .frames import frames, history
from .memory import memory
from .phones import phones
from .runs import arcade, finales, instruments
from .show import board
from .thinking import balance, judging, thinking
from .window import window

parts = {
    part.__name__: part
    for part in (
        board,
        frames,
        history,
        animations,
        window,
        memory,
        phones,
        thinking,
        judging,
        dealing,
        balance,
        curve,
        ceiling,
        arcade,
        finales,
        instruments,
    )
}
for chosen in sys.argv[1:] or list(parts)[:-6]:
    parts[chosen]()
