"""Resident memory over many missions."""

import ctypes
import os
from pathlib import Path

from tests.driver import Keyboard

from .animations import Timed
from .measuring import FULL_HD, in_a_new_process, show


class Glancing(Timed):
    """Draws one tick in fifteen, so that hundreds of missions take minutes."""

    def ticks(self, number: int) -> None:
        for _ in range(number):
            self.app.tick()
            if self.top.age % 15 == 1:
                self.app.draw(self.surface)
                self.idle_work.step(idle=True)
            self.app.phone_link.after_frame()


class HeapFigures(ctypes.Structure):
    _fields_ = (("figures", ctypes.c_size_t * 10),)


def heap_megabytes() -> float:
    """What glibc has handed out. Resident memory also counts the gaps, which come and go."""
    ask = ctypes.CDLL(None).mallinfo2
    ask.restype = HeapFigures
    _, _, _, _, mapped, _, _, in_heap, _, _ = ask().figures
    return (mapped + in_heap) / 1e6


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory() -> None:
    in_a_new_process(play_missions)


def play_missions() -> None:
    game = Glancing(None, FULL_HD)
    keys, resident = Keyboard(game), []
    for key in ("play", "people 6", "critical", "start"):
        keys.choose(key)
    for mission in range(1, 301):
        keys.hand_off()
        for _ in range(4):
            game.key("tab", "escape")
            game.pause()
            keys.turn()
        keys.measure(0)
        game.ticks(500)
        resident.append(resident_megabytes())
        if mission in (10, 100, 200, 300):
            wander = f"{min(resident[-5:]):.0f} to {max(resident[-5:]):.0f}"
            figure = f"{resident[-1]:.0f} MB (last five: {wander}), {heap_megabytes():.1f} MB in use"
            show(f"Memory after mission {mission}, 1080p", figure, "200 MB, no growth")
        keys.choose("again")
