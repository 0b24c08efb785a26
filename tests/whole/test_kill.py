import json
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from game.rules.views import public_view
from game.storage.folder import DataFolder
from game.storage.record import load_record

from ..effort import effort
from ..samples import ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_after_sigkill_the_save_holds_everything_that_the_screen_had_shown(tmp_path):
    random, moments = Random(0), set()
    for _ in range(kills := effort(8, 30)):
        command = [sys.executable, "-m", "tests.whole.victim", "--size", "640x360", "--data-dir", tmp_path]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
            lines = [next(line for line in victim.stdout if line.startswith("["))]
            time.sleep(random.uniform(0, 0.9))
            victim.kill()
            lines += victim.stdout.readlines()
        assert victim.returncode == -signal.SIGKILL
        code, tokens, stars = json.loads([line for line in lines if line.endswith("\n")][-1])
        folder = DataFolder(tmp_path)
        records = [save.record for save in folder.saves()]
        folder.writer.finish()  # looking at the saves files a mission that was killed while it was judged
        records += [load_record(tmp_path / "history" / name) for name in folder.history()]
        assert not folder.notices
        (record,) = (each for each in records if each.mission_code == code)
        assert sum(1 + len(turn.readings) for turn in public_view(record.mission).exchanges) >= tokens
        assert record.sheet.starred_cells.bit_count() >= stars
        moments.add((code, tokens, stars))
    assert len(moments) > kills // 2
