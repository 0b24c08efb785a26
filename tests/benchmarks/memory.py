"""Resident memory over many missions."""

from pathlib import Path

from ..driver import Keyboard
from .animations import Timed
from .measuring import FULL_HD, in_a_new_process, show


class Glancing(Timed):
    """Draws one tick in fifteen, so that hundreds of missions take minutes."""

    def ticks(self, number):
        for _ in range(number):
            self.app.tick()
            if self.top.age % 15 == 1:
                self.app.draw(self.surface)


def memory():
    in_a_new_process(play_missions)


def play_missions():
    game = Glancing(None, FULL_HD)
    keys = Keyboard(game)
    for key in ("Play", "people 6", "critical", "start"):
        keys.choose(key)
    for mission in range(1, 301):
        keys.hand_off()
        for _ in range(4):
            game.key("tab")
            keys.turn()
        keys.measure(0)
        game.ticks(500)
        if mission in (10, 100, 200, 300):
            status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
            now, peak = (int(status[key].split()[0]) / 1000 for key in ("VmRSS", "VmHWM"))
            show(
                f"Memory after mission {mission}, 1080p",
                f"{now:.0f} MB (peak {peak:.0f} MB)",
                "200 MB, no growth",
            )
        keys.choose("again")
