"""The sound effects."""

from random import Random

from .synth import (
    BELL,
    BRASS,
    CHIP,
    GLASS,
    PURE,
    REED,
    WARM,
    Samples,
    Timbre,
    echoed,
    held,
    hiss,
    mix,
    run,
    snap,
    tone,
)

_THUMP = tone(45, 0.25, WARM, -12)
_VOWELS: tuple[Timbre, ...] = (
    ((1, 0.7), (2, 0.5), (3, 1), (4, 0.6)),
    ((1, 1), (2, 0.2), (6, 0.35), (7, 0.4)),
    ((1, 1), (2, 0.9), (3, 0.15)),
)
Syllable = tuple[float, float, float, float]  # a note, its length, its slide, and the pause after it
# How far each bot's voice wavers, and what it says.
_VOICES: dict[str, tuple[float, tuple[Syllable, ...]]] = {
    # Clipped and even.
    "wu": (
        0,
        (
            (69, 0.06, 0, 0.04),
            (69, 0.06, 0, 0.04),
            (72, 0.06, 0, 0.04),
            (69, 0.06, 0, 0.04),
            (65, 0.08, 0, 0),
        ),
    ),
    # A mumble that trails off in a question.
    "bohr": (
        0.4,
        ((52, 0.13, 2, 0), (55, 0.09, -3, 0), (51, 0.12, 1, 0), (53, 0.09, -2, 0.08), (50, 0.26, 6, 0)),
    ),
    # Tumbling upwards.
    "curie": (
        0.2,
        (
            (72, 0.06, 4, 0.01),
            (76, 0.05, 3, 0.01),
            (74, 0.05, 5, 0.01),
            (79, 0.06, 2, 0.02),
            (77, 0.17, 9, 0),
        ),
    ),
    "dirac": (0, ((48, 0.2, -1, 0),)),
    # Sing-song.
    "noether": (
        0.15,
        ((67, 0.1, 1, 0.02), (71, 0.1, 1, 0.02), (74, 0.15, 0, 0.04), (71, 0.09, 0, 0.02), (74, 0.17, -2, 0)),
    ),
    # A stammer, and a trembling sigh.
    "planck": (1.3, ((75, 0.04, 1, 0.05), (75, 0.04, 1, 0.07), (77, 0.12, -2, 0.03), (74, 0.34, -6, 0))),
}


def _babble(waver: float, syllables: tuple[Syllable, ...]) -> Samples:
    parts, start = [], 0.0
    for number, (note, length, slide, pause) in enumerate(syllables):
        parts.append((start, 1.0, held(note, length, _VOWELS[number % len(_VOWELS)], slide, waver)))
        start += length + pause
    return mix(*parts)


def _chord(notes: tuple[int, ...], seconds: float) -> Samples:
    return mix(*((0, 1 / len(notes), held(note, seconds, BRASS)) for note in notes))


def _holds(step: int) -> Samples:
    note = (78, 81, 83, 86, 90)[step - 1]
    return mix(
        (0, 1, snap(0.02, 0.9)),
        (0, 0.6, tone(note - 5, 0.07, CHIP)),
        (0.05, 1, tone(note, 0.12 + 0.04 * step)),
    )


def _star(step: int) -> Samples:
    note = (74, 78, 81)[step - 1]
    sparkle = run((86, 90, 93, 98, 102)[: 2 * step - 1], 0.05, 0.3, PURE)
    return mix(
        (0, 0.9, _THUMP),
        (0, 1, echoed(run((note, note + 12), 0.03, 0.3 + 0.15 * step), 0.1)),
        (0.1, 0.3, sparkle),
    )


def _shatter() -> Samples:
    """A crack, then shards that land ever further apart."""
    chance = Random(3)
    shards = (
        (
            0.02 + 0.55 * (shard / 26) ** 1.7,
            0.5 - shard / 70,
            tone(chance.uniform(88, 105), chance.uniform(0.05, 0.16), GLASS),
        )
        for shard in range(26)
    )
    return mix((0, 4, snap(0.3, 0.95)), (0, 0.7, tone(57, 0.09, REED, -14)), *shards)


def _stamp_and_fanfare() -> Samples:
    call = ((0.2 + 0.09 * beat, 0.8, _chord((62, 69), 0.08)) for beat in range(3))
    return mix(
        (0, 1.7, tone(50, 0.22, WARM, -20)),
        (0, 7, snap(0.12, 0.35)),
        *call,
        (0.47, 1.2, _chord((62, 69, 74), 0.17)),
        (0.66, 1.1, _chord((64, 69, 76), 0.09)),
        (0.76, 1.6, _chord((50, 66, 74, 78), 0.6)),
        (0.76, 1.2, snap(0.7, 0.9)),
        (0.76, 0.25, run((86, 90, 93, 98), 0.06, 0.4, BELL)),
    )


