"""What each strike does to a place, and to the neon round its edge."""

from random import Random

from .scenery import BLACK, HEIGHT, WIDTH, Picture, beam, block, jagged, oval, polar, shape
from .shapes import box, filled, line, through

_ALARM, _TAPE = "#FF1810", "#FFC010"
# Where each strike lands, and how far its cracks run.
_BLOWS = (
    ((1060, 1030, 420), (1890, 60, 380)),
    ((30, 330, 520), (1905, 720, 260), (700, 20, 360)),
    ((820, 560, 900), (1750, 520, 600)),
)
_LAMPS = ((46,), (1060, 1884), (520, 1480))
TRIM = 7  # no text comes so near the edge, so it keeps its full brightness


def wreck(p: Picture, damage: int) -> None:
    if not damage:
        return
    p.add(
        shape(
            "#100002", (0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT), opacity=(0.12, 0.3, 0.5)[damage - 1]
        )
    )
    for x in (x for lamps in _LAMPS[:damage] for x in lamps):
        _warning_lamp(p, x)
    for blow in (blow for blows in _BLOWS[:damage] for blow in blows):
        _cracks(p, *blow)
    if damage >= 2:
        for x in (0, 960, WIDTH):
            p.glow(x, HEIGHT, 420, _ALARM, 0.7)
        _cables(p)
        _tape(p, 420, 1062, -2.5, 1600)
    if damage == 3:
        _ruins(p)


def _warning_lamp(p: Picture, x: int) -> None:
    p.glow(x, 30, 360, _ALARM, 1)
    for turn in (0.36, 0.6):
        p.add(beam(x, 30, turn, 0.03, p.fading(x, 30, 800, _ALARM), 0.8))
    p.add(filled(oval(x, 14, 40, 62, 0.25, 0.75), BLACK), filled(oval(x, 14, 32, 54, 0.25, 0.75), "#FF5040"))
    p.add(line(f"M{x - 12} 14v50M{x + 12} 14v50M{x - 30} 38h60", BLACK, 4))


def _cracks(p: Picture, x: int, y: int, reach: int) -> None:
    chance = Random(x)
    for ray in range(9):
        turn, length = (ray + chance.random()) / 9, reach * chance.uniform(0.5, 1)
        bends = list(jagged(chance, (x, y), polar(x, y, length, turn), 8, reach / 24))
        fork = jagged(chance, bends[3], polar(*bends[3], length / 3, turn + 0.12), 4, 12)
        for colour, extra in ((BLACK, 9), ("#FFE0D0", 0)):
            for step in range(8):
                p.add(line(through(bends[step : step + 2]), colour, 7 - step * 0.75 + extra))
        p.add(line(through(fork), "#FFE0D0", 2.5))
    p.add(shape(BLACK, *(polar(x, y, chance.uniform(14, 30) * (1 + i % 2), i / 12) for i in range(12))))


def _cables(p: Picture) -> None:
    for x, drop in ((70, 520), (1040, 380), (1330, 250), (1850, 640)):
        cable = f"M{x - 130} -10Q{x + 30} {drop / 4} {x} {drop}"
        p.add(line(cable, "#803020", 15), line(cable, BLACK, 10))
        p.glow(x, drop, 120, _TAPE)
        for spark in range(7):
            p.add(
                line(
                    through(polar(x, drop, reach, 0.27 + spark / 13) for reach in (16, 44 + spark % 2 * 30)),
                    _TAPE,
                    4,
                )
            )


def _tape(p: Picture, x: int, y: int, slant: float, length: int) -> None:
    p.add(f'<g transform="translate({x} {y}) rotate({slant})">', block(0, -22, length, 44, BLACK))
    for at in range(0, length - 60, 70):
        p.add(shape(_TAPE, (at, 19), (at + 30, -19), (at + 65, -19), (at + 35, 19)))
    p.add("</g>")


def _ruins(p: Picture) -> None:
    for colour, tallest in (("#E01800", 400), ("#FF7000", 260), ("#FFD030", 140)):
        for x in range(-20, WIDTH + 60, 75):
            tall, lean = tallest * p.between(0.35, 1), p.between(-40, 40)
            up = f"c-30 {-tall / 2} 70 {-tall / 2} {55 + lean} {-tall}"
            down = f"c40 {tall / 3} {90 - lean} {tall / 2} {55 - lean} {tall}"
            p.add(filled(f"M{x - 55} {HEIGHT}{up}{down}Z", colour))
    for x, y, slant in ((-60, 430, 48), (1330, 1120, -52), (1150, -60, 17)):
        truss = through((at, at // 60 % 2 * 70) for at in range(0, 1020, 60)) + "M0 0H960M0 70H960"
        p.add(
            f'<g transform="translate({x} {y}) rotate({slant})">',
            line(truss, "#C03010", 22),
            line(truss, BLACK, 15),
            "</g>",
        )
    p.ridge(1070, 90, 55, BLACK)


def trim(colour: str, damage: int) -> list[str]:
    """Neon round the picture. Each strike turns more of it to warning stripes, or puts it out."""
    chance, parts = (
        Random(5),
        [box(0, 0, WIDTH, HEIGHT, 0, f'fill="none" stroke="{BLACK}" stroke-width="{2 * TRIM}"')],
    )
    across = [(x, y, 116, 0) for x in range(2, WIDTH, 120) for y in (0, HEIGHT - TRIM + 1)]
    down = [(x, y, 0, 116) for y in range(2, HEIGHT, 120) for x in (0, WIDTH - TRIM + 1)]
    for x, y, wide, tall in across + down:
        luck = chance.random()
        if luck >= (0, 0.35, 0.8, 1)[damage]:
            parts.append(block(x, y, wide or TRIM - 1, tall or TRIM - 1, colour))
        elif luck >= (0, 0.12, 0.15, 0.5)[damage]:
            for at in range(0, 116, 30):
                parts.append(
                    block(x + at, y, 19, TRIM - 1, _ALARM) if wide else block(x, y + at, TRIM - 1, 19, _ALARM)
                )
    return parts + _siren(damage)


def _siren(damage: int) -> list[str]:
    """In the corner that every scene leaves free. The last strike bursts it."""
    if not damage:
        return []
    glass = (_TAPE, _ALARM, "#701010")[damage - 1]
    parts = [block(23, 53, 46, 11, "#8088A8", 3), filled("M29 53V42a17 17 0 0 1 34 0V53Z", glass)]
    if damage == 3:
        return [*parts, shape(BLACK, (27, 22), (65, 22), (65, 44), (55, 35), (48, 48), (39, 34), (27, 43))]
    rays = (through(polar(46, 44, reach, ray / 10) for reach in (26, 33)) for ray in range(-2, 3))
    return [*parts, line("M37 46V42a9 9 0 0 1 7 -9", "#FFFFFF", 3), *(line(ray, glass, 4) for ray in rays)]
