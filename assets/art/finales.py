"""Each chapter's place on the night of its finale: in another light, under the machine so far."""

import re
from collections.abc import Callable
from math import sin, tau

from . import machine
from .finishes import placed
from .places import black_hole, mirrors, power_station, sea, workshop
from .scenery import BLACK, WIDTH, Picture, beam, jagged, oval, polar, shape, star
from .shapes import disc, filled, line, ring, through


def _relight(p: Picture, *ramp: str) -> None:
    """Repaints all that is drawn so far with colours that run from shadow to light."""
    stops = [bytes.fromhex(colour[1:]) for colour in ramp]

    def repainted(found: re.Match[str]) -> str:
        parts = bytes.fromhex(found[1])
        step, share = divmod((max(parts) + sum(parts) / 3) / 511 * (len(stops) - 1), 1)
        pairs = zip(stops[int(step)], stops[int(step) + 1], strict=True)
        return '"#' + bytes(round(low + (high - low) * share) for low, high in pairs).hex() + '"'

    p.parts = [re.sub(r'"#([0-9A-F]{6})"', repainted, part) for part in p.parts]


def _machine(p: Picture, tiers: int, x: float, scale: float, plan: str) -> None:
    """Night flattens every bright colour to one level, so it needs a shadow to stand out from."""
    for tier in range(min(tiers + 1, 5)):
        for _ in range(2):
            p.glow(x, (tier + 0.5) * machine.TALL * scale, 220 * scale, BLACK, 1)
    for tier in range(5):
        art = machine.built(tier) if tier < tiers else machine.planned(tier, plan)
        p.add(placed(f"translate({x} 0) scale({scale}) translate(-100 {tier * machine.TALL})", art))


def night_watch(p: Picture) -> None:
    """The workshop by moonlight."""
    workshop(p)
    _relight(p, "#01030C", "#061448", "#123CA8", "#3C78F0", "#B0D0FF")
    p.glow(560, 520, 640, "#4080FF", 0.6)
    p.add(disc(560, 520, 384, p.fade(140, 900, "#020624", "#0A2480")))
    for _ in range(40):
        x, y = polar(560, 520, p.between(60, 360), p.between(0, 1))
        p.add(filled(star(x, y, size := p.between(4, 12), size / 4, 4), "#D0E0FF"))
    p.glow(520, 480, 340, "#2040FF", 0.4)
    p.add(filled("M600 270A235 235 0 1 0 720 610A190 190 0 0 1 600 270Z", "#60B8FF"))
    bars = "".join(through(polar(560, 520, reach, bar / 12) for reach in (310, 390)) for bar in range(12))
    p.add(line(bars + ring(560, 520, 310), BLACK, 12), line(ring(560, 520, 392), "#70A0FF", 14))
    for turn in (0.33, 0.38, 0.43):
        p.add(beam(520, 480, turn, 0.014, p.fading(520, 480, 1300, "#80B0FF"), 0.3))
    _machine(p, 1, 1560, 3.2, "#70A0FF")


def aurora(p: Picture) -> None:
    """The hall of mirrors, with the northern lights in every pane."""
    mirrors(p)
    _relight(p, "#010608", "#021424", "#032C48", "#0880A0", "#40FFD0")
    for level, waves, colour in ((250, 1.3, "#FF30C0"), (470, 0.9, "#20FF90")):
        for x in range(0, WIDTH, 8):
            hem = level + 110 * sin(tau * (waves * x / WIDTH + level / 400))
            for share in (1, 0.7, 0.4, 0.15):
                top = hem - share * (250 + 60 * sin(x / 29) * sin(x / 71))
                p.add(shape(colour, (x, hem), (x + 8, hem), (x + 8, top), (x, top), opacity=0.16))
    p.stars(60, 400, "#E0FFF0")
    p.glow(300, 1080, 600, "#FF30C0", 0.6)
    _machine(p, 2, 1620, 2.6, "#40F0C0")


def overload(p: Picture) -> None:
    """The power station gone gold, with all its lightning drawn to the machine."""
    power_station(p)
    _relight(p, "#060108", "#380C10", "#A04004", "#FFA010", "#FFD040")
    _machine(p, 3, 1500, 1.9, "#FFC040")
    for start, end in (
        ((1062, 250), (1330, 290)),
        ((1062, 250), (1380, 740)),
        ((1880, 330), (1620, 720)),
        ((560, 380), (1370, 890)),
        ((560, 380), (760, 0)),
        ((40, 330), (330, 960)),
        ((1630, 900), (1900, 1060)),
    ):
        bolt, colour = through(jagged(p.chance, start, end, 9, 40)), p.light("#FFC020")
        p.add(line(bolt, "#FF5000", 44, 0.2), line(bolt, BLACK, 18, 0.6), line(bolt, colour, 10))


def eclipse(p: Picture) -> None:
    """The sea under a black sun."""
    sea(p)
    _relight(p, "#040108", "#1C0428", "#54083C", "#D02048", "#FF9060")
    p.glow(620, 350, 680, "#FF3020", 1)
    for ray in range(48):
        reach = p.between(290, 440)
        p.add(beam(620, 350, ray / 48, 0.007, p.fading(620, 350, reach, "#FFB040"), 1, reach))
    p.add(disc(620, 350, 226, "#FFB030"), disc(617, 353, 214, "#000000"))
    p.add(filled(star(772, 196, 120, 14, 4), p.light("#FFC050")))
    for y in range(716, 990, 16):
        half = p.between(0.4, 1) * (y - 560) / 1.8
        p.add(line(f"M{620 - half:.0f} {y}h{2 * half:.0f}", "#FF8030", 5, 0.8))
    _machine(p, 4, 1480, 1.5, "#FF7080")


def ignition(p: Picture) -> None:
    """The black hole burns blue-white as the finished machine wakes."""
    black_hole(p)
    _relight(p, "#010208", "#0A0630", "#201090", "#2870FF", "#90E8FF")
    core = (1500, 900)
    for ray in range(28):
        p.add(beam(*core, (ray + 0.5) / 28, 0.006, p.fading(*core, 1300, "#60C8FF"), 0.4))
    for turn in (-0.039, 0.461):
        p.add(beam(*polar(620, 500, 246, turn), turn, 0.02, p.light("#80E0FF"), 0.9))
    _machine(p, 5, core[0], 1.3, BLACK)
    for reach in (150, 250, 370):
        p.add(line(oval(*core, reach, reach / 4, 0.06, 0.94), p.light("#50F0FF"), 7))


# Each with the colour of the neon round its edge.
FINALES: dict[str, tuple[Callable[[Picture], None], str]] = {
    "night-watch": (night_watch, "#8FB4FF"),
    "aurora": (aurora, "#3CF5B0"),
    "overload": (overload, "#FFC21F"),
    "eclipse": (eclipse, "#FF7A50"),
    "ignition": (ignition, "#F2F8FF"),
}
