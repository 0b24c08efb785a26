"""The lab, and a place for each level and chapter.

The board leaves the edges and the floor in view, and shows the left half faintly through the matrix.
Nothing here is a disc or a square of a token's size.
"""

from collections.abc import Callable
from itertools import pairwise
from math import exp, sin, tau

from .scenery import BLACK, HEIGHT, WIDTH, Picture, beam, block, jagged, oval, pipe, polar, shape, star
from .shapes import curve, disc, filled, line, ring, through


def lab(p: Picture) -> None:
    """Racks, a bench, and the golden tiers of two refrigerators."""
    p.band(0, 880, "#0B0830", "#120C48", "#2A1C98")
    for x in range(0, WIDTH, 240):
        p.add(line(f"M{x} 0V880", "#08061F", 5))
    p.band(880, HEIGHT, "#0A0730", "#1C1270")
    p.floor(880, "#5A40FF")
    for y, colour in ((22, "#6048FF"), (58, "#1890D0")):
        p.add(pipe(f"M0 {y}H{WIDTH}", 18, "#1A1460", colour))
    for x in (190, 1730):
        p.glow(x, 330, 480, "#5030FF", 0.7)
        for tier in range(5):
            y, half = 120 + tier * 88, 170 - tier * 30
            for rod in range(-3, 4):
                p.add(line(f"M{x + rod * half / 3.6:.0f} {y - 70}q14 18 0 35t0 35", "#A06828", 5))
            p.add(
                block(x - half, y, 2 * half, 20, "#F0A030", 8),
                block(x - half, y + 14, 2 * half, 7, "#603008", 3),
            )
        p.add(shape("#30D0FF", (x - 26, 495), (x + 26, 495), (x, 550)))
    for x, top in ((-20, 600), (150, 690), (1610, 690), (1780, 600)):
        p.add(
            block(x, top, 160, 960 - top, "#3428B0", 10), block(x + 7, top + 7, 146, 946 - top, "#08061F", 6)
        )
        p.add(block(x + 18, top + 18, 124, 70, "#083048", 6))
        p.add(line(curve(x + 24, x + 136, _trace(top + 53)), "#30FFE0", 4))
        for y in range(top + 110, 940, 26):
            p.add(
                line(
                    f"M{x + 22} {y}h{p.between(20, 115):.0f}",
                    p.chance.choice(("#8060FF", "#20A0FF", "#FF40C0")),
                    8,
                )
            )


def _trace(level: float) -> Callable[[float], float]:
    return lambda t: level - 28 * sin(5 * tau * t) * exp(-(((t - 0.5) * 3.5) ** 2))


def cavern(p: Picture) -> None:
    """Crystals and a still lake, far below the ground."""
    p.band(0, HEIGHT, "#04124A", "#062A9A", "#0A60FF")
    p.glow(620, 620, 700, "#20A0FF")
    p.ridge(760, 330, 110, "#062078")
    p.ridge(170, -260, 60, "#051860", 0)
    _crystals(p, 560, 930, 700)
    _crystals(p, 1500, 930, 430)
    p.ridge(930, 120, 90, "#030C38")
    p.band(940, HEIGHT, "#0850E0", "#041C70")
    for _ in range(70):
        p.add(
            line(
                f"M{p.between(0, WIDTH):.0f} {p.between(950, HEIGHT):.0f}h{p.between(30, 170):.0f}",
                "#40C0FF",
                4,
            )
        )
    p.ridge(10, -190, 44, "#020620", 0)
    for x, y, size in (
        (20, 1090, 520),
        (1900, 1090, 560),
        (760, 1100, 150),
        (1080, 1100, 230),
        (1420, 1100, 140),
    ):
        _crystals(p, x, y, size)
    for x in (30, 1060, 1890):
        _crystals(p, x, -20, -230)


def _crystals(p: Picture, x: float, y: float, size: float) -> None:
    for lean, share in ((-52, 0.5), (48, 0.55), (-26, 0.8), (24, 0.75), (-3, 1)):
        tall, wide = size * share, abs(size) * share * 0.12
        face = p.light(p.chance.choice(("#20E0FF", "#20E0FF", "#8060FF")))
        p.add(
            f'<g transform="translate({x} {y}) rotate({lean})">',
            shape("#0830B0", (0, -tall), (wide, -tall * 0.8), (wide * 0.7, 0), (0, 0)),
            shape(face, (0, -tall), (-wide, -tall * 0.8), (-wide * 0.7, 0), (0, 0)),
            line(
                f"M{-wide * 0.7} 0L{-wide} {-tall * 0.8}L0 {-tall}L{wide} {-tall * 0.8}L{wide * 0.7} 0",
                "#020A30",
                5,
            ),
            line(f"M{-wide} {-tall * 0.8}L0 {-tall * 0.74}L{wide} {-tall * 0.8}", "#020A30", 3),
            "</g>",
        )


