"""The instruments, each a gadget on a badge, and the Shield's card."""

from .cards import card
from .finishes import (
    BRASS,
    BRONZE,
    NIGHT,
    PALE_GOLD,
    POLISHED,
    SKY,
    STEEL,
    glint,
    gradient,
    lit,
    placed,
    slab,
    solid,
)
from .scenery import oval, polar, shape
from .shapes import GOLD, INK, MINT, RED, VIOLET, WHITE, disc, filled, haze, line, neon, ring, svg, through

_CREST = "M50 19Q62 27 75 27V47Q75 70 50 83Q25 70 25 47V27Q38 27 50 19Z"


def badge(colour: str, *gadget: str) -> str:
    return svg(
        100,
        100,
        gradient("rim", (18, 8), (82, 92), PALE_GOLD, GOLD, BRASS, GOLD, BRONZE),
        disc(50, 50, 49.5, INK),
        disc(50, 50, 48.3, "url(#rim)"),
        disc(50, 50, 43.8, BRONZE),
        disc(50, 50, 42.8, "#0E1432"),
        haze("light", 50, 50, 42, colour, 0.6),
        *(disc(*polar(50, 50, 46, (rivet + 0.5) / 12), 0.8, BRONZE) for rivet in range(12)),
        *gadget,
    )


def amplifier() -> str:
    horn = "M30 42Q46 41 56 28V72Q46 59 30 58Z"
    waves = (
        lit(oval(54, 50, reach, reach * 1.1, 0.15, 0.35), VIOLET, 3.2, WHITE) for reach in (16.5, 24.5, 32.5)
    )
    return badge(
        VIOLET,
        gradient("horn", (0, 28), (0, 72), VIOLET, WHITE, VIOLET, "#4A35B8"),
        gradient("brass", (0, 39), (0, 61), *POLISHED),
        placed(
            "rotate(-16 50 50)",
            *waves,
            solid("M27 58H36L35 74Q31 77 27 74Z", STEEL),
            solid(horn, "url(#horn)"),
            solid(slab(16, 40, 17, 20, 5), "url(#brass)", 2),
            line("M22 45V55M27 45V55", BRONZE, 1.4),
            solid(oval(56, 50, 7, 23), GOLD, 2),
            filled(oval(56.8, 50, 4.4, 19), "#23175E"),
            filled(oval(56, 50, 2.6, 6), WHITE),
        ),
    )


def probe() -> str:
    cells = (
        filled(slab(21 + 13 * column, 39 + 13 * row, 11, 11, 2.4), "#5565C0")
        for column in range(3)
        for row in range(3)
        if (column, row) != (0, 2)
    )
    return badge(
        MINT,
        gradient("barrel", (-8, 0), (8, 0), "#C9D2FF", WHITE, "#C9D2FF", STEEL),
        *cells,
        haze("touch", 39.5, 57.5, 20, MINT, 0.8),
        lit(ring(39.5, 57.5, 12.5), MINT, 2.2),
        filled(slab(33.5, 51.5, 12, 12, 2.6), MINT),
        placed(
            "translate(40 57) rotate(47) scale(1.04)",
            solid("M0 0L-2.6 -13H2.6Z", WHITE, 2),
            solid("M-3.5 -12L-7 -20H7L3.5 -12Z", GOLD, 2),
            solid(slab(-7, -45, 14, 25, 4), "url(#barrel)", 2.4),
            solid(slab(-10, -23, 20, 4.5, 2), GOLD, 2),
            solid(slab(-4.5, -49, 9, 4, 1.5), GOLD, 2),
            filled(slab(-3, -41, 6, 14, 3), INK),
            line("M0 -38V-30", MINT, 3),
        ),
        glint(39.5, 57.5, 7),
    )


