"""Cuts fonts down: `python assets/make_fonts.py FOLDER ...`. It needs fonttools[woff].

The folders must hold the originals: Noto Sans CJK Bold, the other Noto Sans Bold fonts, Unicode's
Unihan_OtherMappings.txt.bz2 (Debian has them as fonts-noto-cjk, fonts-noto-core and unicode-data), and
Noto Emoji's static Bold. Without folders, it makes only the phone's.
"""

import bz2
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2018, 0x201F), 0x2026, 0x202F]
KANA_AND_SIGNS = [*range(0x3000, 0x3100), *range(0xFF01, 0xFF66)]
# Met in names, but not in the standards below.
JAPANESE_NAMES = "𠮷𡈽"
CHINESE_NAMES = (
    "㼆䓪兪凃啓堦姸峯廸廼彣敍昰晧晳暎栢栤湶滙濶瀞烱熈爗爲玧畊眞綉綫羣舘茘藴蘐衞説諹鋭鍈鎭鑛靑靝頔頴"
)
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


def listed(unihan: Path, *fields: str) -> set[int]:
    """The characters on official lists, by the lists' names in Unihan."""
    with bz2.open(unihan, "rt", encoding="utf-8") as lines:
        rows = (line.split("\t") for line in lines if line.startswith("U+"))
        return {int(code_point[2:], 16) for code_point, field, _ in rows if field in fields}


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


def east_asian(cjk: Path, unihan: Path) -> None:
    japanese = {
        *KANA_AND_SIGNS,
        *standard("euc_jp", 0xA1, 0xF4),  # JIS X 0208, both levels
        *standard("cp932", 0xFA, 0xFC),  # IBM's and NEC's additions, such as 髙 and 﨑
        *listed(unihan, "kJoyoKanji", "kJinmeiyoKanji"),
        *map(ord, JAPANESE_NAMES),
        *used_in("ja"),
    }
    chinese = {
        *KANA_AND_SIGNS,
        *standard("gb2312", 0xB0, 0xF7),
        *standard("cp950", 0xA2, 0xF9),  # Big5, both levels
        *listed(unihan, "kTGH"),  # the General Standard Characters of 2013, which added those of names
        *map(ord, CHINESE_NAMES),
        *used_in("zh"),
    }
    hangul = {each for each in standard("euc_kr", 0xB0, 0xC8) if each >= 0xAC00}
    cut(cjk, HERE / "fonts/NotoSansJP-Bold.otf", japanese, "--font-number=0", "--layout-features=")
    cut(cjk, HERE / "fonts/NotoSansSC-Bold.otf", chinese | hangul, "--font-number=2", "--layout-features=")


def for_the_laptop(folders: list[str]) -> None:
    def original(pattern: str) -> Path:
        return next(path for folder in folders for path in Path(folder).rglob(pattern))

    fonts = HERE / "fonts"
    east_asian(original("NotoSansCJK-Bold.ttc"), original("Unihan_OtherMappings.txt.bz2"))
    cut(original("NotoEmoji*Bold.ttf"), fonts / "NotoEmoji-Bold.ttf", None, "--layout-features=*")
    for script, block in SCRIPTS.items():
        name = f"NotoSans{script}-Bold.ttf"
        cut(original(name), fonts / name, [*block, 0x20, 0x200C, 0x200D, 0x25CC], "--layout-features=*")


def for_phones() -> None:
    """Letters that are left out come from the phone's own fonts."""
    for name, source, letters in (
        ("inter-medium", "Inter-Medium.otf", LATIN),
        ("inter-bold", "Inter-Bold.otf", LATIN),
        ("display", "Play-Bold.ttf", LATIN),
        ("digits", "JetBrainsMono-Bold.ttf", list(map(ord, " 0123456789?q·"))),
    ):
        cut(
            HERE / "fonts" / source,
            HERE / f"phone/{name}.woff2",
            letters,
            "--flavor=woff2",
            "--layout-features=kern",
            *["--obfuscate-names"] * (name == "display"),  # its licence reserves its name for the whole font
        )


if __name__ == "__main__":
    for_phones()
    if sys.argv[1:]:
        for_the_laptop(sys.argv[1:])