def city(p: Picture) -> None:
    """Lasers over a neon skyline at sunset."""
    sky = p.fade(0, 900, "#240548", "#58088A", "#E0109A")
    p.add(block(0, 0, WIDTH, 900, sky))
    p.stars(70, 480, "#FFB0FF")
    p.add(disc(560, 520, 380, p.fade(140, 860, "#FFB020", "#FF3060", "#FF10A0")))
    for stripe in range(7):
        p.add(block(170, 470 + stripe * 56, 780, 6 + stripe * 5, sky))
    for x, turn in ((60, 0.03), (1060, -0.02), (1250, 0.07), (1560, -0.06), (1860, -0.02), (1700, 0.04)):
        p.add(beam(x, 900, turn, 0.004, p.light("#30B0FF"), 0.75))
    for wall, lowest, near in (("#3A0668", 330, False), ("#0C0220", 190, True)):
        left = -30.0
        while left < WIDTH:
            wide = p.between(70, 140)
            top = 900 - p.between(0.4, 1) * lowest * (0.7 + 2.6 * abs(left / WIDTH - 0.42) ** 1.3)
            p.add(
                block(left, top, wide, 900 - top, wall),
                line(f"M{left + wide / 3:.0f} {top:.0f}v-44", wall, 5),
            )
            if near:
                neon = p.chance.choice(("#FF30C0", "#30C0FF", "#FFA030"))
                p.add(line(f"M{left:.0f} {top:.0f}h{wide:.0f}", p.light(neon), 6))
                for y in range(round(top) + 24, 890, 24):
                    p.add(line(f"M{left + 14:.0f} {y}h{p.between(8, wide - 28):.0f}", p.light(neon), 6))
            left += wide + 8
    p.band(900, HEIGHT, "#40065E", "#14032C")
    p.floor(900, "#FF20D0")


