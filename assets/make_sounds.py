"""Synthesises every file in sounds/. Run `python assets/make_sounds.py`."""

import struct
import wave
from pathlib import Path

from audio.effects import effects
from audio.synth import RATE, Samples


def write(name: str, peak: float, samples: Samples) -> None:
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(str(Path(__file__).parent / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples)))


if __name__ == "__main__":
    for effect, (level, sound) in effects().items():
        write(effect, level, sound)
