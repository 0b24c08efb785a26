"""A run's lives, its trophy and its doors."""

from .finishes import BRASS, BRONZE, NIGHT, PALE_GOLD, POLISHED, SLATE, glint, gradient, slab, solid
from .scenery import star
from .shapes import GOLD, INK, MINT, RED, SEAT, WHITE, disc, filled, line, svg

# In steps, as a cabinet would draw it.
_HEART = (
    "M18 14H38V22H46V30H54V22H62V14H82V22H90V30H94V54H86V62H78V70H70V78H62V86H54V92H46V86H38V78H30V70H22V62"
    "H14V54H6V30H10V22H18Z"
)


def life_full() -> str:
    return svg(
        100,
        100,
        gradient("blood", (0, 14), (0, 92), "#FF8FA6", RED, "#E62E62"),
        line(_HEART, RED, 11, 0.22),
        solid(_HEART, "url(#blood)", 5),
        filled(
            "M94 38V54H86V62H78V70H70V78H62V86H54V92H46V84H54V78H62V70H70V62H78V54H86V38Z", "#A81650", 0.7
        ),
        filled("M22 22H34V30H26V38H18V26H22ZM18 42H26V49H18Z", WHITE, 0.92),
    )


def life_empty() -> str:
    return svg(100, 100, solid(_HEART, NIGHT, 8), line(_HEART, "#6672B4", 4))


def trophy() -> str:
    handles = "M28 19H11Q9 45 35 50M72 19H89Q91 45 65 50"
    return svg(
        100,
        100,
        gradient("cup", (25, 0), (75, 0), *POLISHED),
        line(handles, INK, 9),
        line(handles, BRASS, 5.5),
        line(handles, GOLD, 2),
        solid("M45 58H55Q53 72 64 78H36Q47 72 45 58Z", "url(#cup)"),
        solid("M26 12H74V30Q74 56 50 62Q26 56 26 30Z", "url(#cup)"),
        solid(slab(22, 7, 56, 7, 3), "url(#cup)", 2),
        solid(slab(41, 61, 18, 5, 2.5), GOLD, 2),
        solid(slab(28, 78, 44, 14, 2), "#4A3FA8"),
        solid(slab(23, 90, 54, 6, 2), "url(#cup)", 2),
        line("M41 84H59", MINT, 3.4),
        filled(star(50, 36, 15, 6.6, 5), BRONZE),
        filled(star(50, 34.6, 14, 6, 5), WHITE),
        line("M32 20V31Q32 41 36 47", PALE_GOLD, 2.2),
        glint(73, 10, 9),
        glint(15, 64, 6, GOLD),
        glint(85, 68, 4.5, GOLD),
    )


def _strokes(arch: str, inset: int, top: int, width: float, opacity: float = 1) -> list[str]:
    """An arch, and the post under each of its ends."""
    posts = (f"M{x - width / 2:g} {top}h{width:g}V697h{-width:g}Z" for x in (inset, 540 - inset))
    curve = line(arch, SEAT, width, opacity).replace('linecap="round"', 'linecap="butt"')
    return [curve, *(filled(post, SEAT, opacity) for post in posts)]


def door() -> str:
    """Few shapes and no gradients, because it is large. Text lies on x 50 to 490, y 110 to 690."""
    outer = "M5 124Q5 74 56 54Q160 8 270 8T484 54Q535 74 535 124"
    opening = "M45 112Q45 94 70 86Q165 54 270 54T470 86Q495 94 495 112"
    posts = [(x, y) for x in (5, 505) for y in (170, 385, 600)]
    lamps = (f"M{x} {y}v105" for x in (22, 518) for y in (250, 465))
    ribs = "M56 54L70 84M484 54L470 84M128 28L138 64M412 28L402 64M5 132H40M535 132H500"
    return svg(
        540,
        700,
        # Each scanline costs its whole span, so the posts are filled apart from the arch.
        filled(outer + "Z", "#1C2450"),
        *(filled(f"M{x} 122h40V697h-40Z", "#1C2450") for x in (5, 495)),
        line(ribs, INK, 4),
        *_strokes(outer, 5, 124, 4),
        *_strokes(opening, 45, 112, 20, 0.2),
        filled(opening + "V697H45Z", "#0D1227"),
        *_strokes(opening, 45, 112, 6),
        *(line(lamp, SEAT, 7, 0.8) for lamp in lamps),
        line("M152 43Q176 38 200 35M388 43Q364 38 340 35M84 62L112 52M456 62L428 52", SEAT, 7, 0.8),
        *(filled(slab(x - 3, y, 36, 50, 7), SEAT) for x, y in posts),
        line("".join(f"M{x + 7} {y + at}h16" for x, y in posts for at in (14, 25, 36)), INK, 4),
        filled("M216 3H324L306 80H234Z", SLATE),
        line("M216 3H324L306 80H234Z", SEAT, 5),
        disc(270, 41, 25, INK),
        disc(270, 41, 20, SEAT),
        line("M270 27V55M258 34L282 48M258 48L282 34", INK, 4),
        disc(270, 41, 6, WHITE),
        line("M5 696H535", SEAT, 7),
    )


def drawings() -> dict[str, str]:
    return {"life-full": life_full(), "life-empty": life_empty(), "trophy": trophy(), "door": door()}