def reactor(p: Picture) -> None:
    """A core, its pipes, and a gantry over molten metal."""
    p.band(0, HEIGHT, "#240802", "#481002", "#A02800")
    for column in range(-1, 17):
        for row in range(9):
            x, y = column * 126, row * 146 + column % 2 * 73
            p.add(line(through(polar(x, y, 80, (side + 0.5) / 6) for side in range(7)), "#160401", 6))
    for y in (170, 470, 770):
        p.add(pipe(f"M560 {y + 50}H1250l60 -60H{WIDTH}", 46, "#581802", p.light("#FF7010")))
    for x in (34, 1062, 1886):
        p.add(pipe(f"M{x} 0V{HEIGHT}", 50, "#702002", "#FF8020"))
        for y in range(90, HEIGHT, 210):
            p.add(
                block(x - 38, y, 76, 22, "#200601", 5), line(f"M{x - 26} {y + 11}h52", p.light("#FFC030"), 5)
            )
    p.glow(560, 520, 720, "#FF5000")
    p.add(disc(560, 520, 420, "#140401"), line(ring(560, 520, 420), "#D04808", 12))
    for coil in range(18):
        p.add(
            line(through(polar(560, 520, reach, coil / 18) for reach in (300, 368)), p.light("#FF6A10"), 54)
        )
    p.add(line(ring(560, 520, 334), "#140401", 22), line(ring(560, 520, 236), "#A03004", 14))
    p.glow(560, 520, 330, "#FFA020", 1)
    for turn in (0, 60, 120):
        p.add(f'<g transform="rotate({turn} 560 520)">', line(oval(560, 520, 200, 70), "#FFD060", 9), "</g>")
    for level, colour in ((975, "#B02800"), (1010, "#FF5000"), (1050, "#FFA010")):
        p.add(filled(_swell(level, 12, 9, level / 100), colour))
    p.add(line(through((x, 950 + x // 60 % 2 * 60) for x in range(0, WIDTH + 60, 60)), "#100300", 11))
    p.add(line(f"M0 950H{WIDTH}M0 1010H{WIDTH}", "#100300", 16))


def _swell(level: float, height: float, waves: int, phase: float) -> str:
    return curve(0, WIDTH, lambda t: level - height * sin(tau * (waves * t + phase)), 240) + f"V{HEIGHT}H0Z"


def workshop(p: Picture) -> None:
    """Brass gears, gauges and rulers."""
    p.band(0, HEIGHT, "#1C1404", "#3A2806", "#2A1A04")
    for x in range(0, WIDTH, 160):
        p.add(line(f"M{x} 0V{HEIGHT}", "#120C02", 6))
    for x, y, radius in (
        (0, 130, 210),
        (1090, 90, 190),
        (1900, 230, 260),
        (1130, 760, 230),
        (1850, 860, 280),
        (20, 880, 230),
    ):
        _gear(p, x, y, radius, "#B07810")
    for x, y, radius in ((560, 520, 400), (1500, 560, 200)):
        p.add(disc(x, y, radius, "#0A1820"), line(ring(x, y, radius), "#FFB820", radius / 12))
        for arc in range(6):
            start = arc / 8 - 0.375
            p.add(
                line(
                    oval(x, y, radius * 0.62, radius * 0.62, start + 0.01, start + 0.115),
                    p.light("#20C0C0"),
                    radius / 16,
                )
            )
        for tick in range(-24, 25):
            ends = (0.9, 0.82 if tick % 4 else 0.72)
            p.add(line(through(polar(x, y, radius * end, tick / 64) for end in ends), "#FFD870", radius / 55))
        p.add(
            shape(
                "#FF5020",
                polar(x, y, radius * 0.85, 0.11),
                polar(x, y, radius / 7, 0.5),
                polar(x, y, radius / 7, 0.72),
            )
        )
    for x in (1300, 1660):
        bulb = p.light("#FFD060")
        p.add(
            beam(x, 60, 0.5, 0.06, bulb, 0.2),
            line(f"M{x} 0V70", BLACK, 8),
            filled(oval(x, 130, 44, 26), bulb),
        )
        p.add(filled(oval(x, 130, 90, 66, -0.25, 0.25), "#108070"))
    for x, radius in ((600, 130), (830, 100), (1330, 150), (1570, 90)):
        _gear(p, x, 1030, radius, "#F0A818")
    p.add(block(0, 1030, WIDTH, 50, "#C08414"), line(f"M0 1030H{WIDTH}", BLACK, 6))
    for tick in range(97):
        p.add(line(f"M{tick * 20} 1030v{16 if tick % 5 else 32}", "#120C02", 4))


def _gear(p: Picture, x: float, y: float, radius: float, colour: str) -> None:
    teeth = round(radius / 13)
    rim = (polar(x, y, radius - 28 * (i % 4 > 1), i / teeth / 4) for i in range(4 * teeth))
    outline = through(rim) + "Z"
    p.add(line(outline, BLACK, 12), filled(outline, colour), disc(x, y, radius * 0.64, "#140E03"))
    for spoke in range(6):
        p.add(line(through([(x, y), polar(x, y, radius * 0.68, spoke / 6 + 0.04)]), colour, radius / 8))


def mirrors(p: Picture) -> None:
    """Arches of glass on a chequered floor, and a prism that splits a beam."""
    p.band(0, 860, "#16064A", "#3410A8", "#6020FF")
    for x in range(-80, WIDTH, 380):
        for depth, colour in enumerate(
            ("#0A0328", p.light("#A040FF"), "#1A0860", "#4820D0", "#12054A", "#3014A0", "#0A0328")
        ):
            half, apex = 170 - depth * 17 - depth // 2 * 8, 20 + depth * 34
            p.add(
                filled(
                    f"M{x + 190 - half} 860V{apex + 220}q0 -140 {half} -220q{half} 80 {half} 220V860Z", colour
                )
            )
    p.band(860, HEIGHT, "#0A0328", "#0A0328")
    for row in range(6):
        near, far = ((row + 1) / 6) ** 1.7, (row / 6) ** 1.7
        for lane in range(-14 + row % 2, 14, 2):
            corners = ((lane, far), (lane + 1, far), (lane + 1, near), (lane, near))
            p.add(
                shape(
                    "#7838FF", *((960 + at * (80 + 170 * depth), 860 + 220 * depth) for at, depth in corners)
                )
            )
    p.add(line("M0 640L470 470", p.light("#FFFFFF"), 14))
    for ray, colour in enumerate(("#FF2040", "#FF9010", "#E0E010", "#10E060", "#10A0FF", "#B030FF")):
        p.add(beam(600, 460, 0.262 + ray * 0.009, 0.0045, p.light(colour), 0.8))
    p.add(
        shape("#7040FF", (560, 130), (220, 790), (660, 880)),
        shape("#2A0C90", (560, 130), (660, 880), (920, 740)),
    )
    p.add(line("M560 130L220 790L660 880L920 740ZL660 880", "#E060FF", 8))
    for x, y, size in ((40, 250, 130), (1060, 190, 90), (1870, 170, 120), (1880, 900, 150), (1220, 950, 90)):
        top, left, low, right, front = (
            (x, y - size),
            (x - size * 0.7, y),
            (x, y + size),
            (x + size * 0.7, y),
            (x + size / 5, y + size / 6),
        )
        p.add(shape(p.light("#FF60E0"), top, left, front), shape("#6030E0", top, right, front))
        p.add(shape("#4018B0", low, left, front), shape("#180660", low, right, front))


def power_station(p: Picture) -> None:
    """Coils that trade lightning, and pylons on the hills."""
    p.band(0, HEIGHT, "#021A08", "#05400E", "#30B010")
    for _ in range(26):
        p.add(
            filled(
                oval(p.between(0, WIDTH), p.between(-20, 150), p.between(120, 260), p.between(30, 60)),
                "#0A5A18",
                0.6,
            )
        )
    p.ridge(860, 170, 240, "#04300A")
    for x in range(260, WIDTH, 470):
        lattice = through((x + (-1) ** rung * (10 + rung * 6), 480 + rung * 40) for rung in range(11))
        p.add(
            line(
                f"{lattice}M{x - 72} 890L{x} 440L{x + 72} 890M{x - 90} 540h180M{x - 70} 600h140", "#011204", 8
            )
        )
        p.add(line(f"M{x + 90} 540q145 90 290 0M{x - 90} 540q-145 90 -290 0", "#011204", 4))
    coils = ((40, 330), (560, 380), (1062, 250), (1880, 330))
    for start, end in (
        *pairwise(coils),
        (coils[1], (330, 0)),
        (coils[2], (1500, 0)),
        (coils[3], (1620, 800)),
    ):
        bolt, colour = through(jagged(p.chance, start, end, 11, 46)), p.light("#B0FF30")
        p.add(line(bolt, colour, 34, 0.18), line(bolt, colour, 9))
    for x, y in coils:
        p.glow(x, y, 300, p.light("#70FF20"), 0.7)
        p.add(shape("#011204", (x - 30, y), (x + 30, y), (x + 85, 980), (x - 85, 980)))
        for turn in range(y + 70, 960, 36):
            half = 40 + 55 * (turn - y) / (980 - y)
            p.add(line(oval(x, turn, half, 13, 0.25, 0.75), "#E08018", 11))
        p.add(block(x - 125, y - 44, 250, 88, p.fade(y - 44, y + 44, "#A0FF70", "#108020", "#011204"), 44))
    p.band(960, HEIGHT, "#011204", "#032408")
    for x in range(20, WIDTH, 190):
        p.add(
            block(x, 995, 160, 62, "#18901C", 10),
            block(x + 5, 1000, 150, 52, "#011204", 7),
            block(x + 160, 1014, 10, 24, "#18901C"),
        )
        for bar in range(p.chance.randint(3, 7)):
            p.add(block(x + 13 + bar * 20, 1007, 13, 38, p.light("#70FF20")))


def sea(p: Picture) -> None:
    """Two lighthouses under an aurora, and the ripples where their waves cross."""
    p.band(0, 700, "#02101E", "#032C40", "#067080")
    p.stars(90, 600, "#B0FFFF")
    for x in range(0, WIDTH, 8):
        for level, waves, colour in ((250, 1.6, "#10FFB0"), (400, 1.1, "#2090FF")):
            hem = level + 90 * sin(tau * (waves * x / WIDTH + level / 300))
            for share in (1, 0.6, 0.3):
                tall = share * (210 + 70 * sin(x / 23) * sin(x / 61))
                p.add(
                    shape(colour, (x, hem), (x + 8, hem), (x + 8, hem - tall), (x, hem - tall), opacity=0.17)
                )
    p.band(700, HEIGHT, "#033848", "#021824")
    for x in (110, 1810):
        for ripple in range(1, 17):
            p.add(line(oval(x, 740, ripple * 105, ripple * 22, 0.25, 0.75), "#10D0E0", 6, 0.7))
    for x, turn in ((110, 0.262), (1810, 0.738)):
        lamp = p.light("#FFF0A0")
        p.add(
            beam(x, 300, turn, 0.014, p.fading(x, 300, 800, lamp), 0.7),
            shape("#30E0FF", (x - 36, 340), (x + 36, 340), (x + 66, 730), (x - 66, 730)),
        )
        for y in (400, 520, 640):
            half = 36 + (y - 340) / 13
            p.add(
                shape(
                    "#04283A",
                    (x - half, y),
                    (x + half, y - 20),
                    (x + half + 4, y + 40),
                    (x - half - 4, y + 60),
                )
            )
        p.add(
            block(x - 30, 270, 60, 60, lamp),
            line(f"M{x - 10} 270v60M{x + 10} 270v60M{x - 52} 334h104", "#021018", 9),
        )
        p.add(shape("#021018", (x - 50, 272), (x, 215), (x + 50, 272)))
        p.add(shape("#010A10", (x - 190, 790), (x - 100, 705), (x, 725), (x + 90, 700), (x + 200, 790)))
    for level, colour in ((1000, "#0898B0"), (1032, "#045068"), (1064, "#0898B0")):
        swell = _swell(level, 16, 10, level / 64)
        p.add(line(swell, "#A0FFFF", 9), filled(swell, colour))


def black_hole(p: Picture) -> None:
    """The last station before the event horizon."""
    p.band(0, HEIGHT, "#10020E", "#24031A", "#10020E")
    for x, y, colour in (
        (1700, 150, "#4020E0"),
        (100, 900, "#4020E0"),
        (1300, 900, "#D01060"),
        (620, 480, "#FF1060"),
    ):
        p.glow(x, y, 850, colour, 0.7)
    p.stars(220, HEIGHT, "#FFD0F0")
    p.add('<g transform="rotate(-14 620 500)">')
    for halo in range(9):
        p.add(line(ring(620, 500, 250 + halo * 16), "#FF7030" if halo < 3 else "#FF2070", 11, 1 - halo / 10))
    p.add(disc(620, 500, 244, "#000000"))
    for orbit in range(22):
        across = 330 + orbit * 46
        start, end = (0.23, 0.77) if orbit < 5 else (0.08, 0.92)
        p.add(
            line(
                oval(620, 500, across, across / 6, start, end),
                "#FF7030" if orbit < 5 else "#FF2070",
                8,
                1 - orbit / 26,
            )
        )
    p.add("</g>", disc(1640, 760, 150, p.fade(610, 900, "#7050FF", "#10063A")))
    p.add(
        line(oval(1640, 760, 260, 44, 0.11, 0.89), "#C080FF", 12),
        filled(star(1380, 130, 70, 9, 4), "#FFD0F0"),
    )
    window = "M130 20H1790L1900 130V900L1780 990H140L20 900V130Z"
    p.add(
        f'<path d="M0 0H{WIDTH}V{HEIGHT}H0Z{window}" fill-rule="evenodd" fill="#1A0C2A"/>',
        line(window, "#C03080", 9),
    )
    for x in range(40, WIDTH, 235):
        p.add(shape("#06020C", (x + 16, 1008), (x + 190, 1008), (x + 206, 1066), (x, 1066)))
        for bar in range(9):
            p.add(
                line(
                    f"M{x + 31 + bar * 18} 1056v-{p.between(6, 38):.0f}",
                    p.light("#FF3090" if x % 2 else "#7060FF"),
                    10,
                )
            )


# Each with the colour of the neon round its edge.
PLACES: dict[str, tuple[Callable[[Picture], None], str]] = {
    "lab": (lab, "#7C62FF"),
    "cavern": (cavern, "#2E9BFF"),
    "city": (city, "#FF3FD2"),
    "reactor": (reactor, "#FF8A24"),
    "workshop": (workshop, "#F2C14B"),
    "mirrors": (mirrors, "#B07BFF"),
    "power-station": (power_station, "#8CF03C"),
    "sea": (sea, "#26D5EE"),
    "black-hole": (black_hole, "#FF4FA0"),
}
