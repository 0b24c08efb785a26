"""Synthesises every file in sounds/. Run `python assets/make_sounds.py`."""

import struct
import wave
from collections.abc import Iterator
from math import exp, sin, tau
from pathlib import Path
from random import Random

RATE = 22_050
LOOP_SECONDS = 24
Samples = list[float]
Timbre = tuple[tuple[float, float], ...]  # partials: a multiple of the pitch, and a loudness

PURE: Timbre = ((1, 1),)
BELL: Timbre = ((1, 1), (2, 0.35), (3.01, 0.12), (4.2, 0.06))
WARM: Timbre = ((1, 1), (1.004, 0.6), (2, 0.25), (3, 0.08))
REED: Timbre = ((1, 1), (2, 0.5), (3, 0.4), (4, 0.2), (5, 0.15))


def tone(
    note: float, seconds: float, timbre: Timbre = BELL, slide: float = 0, swell: bool = False
) -> Samples:
    """A MIDI note, struck or swelling, that slides by some semitones. It starts and ends at zero."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    for index in range(count):
        part = index / count
        phase += tau * 440 * 2 ** ((note + slide * part - 69) / 12) / RATE
        level = sin(part * tau / 2) ** 2 if swell else min(1, index / 90) * exp(-4 * part) * (1 - part)
        samples.append(level * sum(loudness * sin(phase * multiple) for multiple, loudness in timbre))
    return samples


def hiss(seconds: float, brightness: float, grain: int = 1) -> Samples:
    """Filtered noise. A coarse grain makes it crackle."""
    chance, count = Random(1).random, int(seconds * RATE)
    held = level = 0.0
    samples = []
    for index in range(count):
        if index % grain == 0:
            held = chance() * 2 - 1
        level += brightness * (held - level)
        samples.append(level * min(1, index / count * 8) * (1 - index / count) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples], loop: float | None = None) -> Samples:
    """Parts are (start, gain, samples). In a loop, tails wrap round to the start, so it has no seam."""
    length = (
        int(loop * RATE) if loop else max(int(start * RATE) + len(samples) for start, _, samples in parts)
    )
    mixed = [0.0] * length
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index % length] += gain * sample
    return mixed


def run(notes: tuple[int, ...], gap: float, seconds: float, timbre: Timbre = BELL) -> Samples:
    return mix(*((index * gap, 1, tone(note, seconds, timbre)) for index, note in enumerate(notes)))


def echoed(samples: Samples, delay: float = 0.14) -> Samples:
    return mix((0, 1, samples), (delay, 0.3, samples), (2 * delay, 0.1, samples))


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect, with its peak level."""
    thump = tone(45, 0.25, WARM, -12)
    return {
        "move": (0.12, tone(86, 0.04, PURE)),
        "select": (0.25, run((74, 81), 0.045, 0.12)),
        "back": (0.22, run((74, 67), 0.045, 0.12)),
        "mark": (0.22, mix((0, 1, hiss(0.09, 0.7)), (0.02, 0.3, tone(91, 0.06, PURE)))),
        "holds": (0.3, run((86, 93), 0.06, 0.18)),
        "breaks": (0.5, mix((0.1, 1, hiss(0.35, 0.9, 3)), (0.1, 0.5, run((96, 89, 92, 83, 77), 0.04, 0.2)))),
        "cracked": (0.65, echoed(mix((0, 1.4, thump), (0.12, 1, run((74, 74, 81, 86), 0.1, 0.5, WARM))))),
        "hint": (0.35, echoed(run((81, 88, 86), 0.07, 0.3))),
        "look-away": (0.6, echoed(run((83, 79, 71), 0.17, 0.7))),
        "look-back": (0.6, echoed(run((71, 79, 86), 0.11, 0.6))),
        "draw": (0.3, hiss(0.3, 0.3)),
        "coherence": (0.4, echoed(run((62, 69), 0.02, 0.7, WARM))),
        "cascade": (0.5, echoed(run((93, 90, 86, 81, 78, 74, 69), 0.055, 0.4))),
        "noise": (
            0.7,
            mix((0, 1, hiss(0.8, 0.6, 14)), (0, 0.5, tone(43, 0.9, REED, -3)), (0, 0.4, tone(49, 0.9, REED))),
        ),
        "gate": (0.55, echoed(mix((0, 1, tone(69, 0.3, PURE, 12)), (0, 0.7, thump)), 0.11)),
        "reading": (
            0.25,
            mix((0, 1, tone(62, 1, WARM, 5, swell=True)), (0, 1, tone(72, 1, WARM, -5, swell=True))),
        ),
        "circle": (0.55, echoed(run((74, 78, 81, 86), 0.03, 0.6))),
        "square": (0.55, mix((0, 1, tone(50, 0.35, REED, -5)), (0, 1, thump), (0, 0.5, hiss(0.08, 0.4)))),
        "measure": (
            0.6,
            mix(
                (0, 0.5, tone(45, 2.1, REED, 24, swell=True)), *((t, 1, thump) for t in (0, 0.25, 0.9, 1.15))
            ),
        ),
        "last-pile": (
            0.6,
            mix(*((t, 1, thump) for t in (0, 0.2, 0.6, 0.8)), (0, 0.5, tone(56, 1.3, REED, 1, swell=True))),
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


def music(pile: int) -> Samples:
    """Four slow chords. Each pile of the deck darkens them and quickens the pulse beneath."""
    chords = (
        ((50, 57, 64, 66), (47, 54, 62, 69), (43, 55, 62, 71), (45, 57, 61, 64)),
        ((50, 57, 64, 65), (46, 53, 62, 69), (43, 55, 62, 70), (45, 57, 62, 64)),
        ((50, 57, 63, 65), (50, 56, 62, 65), (46, 55, 61, 64), (45, 55, 61, 70)),
    )[pile]
    bar, beats = LOOP_SECONDS / len(chords), (4, 8, 16)[pile]

    def parts() -> Iterator[tuple[float, float, Samples]]:
        for number, chord in enumerate(chords):
            for note in chord:
                yield number * bar - bar / 4, 0.5, tone(note, bar * 1.5, WARM, swell=True)
            for step, voice in enumerate((1, 3, 2, 3)):
                yield (
                    (number + (0, 3, 4, 6)[step] / 8) * bar,
                    0.22,
                    echoed(tone(chord[voice] + 12, 1.4), bar / 16),
                )
            pulse = tone(chord[0] - 12 + 12 * (pile == 2), 0.35, REED)
            for beat in range(beats):
                yield (number + beat / beats) * bar, (0.1 + 0.2 * pile) * (1 - 0.4 * (beat % 2)), pulse

    return mix(*parts(), loop=LOOP_SECONDS)


def write(name: str, peak: float, samples: Samples) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(Path(__file__).parent / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples)))


if __name__ == "__main__":
    for effect, (level, sound) in effects().items():
        write(effect, level, sound)
    for tension in range(3):
        # The loudest effect and the loudest music together stay below full scale.
        write(f"music-{tension}", 0.18 + 0.02 * tension, music(tension))
