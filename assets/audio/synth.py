"""What every sound is made of."""

from functools import cache
from math import exp, pow, sin, tau
from random import Random

RATE = 22_050
Samples = list[float]
Timbre = tuple[tuple[float, float], ...]  # partials: a multiple of the pitch, and a loudness

PURE: Timbre = ((1, 1),)
BELL: Timbre = ((1, 1), (2, 0.35), (3.01, 0.12), (4.2, 0.06))
WARM: Timbre = ((1, 1), (1.004, 0.6), (2, 0.25), (3, 0.08))
REED: Timbre = ((1, 1), (2, 0.5), (3, 0.4), (4, 0.2), (5, 0.15))
CHIP: Timbre = ((1, 1), (3, 0.33), (5, 0.18), (7, 0.1))
BRASS: Timbre = ((1, 1), (1.006, 0.5), (2, 0.7), (3, 0.5), (4, 0.35), (5, 0.22), (6, 0.12))
GLASS: Timbre = ((1, 1), (2.76, 0.4), (5.4, 0.15))


def _pitch(note: float) -> float:
    return 440 * pow(2, (note - 69) / 12)


def _audible(timbre: Timbre, note: float) -> Timbre:
    """A partial above half the sampling rate would fold back as a wrong note."""
    return tuple(partial for partial in timbre if partial[0] * _pitch(note) < RATE / 2)


@cache
def tone(
    note: float, seconds: float, timbre: Timbre = BELL, slide: float = 0, swell: bool = False
) -> Samples:
    """A MIDI note, struck or swelling, that slides by some semitones. It starts and ends at zero."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    timbre = _audible(timbre, note + max(0, slide))
    for index in range(count):
        part = index / count
        phase += tau * _pitch(note + slide * part) / RATE
        level = sin(part * tau / 2) ** 2 if swell else min(1, index / 90) * exp(-4 * part) * (1 - part)
        samples.append(level * sum(loudness * sin(phase * multiple) for multiple, loudness in timbre))
    return samples


@cache
def held(note: float, seconds: float, timbre: Timbre, slide: float = 0, waver: float = 0.12) -> Samples:
    """A note that is blown or sung. It wavers, by some semitones, more and more as it lasts."""
    count, phase, samples = int(seconds * RATE), 0.0, []
    timbre = _audible(timbre, note + max(0, slide))
    for index in range(count):
        time = index / RATE
        phase += (
            tau * _pitch(note + slide * index / count + waver * min(1, time * 4) * sin(tau * 6 * time)) / RATE
        )
        level = min(1, index / 150, (count - index) / max(400, count / 4)) * (0.6 + 0.4 * exp(-9 * time))
        samples.append(level * sum(loudness * sin(phase * multiple) for multiple, loudness in timbre))
    return samples


@cache
def snap(seconds: float, brightness: float) -> Samples:
    """Noise that is struck, with its rumble taken out."""
    chance, count = Random(2).random, int(seconds * RATE)
    high = low = 0.0
    samples = []
    for index in range(count):
        high += brightness * (chance() * 2 - 1 - high)
        low += brightness / 2 * (high - low)
        samples.append((high - low) * min(1, index / 20) * exp(-4 * index / count) * (1 - index / count))
    return samples


@cache
def hiss(seconds: float, brightness: float, grain: int = 1) -> Samples:
    """Filtered noise. A coarse grain makes it crackle."""
    chance, count = Random(1).random, int(seconds * RATE)
    grit = level = 0.0
    samples = []
    for index in range(count):
        if index % grain == 0:
            grit = chance() * 2 - 1
        level += brightness * (grit - level)
        samples.append(level * min(1, index / count * 8) * (1 - index / count) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples], loop: float | None = None) -> Samples:
    """Parts are (start, gain, samples). In a loop, tails wrap round to the start, so it has no seam."""
    length = (
        int(loop * RATE) if loop else max(int(start * RATE) + len(samples) for start, _, samples in parts)
    )
    mixed = [0.0] * length
    for start, gain, samples in parts:
        at, rest = int(start * RATE) % length, samples
        while rest:
            under = mixed[at : at + len(rest)]
            mixed[at : at + len(under)] = [old + gain * new for old, new in zip(under, rest, strict=False)]
            at, rest = 0, rest[len(under) :]
    return mixed


def run(notes: tuple[int, ...], gap: float, seconds: float, timbre: Timbre = BELL) -> Samples:
    return mix(*((index * gap, 1, tone(note, seconds, timbre)) for index, note in enumerate(notes)))


def echoed(samples: Samples, delay: float = 0.14) -> Samples:
    return mix((0, 1, samples), (delay, 0.3, samples), (2 * delay, 0.1, samples))
