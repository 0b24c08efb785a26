"""The campaign's quantum computer: five tiers that hang one from another, built or only planned."""

from collections.abc import Iterator
from math import sin, tau
from typing import NamedTuple

from .dashes import dashed
from .finishes import BRASS, BRONZE, PALE_GOLD, POLISHED, SKY, SLATE, STEEL, glint, gradient, lit, slab, solid
from .scenery import oval
from .shapes import GOLD, INK, MINT, VIOLET, WHITE, disc, filled, haze, line, svg, through

WIDE, TALL = 200, 160
_COPPER, _LIME, _BLUEPRINT = "#FF9C5C", "#B6FF5C", "#5C7CC8"
_HEXAGON = ((0, -21), (14, -11), (14, 11), (0, 21), (-14, 11), (-14, -11))


class Piece(NamedTuple):
    art: str
    outline: str = ""  # what the plan shows of it


def _metal(x: float, y: float, width: float, height: float, radius: float = 2) -> Piece:
    """Each is shaded from side to side as a cylinder, by a paint named for its span."""
    name, path = f"gold{x:g}-{width:g}", slab(x, y, width, height, radius)
    return Piece(gradient(name, (x, 0), (x + width, 0), *POLISHED) + solid(path, f"url(#{name})", 1.6), path)


def _plate(y: float, half: float, height: float = 13) -> Iterator[Piece]:
    yield _metal(100 - half, y, 2 * half, height, 3)
    bolts = (disc(100 + (half - 5) * sin(tau * at / 22), y + height / 2, 1.3, BRONZE) for at in range(-4, 5))
    yield Piece(line(f"M{104 - half} {y + 1.6}h{2 * half - 8}", PALE_GOLD, 1.2, 0.8) + "".join(bolts))


def _rods(top: float, bottom: float, *offsets: float) -> Iterator[Piece]:
    for x in (100 + side * offset for offset in offsets for side in (-1, 1)):
        yield _metal(x - 2.5, top, 5, bottom - top, 0)
        for y in (top, bottom - 6):
            yield Piece(_metal(x - 4.5, y, 9, 6, 1).art)


def _wire(path: str, colour: str, width: float = 2) -> Piece:
    return Piece(line(path, INK, width + 1.6) + line(path, colour, width), path)


def _cold_plate() -> Iterator[Piece]:
    yield Piece(haze("cold", 100, 88, 72, SKY, 0.7))
    for x in (36, 45, 54, 63, 137, 146, 155, 164):
        bend = 7 if x > 100 else -7
        yield Piece(_wire(f"M{x} 36V72c{bend} 6 {bend} 20 0 26V142", STEEL if x % 2 else BRASS, 1.8).art)
        yield Piece(solid(slab(x - 2.5, 112 + x % 2 * 8, 5, 11, 1), PALE_GOLD, 1.2))
    yield from _rods(38, 142, 82)
    for x in (40, 160):
        yield _metal(x - 6, 0, 12, 22, 0)
    yield _metal(78, 0, 44, 22, 0)
    for fin in range(4):
        yield _metal(76 + fin * 2, 38 + fin * 7, 48 - fin * 4, 6)
    yield _metal(90, 124, 20, 18, 0)
    flask = slab(77, 66, 46, 60, 12)
    yield Piece(
        gradient("frost", (0, 66), (0, 126), "#2C79B8", "#12306A") + solid(flask, "url(#frost)"), flask
    )
    arm = "M100 96V79M95 81L100 86L105 81"
    flake = "".join(f'<g transform="rotate({60 * at} 100 96)">{line(arm, WHITE, 2)}</g>' for at in range(6))
    yield Piece(lit(flask, SKY, 2) + flake)
    yield from _plate(20, 98, 18)
    yield from _plate(142, 92, 18)


def _mirrors() -> Iterator[Piece]:
    yield Piece(haze("violet", 100, 74, 72, VIOLET, 0.7))
    yield Piece(gradient("glass", (0, -19), (0, 19), WHITE, "#C8BCFF", "#6048C8"))
    yield from _rods(0, 146, 75)
    mirrors = ((48, 40, -22), (100, 32, 0), (152, 40, 22), (70, 108, -16), (130, 108, 16))
    for x, y, _ in mirrors:
        yield Piece(_wire(f"M{x} {0 if y < 70 else 146}V{y}", BRASS, 3).art)
    yield Piece(lit("M48 40L70 108L100 32L130 108L152 40", "#FF7AE0", 2.6, WHITE))
    for x, y, tilt in mirrors:
        gem = through(_HEXAGON) + "Z"
        face = solid(gem, "url(#glass)", 5) + line(gem, GOLD, 2.6) + line("M-7 2L4 -11M-5 9L7 -5", WHITE, 1.8)
        outline = through((x + across, y + down) for across, down in _HEXAGON) + "Z"
        yield Piece(f'<g transform="translate({x} {y}) rotate({tilt})">{face}</g>', outline)
    yield Piece(glint(108, 18, 9) + glint(58, 98, 6))
    yield from _plate(146, 82, 14)


