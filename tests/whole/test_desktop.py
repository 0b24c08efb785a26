import os
import time

import pytest

from game.scenes.parts.grid import EVEN
from game.storage.record import load_record
from game.ui.draw.canvas import Viewport

from ..desktop import MISSING, desktop, wait_for


@pytest.mark.skipif(MISSING and not os.environ.get("CI"), reason=f"not installed: {', '.join(MISSING)}")
def test_the_real_program_fills_the_screen_and_a_mission_is_won(tmp_path):
    save = tmp_path / "current.json"
    with desktop("1600x1000") as screen, screen.game(tmp_path, SDL_AUDIODRIVER="none-at-all") as process:

        def press(*keys):
            for key in keys:
                time.sleep(1.2)  # longer than the guard against double presses, even on a busy machine
                screen.xdotool("key", key)

        def click(cell):
            screen.xdotool(
                "mousemove", *Viewport.fitting((1600, 1000)).pixels(EVEN.box(cell)).center, "click", 1
            )

        wait_for(lambda: screen.size() == "1600x1000")
        press("F11")
        wait_for(lambda: screen.size() == "1280x720")
        press("F11")
        wait_for(lambda: screen.size() == "1600x1000")
        press("Return", "2", "Return", "Return")
        wait_for(lambda: save.exists() and load_record(save).hand_off is None)
        code = load_record(save).mission.deal.code
        press("Left", "Left", "Return", "p", "Return")
        time.sleep(1.2)
        click(code)
        press("Return")
        wait_for(lambda: [move.cell for move in load_record(save).mission.moves] == [code])
        press("m", "Right", "Return")
        (kept,) = wait_for(lambda: list(tmp_path.glob("history/*.json")))
        assert load_record(kept).mission.outcome.value == "won"
        screen.xdotool("key", "alt+F4")
        assert process.wait(30) == 0
