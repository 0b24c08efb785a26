"""Cuts the fonts down for the phone's page. Run `python assets/make_web_fonts.py`; it needs fonttools[woff].

Letters that are left out come from the phone's own fonts.
"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
LATIN = "20-7E,A0-17F,2018-201E,2026,202F"
CUTS = {
    "inter-medium": ("Inter-Medium.otf", LATIN),
    "inter-bold": ("Inter-Bold.otf", LATIN),
    "digits": ("JetBrainsMono-Bold.ttf", "20,30-39,3F,71,B7"),
}

if __name__ == "__main__":
    for name, (source, letters) in CUTS.items():
        options = [
            f"--unicodes={letters}",
            "--flavor=woff2",
            "--layout-features=kern",
            "--no-hinting",
            "--name-IDs=*",
        ]
        output = f"--output-file={HERE / 'phone' / name}.woff2"
        subprocess.run(
            [sys.executable, "-m", "fontTools.subset", HERE / "fonts" / source, output, *options], check=True
        )
