"""The cast: a body for each character, and the expressions that all of them share.

Each is 120 square, with the eyes and mouth in the same place, so any expression lies on any body.
"""

from math import cos, sin, tau

from .shapes import GOLD, INK, MINT, RED, SEAT, WHITE, box, disc, filled, line, ring, svg, through

SIDE = 120
_EYES = (47, 73)
_SHEEN = (
    '<linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="45" y1="20" x2="75" y2="112">'
    '<stop offset="0" stop-color="#FFF" stop-opacity="0.5"/>'
    '<stop offset="0.45" stop-color="#FFF" stop-opacity="0"/>'
    '<stop offset="0.6" stop-color="#102" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#102" stop-opacity="0.35"/></linearGradient>'
)


def _body(outline: str, behind: str = "", front: str = "") -> str:
    return svg(
        SIDE,
        SIDE,
        _SHEEN,
        behind,
        line(outline, INK, 10),
        line(outline, SEAT, 5),
        filled(outline, SEAT),
        filled(outline, "url(#sheen)"),
        front,
    )


def _limb(path: str, colour: str = SEAT, width: float = 5) -> str:
    return line(path, INK, width + 5) + line(path, colour, width)


def _part(path: str, colour: str) -> str:
    return _limb(path, colour, 2) + filled(path, colour)


def _coil(x: float, y: float, lean: float) -> str:
    turns = (step / 36 for step in range(37))
    return through(
        (x + lean * (20 * t + 7 * sin(3 * tau * t)), y - 26 * t + 5 * cos(3 * tau * t)) for t in turns
    )


def _particles() -> dict[str, str]:
    rays = through(
        (60 + reach * sin(tip * tau / 20), 63 - reach * cos(tip * tau / 20))
        for tip, reach in enumerate([51, 36] * 10)
    )
    orbit = through(
        (60 + 52 * cos(turn) + 7 * sin(turn), 66 - 27 * cos(turn) + 17 * sin(turn))
        for turn in (step * tau / 28 for step in range(29))
    )
    return {
        "photon": _body(rays + "Z"),
        "muon": _body(
            "M24 54L22 16L48 35Q60 32 72 35L98 16L96 54C112 92 88 106 60 106S8 92 24 54Z",
            _limb("M22 74L6 68M22 84L6 88M98 74L114 68M98 84L114 88", WHITE, 2.5),
            filled("M29 29L42 39L30 47ZM91 29L78 39L90 47Z", INK, 0.35),
        ),
        "neutrino": _body(
            "M26 80L10 66L26 62C24 2 96 2 94 62L110 66L94 80V110L83 100L71 110L60 100L49 110L37 100L26 110Z"
        ),
        "quark": _body("M60 10Q98 52 110 102Q60 116 10 102Q22 52 60 10Z"),
        "electron": _body(ring(60, 67, 33), _limb(orbit, WHITE, 3.5) + _part(ring(107, 34, 6), WHITE)),
        "higgs": _body(
            "M34 40H86Q104 40 106 62L108 92Q108 108 92 108H28Q12 108 12 92L14 62Q16 40 34 40Z",
            front=_part("M38 40L32 12L48 24L60 6L72 24L88 12L82 40Z", GOLD),
        ),
        "gluon": _body(
            "M60 42C88 42 94 66 96 86Q112 92 106 104Q100 110 60 109T14 104Q8 92 24 86C26 66 32 42 60 42Z",
            _limb(_coil(46, 40, -1), width=3.5) + _limb(_coil(74, 40, 1), width=3.5),
        ),
        "tau": _body(
            "M40 38H80Q96 40 92 66L86 96Q83 110 60 110T34 96L28 66Q24 40 40 38Z",
            _part("M34 54Q0 48 12 10Q20 36 42 40ZM86 54Q120 48 108 10Q100 36 78 40Z", WHITE),
        ),
        "positron": _body("M39 14H81V44H111V86H81V112H39V86H9V44H39Z"),
        "pion": _body(
            "M8 44Q12 22 34 22H112Q110 42 90 42V96Q94 104 106 100Q96 120 74 106V94H48Q44 112 20 110"
            "Q32 92 30 42Z"
        ),
        "graviton": _body(
            "M60 40C84 24 108 44 102 74C96 104 76 114 60 106C44 114 24 104 18 74C12 44 36 24 60 40Z",
            _limb("M60 40Q60 22 50 12", WHITE, 4) + _part("M64 26Q68 6 92 8Q88 28 64 26Z", MINT),
        ),
        "tachyon": _body("M30 48Q46 24 84 8L76 28L112 16L94 46L114 44L94 78C86 116 6 110 30 48Z"),
    }