def _coils() -> Iterator[Piece]:
    yield Piece(haze("charge", 100, 74, 72, _LIME, 0.6))
    yield from _rods(0, 147, 65)
    for y in (42, 96):
        yield Piece(lit(f"M66 {y}l7 -7l4 12l9 -8M134 {y + 8}l-7 -7l-4 12l-9 -8", _LIME, 1.8, WHITE))
    for x, half, top, bottom in ((57, 11, 30, 118), (143, 11, 30, 118), (100, 16, 18, 130)):
        yield Piece(_metal(x - 3, 0, 6, 147, 0).art)
        core = slab(x - half + 3, top, 2 * half - 6, bottom - top, 0)
        yield Piece(solid(core, _LIME))
        turns = "".join(f"M{x - half} {y + 3}q{half} 4 {2 * half} -4" for y in range(top + 8, bottom - 6, 9))
        yield Piece(_wire(turns, _COPPER, 4.6).art + line(turns, PALE_GOLD, 1, 0.8), turns)
        for y in (top - 6, bottom - 3):
            yield _metal(x - half - 3, y, 2 * half + 6, 9, 3)
    yield from _plate(147, 71)


def _waveguides() -> Iterator[Piece]:
    yield Piece(haze("waves", 100, 72, 70, "#26D5EE", 0.6))
    for side in (-1, 1):
        for top, loop, y, foot in ((60, 50, 42, 46), (44, 38, 80, 34), (28, 27, 114, 22)):
            a, b, c = 100 + side * top, 100 + side * loop, 100 + side * foot
            guide = (
                f"M{a} 1C{a} {y / 2} {b - side * 10} {y - 22} {b - side * 10} {y}"
                f"c0 18 {side * 24} 18 {side * 24} 0c0 -16 {side * -20} -16 {side * -20} 4"
                f"C{b - side * 6} {y + 26} {c} {(y + 148) / 2} {c} 148"
            )
            yield _wire(guide, GOLD if top != 44 else SKY, 3)
            yield Piece(_metal(a - 4, 0, 8, 8, 1).art + _metal(c - 4, 141, 8, 7, 1).art)
    tube = slab(88, 8, 24, 132, 5)
    yield Piece(solid(tube, "#0B2A3A") + line(tube, SKY, 1.2, 0.7), tube)
    for side, colour in ((-1, VIOLET), (1, MINT)):
        helix = through((100 + side * 7.5 * sin(tau * y / 40), 14 + y) for y in range(0, 121, 2))
        yield Piece(lit(helix, colour, 2.2, WHITE))
    for y in (0, 136):
        yield _metal(85, y, 30, 12)
    yield from _plate(148, 55, 12)


def _core() -> Iterator[Piece]:
    yield Piece(haze("halo", 100, 62, 62, MINT, 1) + haze("tip", 100, 128, 32, MINT, 1))
    for reach in (46, -46):
        yield _wire(
            f"M{100 + reach} 2C{100 + reach} 62 {100 + reach * 0.8:g} 84 {100 + reach / 5:g} 100", GOLD, 4
        )
    yield _metal(72, 0, 56, 9)
    yield _metal(88, 9, 24, 15)
    yield Piece(_metal(96, 78, 8, 36, 0).art)
    orb = oval(100, 53, 27, 27)
    glass = gradient("orb", (88, 26), (112, 80), MINT, "#1FA6C8", "#4A35B8")
    yield Piece(
        glass + filled(orb, "url(#orb)") + lit(orb, MINT, 2) + haze("heart", 100, 53, 27, WHITE, 1), orb
    )
    for tilt in (-28, 28):
        yield Piece(f'<g transform="rotate({tilt} 100 53)">{line(oval(100, 53, 37, 10), WHITE, 1.6)}</g>')
    yield Piece(glint(100, 53, 19) + disc(100, 53, 6, WHITE))
    yield _metal(83, 95, 34, 10, 3)
    pins = "".join(f"M79 {128 + at}h42M{100 + at} 109v40" for at in (-9, -3, 3, 9))
    chip = slab(85, 113, 30, 30, 4)
    yield Piece(line(pins, GOLD, 2.4) + solid(chip, SLATE) + line(chip, PALE_GOLD, 1.8), chip)
    yield Piece(lit(slab(93, 121, 14, 14, 2), MINT, 2.4) + glint(100, 128, 8), slab(93, 121, 14, 14, 2))


_TIERS = (_cold_plate, _mirrors, _coils, _waveguides, _core)


def built(tier: int) -> str:
    return "".join(piece.art for piece in _TIERS[tier]())


def planned(tier: int, colour: str = _BLUEPRINT) -> str:
    outlines = "".join(piece.outline for piece in _TIERS[tier]())
    return f'<path d="{dashed(outlines)}" fill="none" stroke="{colour}" stroke-width="1.6" opacity="0.85"/>'


def drawings() -> dict[str, str]:
    return {
        f"machine-{tier + 1}{ending}": svg(WIDE, TALL, draw(tier))
        for tier in range(len(_TIERS))
        for ending, draw in (("", built), ("-plan", planned))
    }
