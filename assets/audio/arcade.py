"""The effects of the instruments, of a run, and of the machine being built."""

from .synth import (
    BELL,
    BRASS,
    CHIP,
    GLASS,
    PURE,
    REED,
    WARM,
    Samples,
    echoed,
    held,
    hiss,
    mix,
    run,
    snap,
    tone,
)

_THUD = tone(43, 0.3, WARM, -12)
# It starts late, or the encoder would smear its attack into a click at the start of a file.
_CLANK = mix(
    (0.01, 3, snap(0.06, 0.7)), (0.01, 0.5, tone(62, 0.16, GLASS)), (0.01, 0.4, tone(68.4, 0.1, GLASS))
)


def _brass(notes: tuple[int, ...], seconds: float) -> Samples:
    return mix(*((0, 1 / len(notes), held(note, seconds, BRASS)) for note in notes))


def _amplifier() -> Samples:
    """One small note, taken up by more and more voices."""
    return mix(
        (0, 0.3, held(62, 0.12, REED)),
        (0.15, 0.6, _brass((62, 69), 0.12)),
        (0.3, 1.5, echoed(_brass((50, 62, 69, 74, 78), 0.45))),
        (0.3, 0.7, _THUD),
    )


def _probe() -> Samples:
    """A sonar's ping, and its answer."""
    return mix(
        (0, 0.4, tone(69, 0.14, CHIP, 17, swell=True)),
        (0.13, 1, echoed(tone(86, 0.5, PURE), 0.17)),
        (0.62, 0.45, tone(93, 0.4, PURE)),
    )


def _spectrometer() -> Samples:
    """One note fans out into seven."""
    fan = run((74, 76, 78, 81, 83, 86, 90), 0.055, 0.5, GLASS)
    return mix((0, 0.6, tone(74, 0.26, PURE, swell=True)), (0.2, 0.7, echoed(fan, 0.06)))


def _weak_measurement() -> Samples:
    """Two faint notes waver, and one of them settles."""
    doubt = run((81, 83) * 4, 0.06, 0.08, PURE)
    return mix((0, 0.4, doubt), (0, 0.5, hiss(0.5, 0.15)[::-1]), (0.52, 1, tone(86, 0.5)))


def _shield() -> Samples:
    """A field hums up, and rings as it closes."""
    return mix(
        (0, 0.6, tone(45, 0.36, REED, 12, swell=True)),
        (0.27, 0.6, _CLANK),
        (0.27, 0.4, run((50, 57, 62), 0, 0.8, WARM)),
        (0.27, 0.4, run((81, 86), 0.02, 0.8, GLASS)),
    )


def _door() -> Samples:
    """Three bolts are drawn, air escapes, and the leaf rolls to its stop."""
    return mix(
        *((0.1 * bolt, 0.7, _CLANK) for bolt in range(3)),
        (0.3, 0.9, hiss(0.6, 0.6)),
        (0.3, 0.4, tone(38, 0.75, REED, 7, swell=True)),
        (0.95, 0.9, _THUD),
        (0.95, 0.25, run((74, 81), 0.04, 0.4)),
    )


def _high_score() -> Samples:
    climb = (62, 66, 69, 74, 64, 67, 71, 76, 69, 73, 76, 81)
    return mix(
        (0, 0.7, run(climb, 0.075, 0.16, CHIP)),
        *((0.3 * bar, 0.4, held(root, 0.26, BRASS)) for bar, root in enumerate((50, 52, 57))),
        (0.92, 1.4, _brass((50, 69, 74, 78), 1)),
        (0.92, 0.4, held(86, 1, CHIP, 0, 0.3)),
        (0.92, 1.2, snap(0.8, 0.9)),
        (1.05, 0.25, run((90, 93, 98, 93, 98, 102), 0.08, 0.5, BELL)),
    )


