"""Synthesises every file in sounds/. Run `python assets/make_sounds.py`, which needs soundfile."""

from array import array
from math import tanh
from pathlib import Path

from audio.arcade import arcade_effects
from audio.band import Band
from audio.effects import effects
from audio.scores import SCORES
from audio.synth import RATE, Samples
from soundfile import SoundFile

SOUNDS = Path(__file__).parent / "sounds"
_LOUDEST_MUSIC = 0.4  # with the loudest effect, it stays below full scale


def write(path: Path, gain: float, samples: Samples, compression: float) -> None:
    with SoundFile(path, "w", RATE, 1, "VORBIS", compression_level=compression) as file:
        for start in range(0, len(samples), RATE):  # the encoder fails on one long piece
            file.buffer_write(array("f", (gain * each for each in samples[start : start + RATE])), "float32")


def write_music(place: str, damage: int) -> None:
    """Every place is as loud as the others, and a little louder at each of the first two strikes."""
    samples = Band(SCORES[place], damage).play()
    loudness = (sum(sample * sample for sample in samples) / len(samples)) ** 0.5
    gain = (0.046, 0.051, 0.058, 0.04)[damage] / loudness / _LOUDEST_MUSIC
    rounded = [tanh(gain * sample) for sample in samples]  # only the drums' peaks are bent
    write(SOUNDS / "music" / f"{place}-{damage}.ogg", _LOUDEST_MUSIC, rounded, 0.9)


if __name__ == "__main__":
    for name, (peak, sound) in (effects() | arcade_effects()).items():
        # The silence lets the encoder's ringing die away.
        write(SOUNDS / f"{name}.ogg", peak / max(map(abs, sound)), sound + [0.0] * 100, 0.3)
    for name in SCORES:
        for strikes in range(1 if name == "lab" else 4):
            write_music(name, strikes)
