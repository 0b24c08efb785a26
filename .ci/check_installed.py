"""Checks an installed game against this checkout. Run it with that installation's `python -I`."""

import os
import subprocess
import sys
import tempfile
from importlib.metadata import files
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    installed = {str(path) for path in files("quantum-code")}
    wanted = {f"quantum_code/{path.relative_to(ROOT / 'game')}" for path in (ROOT / "game").rglob("*.py")}
    wanted |= {
        f"quantum_code/{path.relative_to(ROOT)}"
        for path in ROOT.glob("assets/[!_]*/**/*")
        if path.is_file() and not {"art", "audio"} & set(path.relative_to(ROOT).parts)
    }
    assert wanted <= installed, wanted - installed
    assert not {name.split("/")[0] for name in installed} & {"game", "assets", "main.py", "tests"}

    command, record = Path(sys.executable).parent / "quantum-code", ROOT / "tests/data/records/decohered.json"
    headless = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as elsewhere:
        assert b"third Noise" in subprocess.check_output([command, "report", record], cwd=elsewhere)
        game = subprocess.Popen(
            [command, "--data-dir", ".", "--open", record, "--phones", "127.0.0.1:0"],
            cwd=elsewhere,
            env=headless,
            stdout=subprocess.PIPE,
            text=True,
        )
        with build_opener(ProxyHandler({})).open(game.stdout.readline().strip()) as page:
            assert b"main.js" in page.read()
        try:
            sys.exit(f"the installed game stopped by itself, with status {game.wait(4)}")
        except subprocess.TimeoutExpired:
            game.terminate()
        assert game.wait(30) == 0
    print("The installed game is whole, serves its page, and plays outside the checkout.")


if __name__ == "__main__":
    main()