def _game_over() -> Samples:
    steps = ((74, 50), (69, 53), (70, 55), (64, 45))
    return mix(
        *((0.27 * at, 0.8, held(note, 0.23, CHIP)) for at, (note, _) in enumerate(steps)),
        *((0.27 * at, 0.5, held(bass, 0.25, WARM)) for at, (_, bass) in enumerate(steps)),
        (1.1, 0.7, held(62, 1, CHIP, -0.4, 0.4)),
        (1.1, 0.5, run((38, 50, 53), 0, 1.3, WARM)),
    )


def _unseal() -> Samples:
    return mix(
        (0, 0.8, _CLANK),
        (0.09, 1, _CLANK),
        (0.12, 0.8, hiss(0.45, 0.7)),
        (0.25, 0.5, echoed(run((68, 69, 74, 78, 81, 88), 0.06, 0.5))),
    )


def _built() -> Samples:
    """A ratchet winds the part up, it locks, and it comes alive."""
    return mix(
        *((0.055 * tooth, 1.2 + 0.2 * tooth, snap(0.03, 0.8)) for tooth in range(6)),
        (0.38, 1.2, _CLANK),
        (0.38, 1.3, _THUD),
        (0.5, 0.4, tone(50, 0.8, WARM, swell=True)),
        (0.55, 0.45, run((74, 81, 86), 0.08, 0.8)),
    )


def _ending() -> Samples:
    """A call on D climbs through B flat and C, and comes home under bells."""
    tune = (
        *((0.4, 69, 0.12), (0.55, 69, 0.12), (0.7, 74, 0.42), (1.15, 78, 0.13)),
        *((1.3, 77, 0.36), (1.7, 74, 0.13), (1.85, 77, 0.13)),
        *((2.0, 79, 0.36), (2.4, 81, 0.13), (2.55, 84, 0.13), (2.7, 86, 1.9)),
    )
    chords = (
        (0.7, (50, 62, 66, 69), 0.58),
        (1.3, (46, 62, 65, 70), 0.68),
        (2.0, (48, 64, 67, 72), 0.68),
        (2.7, (38, 50, 66, 69, 74, 78), 2.1),
    )
    return mix(
        (0, 0.35, tone(38, 0.8, REED, 12, swell=True)),
        *((start, 0.45, echoed(held(note, length, BRASS), 0.1)) for start, note, length in tune),
        *((start, len(notes) / 3.6, _brass(notes, length)) for start, notes, length in chords),
        *((start, 0.8, _THUD) for start in (0.7, 1.3, 2.0, 2.4, 2.55, 2.7)),
        *((start, 1.2, snap(length, 0.9)) for start, length in ((0.7, 0.5), (2.7, 1.6))),
        (2.85, 0.22, run((74, 78, 81, 86, 90, 93, 98, 93, 98, 102), 0.125, 1)),
    )


def arcade_effects() -> dict[str, tuple[float, Samples]]:
    """Each effect, with its peak level."""
    return {
        "amplifier": (0.55, _amplifier()),
        "probe": (0.4, _probe()),
        "spectrometer": (0.45, _spectrometer()),
        "weak-measurement": (0.4, _weak_measurement()),
        "shield": (0.55, _shield()),
        "count": (0.13, tone(88, 0.03, CHIP)),
        "points": (
            0.38,
            mix((0, 0.6, _THUD), (0, 0.7, tone(81, 0.08, CHIP)), (0.06, 1, tone(86, 0.3, CHIP))),
        ),
        "life-lost": (
            0.6,
            mix(
                (0, 3, snap(0.15, 0.9)),
                (0, 0.7, run((81, 77, 74, 68), 0.08, 0.14, CHIP)),
                (0.32, 0.9, tone(62, 0.6, CHIP, -17)),
                *((start, 1, _THUD) for start in (0, 0.32)),
            ),
        ),
        "door": (0.55, _door()),
        "vote": (0.25, tone(78, 0.11, CHIP, 7)),
        "high-score": (0.7, _high_score()),
        "game-over": (0.5, _game_over()),
        "unseal": (0.55, _unseal()),
        "built": (0.65, _built()),
        "ending": (0.72, _ending()),
    }