def _bots() -> dict[str, str]:
    visor = box(32, 50, 56, 40, 12, f'fill="{INK}"')
    return {
        "wu": _body(
            "M24 104V66C24 22 96 22 96 66V104Z",
            _limb("M44 36L28 14M76 36L92 14", width=4) + _part(ring(27, 13, 5) + ring(93, 13, 5), WHITE),
            visor,
        ),
        "bohr": _body(
            ring(60, 70, 38),
            _limb("M36 15a24 7 0 1 0 48 0a24 7 0 1 0 -48 0", WHITE, 3),
            visor,
        ),
        "curie": _body(
            "M42 20H78L72 27V38L94 52L106 100Q108 110 96 110H24Q12 110 14 100L26 52L48 38V27Z",
            disc(56, 9, 4.5, MINT) + disc(69, 6, 3, MINT),
            visor,
        ),
        "dirac": _body(
            "M28 10H92V110H28Z",
            _limb("M28 70H14M92 70H106M14 58V82M106 58V82", WHITE, 4),
            visor + line("M42 24H78M42 34H78", INK, 3, 0.45),
        ),
        "noether": _body("M60 14L112 70L76 110H44L8 70Z", front=visor + disc(60, 35, 4.5, WHITE)),
        "planck": _body("M10 108V72H24V44H44V28H66V12H96V72H110V108Z", front=visor),
    }


def _open_eyes(size: float, pupil: float, look: tuple[float, float] = (0, 0)) -> str:
    return "".join(
        disc(x, 62, size + 2, INK)
        + disc(x, 62, size, WHITE)
        + disc(x + look[0], 62 + look[1], pupil, INK)
        + disc(x + look[0] + pupil / 3, 62 + look[1] - pupil / 3, round(pupil / 3, 1), WHITE)
        for x in _EYES
    )


def _laugh(width: int, depth: int) -> str:
    tongue = (
        f"M{60 - width / 2:g} {74 + depth * 0.54:g}q{width / 2:g} -6 {width} 0q{-width / 2:g} 6 {-width} 0"
    )
    return filled(f"M{60 - width} 74c0 {depth} {2 * width} {depth} {2 * width} 0Z", INK) + filled(tongue, RED)


def _sparkle(x: float, y: float, reach: float, colour: str) -> str:
    tips = ((x + reach, y), (x, y + reach), (x - reach, y), (x, y - reach))
    return filled(f"M{x} {y - reach}" + "".join(f"Q{x} {y} {a} {b}" for a, b in tips), colour)


def _drop(x: int, y: int) -> str:
    return _part(f"M{x} {y}q8 12 0 13q-8 -1 0 -13Z", "#CFEFFF")


_GLAD, _WINCE = "M39 65q8 -13 16 0M65 65q8 -13 16 0", "M41 56l11 6l-11 6M79 56l-11 6l11 6"
_SPARKLES = _sparkle(13, 24, 11, GOLD) + _sparkle(108, 20, 9, WHITE) + _sparkle(110, 100, 8, GOLD)


def _expressions() -> dict[str, str]:
    return {
        "waiting": _open_eyes(8, 4.6, (-2, 0.5)) + line("M53 80q7 6 14 0", INK, 3.5),
        "turn": _open_eyes(9, 5.2) + line("M39 48q7 -6 14 -3M81 48q-7 -6 -14 -3", INK, 3.5) + _laugh(11, 19),
        "asked": _open_eyes(10, 3, (0, -1)) + disc(60, 83, 5, INK) + _drop(92, 40),
        "circle": line(_GLAD, INK, 5) + _laugh(13, 21),
        "square": line(_WINCE, INK, 5) + line("M47 83l6.5 -4l6.5 4l6.5 -4l6.5 4", INK, 4),
        "cracked": "".join(disc(x, 62, 12, INK) + _sparkle(x, 62, 11, WHITE) for x in _EYES)
        + filled("M52 83a8 8 0 1 0 16 0a8 6 0 1 0 -16 0", INK),
        "won": line(_GLAD, INK, 5) + _laugh(18, 25) + _SPARKLES,
        "lost": _open_eyes(8, 5.5, (0, 2))
        + line("M36 54l16 -6M84 54l-16 -6M50 86q10 -10 20 0", INK, 4)
        + _drop(82, 72),
    }


def _lights() -> dict[str, str]:
    """A bot's expressions, on its visor."""
    return {
        "waiting": line("M48 61v7M70 61v7M54 80h11", MINT, 5),
        "turn": line("M48 59v9M72 59v9", WHITE, 7) + line("M50 77q10 9 20 0", WHITE, 4),
        "asked": line(ring(47, 64, 6) + ring(73, 64, 6) + "M52 81h0.1M60 81h0.1M68 81h0.1", WHITE, 4),
        "circle": line("M41 67q7 -11 14 0M65 67q7 -11 14 0M49 76q11 11 22 0", MINT, 4.5),
        "square": line("M42 58l10 5l-10 5M78 58l-10 5l10 5M50 80h20", RED, 4.5),
        "cracked": "".join(_sparkle(x, 64, 11, GOLD) for x in _EYES) + line(ring(60, 80, 4), GOLD, 3.5),
        "won": line("M41 66q7 -11 14 0M65 66q7 -11 14 0", GOLD, 4.5)
        + filled("M46 73c0 16 28 16 28 0Z", GOLD)
        + _SPARKLES,
        "lost": line("M43 58l10 10m0 -10l-10 10M67 58l10 10m0 -10l-10 10M51 83q9 -8 18 0", RED, 4),
    }


def drawings() -> dict[str, str]:
    return (
        {f"cast-{name}": body for name, body in (_particles() | _bots()).items()}
        | {f"mood-{mood}": svg(SIDE, SIDE, face) for mood, face in _expressions().items()}
        | {f"visor-{mood}": svg(SIDE, SIDE, face) for mood, face in _lights().items()}
    )