def spectrometer() -> str:
    prism = "M45 21L69 68H21Z"
    rays = (
        shape(colour, (52, 42 + 1.7 * ray), (52, 43.8 + 1.7 * ray), *ends)
        for ray, colour in enumerate((RED, "#FF9C5C", "#F7EE62", "#4BE38A", "#4DB4FF", VIOLET))
        for ends in [[polar(50, 50, 42.6, 0.2 + 0.024 * edge) for edge in (ray + 1, ray + 0.5, ray)]]
    )
    return badge(
        "#B07BFF",
        gradient("glass", (36, 21), (58, 68), "#8C9BF0", "#37358F", "#1A1B55"),
        *rays,
        lit("M10.5 55L34 45", WHITE, 3),
        solid(prism, "url(#glass)", 5),
        shape(WHITE, (33, 44), (55, 41.5), (60, 52), opacity=0.7),
        shape(WHITE, (45, 21), (21, 68), (31, 68), opacity=0.16),
        line(prism, WHITE, 2.6),
        solid(slab(25, 71, 40, 5.5, 2), GOLD, 2),
        glint(45, 21, 8),
    )


def weak_measurement() -> str:
    """A lens picks one digit out of a dim row."""
    return badge(
        SKY,
        gradient("lens", (34, 26), (62, 64), "#2C79B8", "#0D2350"),
        line(slab(12.5, 38, 7, 14, 3.5) + slab(78, 38, 7, 14, 3.5), STEEL, 2.4, 0.85),
        line("M62 62L74 76", INK, 12),
        line("M62 62L74 76", BRASS, 6),
        line("M68 69L74 76", RED, 9),
        disc(48, 45, 25.5, INK),
        disc(48, 45, 22, "url(#lens)"),
        line(ring(48, 45, 22), GOLD, 4.2),
        line(oval(48, 45, 22, 22, 0.76, 0.98), PALE_GOLD, 2),
        lit("M42 38L49 33V56M42 56.5H56", MINT, 4.4, WHITE),
        line(oval(48, 45, 16.5, 16.5, 0.74, 0.86), WHITE, 1.8, 0.55),
        glint(65, 28, 6.5),
    )


def crest() -> str:
    return "".join(
        (
            gradient("field", (0, 22), (0, 80), SKY, "#2A62D8", "#1A2C86"),
            line(_CREST, INK, 6),
            filled(_CREST, "url(#field)"),
            filled("M50 19Q62 27 75 27V47Q75 70 50 83Z", NIGHT, 0.3),
            line(_CREST, WHITE, 3),
            *(
                placed(f"rotate({turn} 50 49)", line(oval(50, 49, 6.5, 17), WHITE, 1.9))
                for turn in (0, 60, 120)
            ),
            disc(50, 49, 4, GOLD),
        )
    )


def shield() -> str:
    fields = (lit(oval(50, 50, 34, 34, side - 0.07, side + 0.08), SKY, 2.2) for side in (0.25, 0.74))
    return badge(SKY, *fields, crest(), glint(50, 19, 7))


def shield_card() -> str:
    """Noise comes down from above, and breaks on a dome."""
    bolts = (
        through(
            polar(150, 232, 120 + 14 * step, turn + 0.008 * (-1) ** step * bool(step)) for step in range(5)
        )
        for turn in (-0.075, 0, 0.075)
    )
    return card(
        SKY,
        "#0B1E3E",
        *(line(bolt, RED, 4, 0.9) for bolt in bolts),
        line(ring(150, 232, 114), SKY, 2, 0.35),
        neon(oval(150, 232, 114, 114, -0.17, 0.17), SKY, 5, WHITE),
        *(glint(*polar(150, 232, 115, turn), 15) for turn in (-0.075, 0, 0.075)),
        placed("translate(20 108) scale(2.6)", lit(_CREST, SKY, 5), crest()),
    )


def drawings() -> dict[str, str]:
    return {
        "instrument-amplifier": amplifier(),
        "instrument-probe": probe(),
        "instrument-spectrometer": spectrometer(),
        "instrument-weak-measurement": weak_measurement(),
        "instrument-shield": shield(),
        "card-shield": shield_card(),
    }