def _held_breath() -> Samples:
    """A breath drawn in, and two notes that close on each other and stop short of the answer."""
    waves = mix((0, 1, tone(69, 1.2, WARM, -7)), (0, 1, tone(70, 1.2, WARM, 5)))[::-1]
    return mix(
        (0, 0.9, hiss(0.55, 0.25)[::-1]), (0, 0.25, tone(57, 1.2, WARM, 2, swell=True)), (0, 0.5, waves)
    )


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect, with its peak level."""
    return {
        "move": (0.12, tone(86, 0.04, PURE)),
        "select": (0.25, run((74, 81), 0.045, 0.12)),
        "back": (0.22, run((74, 67), 0.045, 0.12)),
        "mark": (0.22, mix((0, 1, hiss(0.09, 0.7)), (0.02, 0.3, tone(91, 0.06, PURE)))),
        **{f"holds-{step}": (0.26 + 0.03 * step, _holds(step)) for step in range(1, 6)},
        **{f"star-{step}": (0.42 + 0.07 * step, _star(step)) for step in range(1, 4)},
        **{f"voice-{bot}": (0.17, _babble(*voice)) for bot, voice in _VOICES.items()},
        "breaks": (0.55, _shatter()),
        "cracked": (0.7, _stamp_and_fanfare()),
        "award": (
            0.5,
            mix(
                (0, 0.7, _THUMP),
                (0, 0.6, _chord((69, 73), 0.09)),
                (0.11, 0.6, _chord((74, 78, 81), 0.36)),
                (0.11, 0.5, run((93, 98), 0.07, 0.45)),
            ),
        ),
        "coherence": (
            0.3,
            mix(
                (0, 2, snap(0.04, 0.7)),
                (0.06, 2.4, snap(0.05, 0.5)),
                (0.07, 0.7, run((69, 74), 0.06, 0.24, WARM)),
            ),
        ),
        "reading": (0.28, _held_breath()),
        "hint": (0.35, echoed(run((81, 88, 86), 0.07, 0.3))),
        "look-away": (0.6, echoed(run((83, 79, 71), 0.17, 0.7))),
        "look-back": (0.6, echoed(run((71, 79, 86), 0.11, 0.6))),
        "draw": (0.3, hiss(0.3, 0.3)),
        "cascade": (0.5, echoed(run((93, 90, 86, 81, 78, 74, 69), 0.055, 0.4))),
        "noise": (
            0.7,
            mix((0, 1, hiss(0.8, 0.6, 14)), (0, 0.5, tone(43, 0.9, REED, -3)), (0, 0.4, tone(49, 0.9, REED))),
        ),
        "gate": (0.55, echoed(mix((0, 1, tone(69, 0.3, PURE, 12)), (0, 0.7, _THUMP)), 0.11)),
        "circle": (0.55, echoed(run((74, 78, 81, 86), 0.03, 0.6))),
        "square": (0.55, mix((0, 1, tone(50, 0.35, REED, -5)), (0, 1, _THUMP), (0, 0.5, hiss(0.08, 0.4)))),
        "measure": (
            0.6,
            mix(
                (0, 0.5, tone(45, 2.1, REED, 24, swell=True)), *((t, 1, _THUMP) for t in (0, 0.25, 0.9, 1.15))
            ),
        ),
        "last-pile": (
            0.6,
            mix(*((t, 1, _THUMP) for t in (0, 0.2, 0.6, 0.8)), (0, 0.5, tone(56, 1.3, REED, 1, swell=True))),
        ),
        "proven": (0.55, echoed(run((74, 81, 86, 90, 93), 0.11, 0.9))),
        "clue": (0.3, tone(79, 0.2, BELL, -7)),
        "won": (
            0.75,
            echoed(
                mix(
                    (0, 1, run((62, 66, 69, 74, 78, 81), 0.09, 0.5)),
                    (0.6, 0.8, run((62, 74, 78, 81, 86), 0.015, 2, WARM)),
                )
            ),
        ),
        "missed": (0.6, mix((0, 1, run((58, 57, 56), 0.33, 0.5, REED)), (1, 1.2, tone(55, 1.5, REED, -3)))),
        "decohered": (
            0.7,
            mix(
                (0, 1, tone(64, 2.4, REED, -36)),
                (0, 0.8, tone(65, 2.4, REED, -38)),
                (0, 1.6, hiss(2.4, 0.3, 30)),
            ),
        ),
    }
