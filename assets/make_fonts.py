"""Cuts fonts down: `python assets/make_fonts.py FOLDER ...`. It needs fonttools[woff].

The folders must hold the originals: Noto Sans CJK Bold, the other Noto Sans Bold fonts (Debian has them as
fonts-noto-cjk and fonts-noto-core), and Noto Emoji's static Bold. Without folders, it makes only the phone's.
"""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2018, 0x201F), 0x2026, 0x202F]
KANA_AND_SIGNS = [*range(0x3000, 0x3100), *range(0xFF01, 0xFF66)]
SCRIPTS = {
    "Hebrew": range(0x590, 0x600),
    "Arabic": range(0x600, 0x780),
    "Devanagari": range(0x900, 0x980),
    "Bengali": range(0x980, 0xA00),
    "Tamil": range(0xB80, 0xC00),
    "Thai": range(0xE00, 0xE80),
}


def standard(encoding: str, first: int, last: int) -> set[int]:
    """The characters between two lead bytes of a national standard."""
    pairs = (bytes((lead, trail)) for lead in range(first, last + 1) for trail in range(0x40, 0xFF))
    return {ord(each) for pair in pairs for each in pair.decode(encoding, "ignore") if ord(each) >= 0x2E80}


def used_in(language: str) -> set[int]:
    return {
        ord(each)
        for each in (HERE / f"translations/{language}.po").read_text(encoding="utf-8")
        if ord(each) >= 0x2E80
    }


def cut(source: Path, target: Path, letters: Iterable[int] | None, *options: str) -> None:
    wanted = "*" if letters is None else ",".join(f"{each:X}" for each in sorted(letters))
    common = [f"--output-file={target}", f"--unicodes={wanted}", "--no-hinting", "--name-IDs=*"]
    subprocess.run([sys.executable, "-m", "fontTools.subset", source, *common, *options], check=True)


def for_the_laptop(folders: list[str]) -> None:
    def original(pattern: str) -> Path:
        return next(path for folder in folders for path in Path(folder).rglob(pattern))

    fonts, cjk = HERE / "fonts", original("NotoSansCJK-Bold.ttc")
    japanese = {*KANA_AND_SIGNS, *standard("euc_jp", 0xB0, 0xCF), *used_in("ja")}
    # Names too: GB 2312, Big5's common characters, and KS X 1001's Hangul.
    chinese = {
        *KANA_AND_SIGNS,
        *standard("gb2312", 0xB0, 0xF7),
        *standard("big5", 0xA4, 0xC5),
        *used_in("zh"),
    }
    hangul = {each for each in standard("euc_kr", 0xB0, 0xC8) if each >= 0xAC00}
    cut(cjk, fonts / "NotoSansJP-Bold.otf", japanese, "--font-number=0", "--layout-features=")
    cut(cjk, fonts / "NotoSansSC-Bold.otf", chinese | hangul, "--font-number=2", "--layout-features=")
    cut(original("NotoEmoji*Bold.ttf"), fonts / "NotoEmoji-Bold.ttf", None, "--layout-features=*")
    for script, block in SCRIPTS.items():
        name = f"NotoSans{script}-Bold.ttf"
        cut(original(name), fonts / name, [*block, 0x20, 0x200C, 0x200D, 0x25CC], "--layout-features=*")


def for_phones() -> None:
    """Letters that are left out come from the phone's own fonts."""
    for name, source, letters in (
        ("inter-medium", "Inter-Medium.otf", LATIN),
        ("inter-bold", "Inter-Bold.otf", LATIN),
        ("digits", "JetBrainsMono-Bold.ttf", list(map(ord, " 0123456789?q·"))),
    ):
        cut(
            HERE / "fonts" / source,
            HERE / f"phone/{name}.woff2",
            letters,
            "--flavor=woff2",
            "--layout-features=kern",
        )


if __name__ == "__main__":
    for_phones()
    if sys.argv[1:]:
        for_the_laptop(sys.argv[1:])
