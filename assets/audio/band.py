"""Plays a score. Each strike makes it quicker, darker and more broken, and the third leaves it limping."""

from collections.abc import Iterator
from random import Random

from .scores import DORIAN, LYDIAN, MAJOR, MINOR, MIXOLYDIAN, PHRYGIAN, Score
from .synth import CHIP, PURE, REED, WARM, Samples, Timbre, held, hiss, mix, snap, tone

Part = tuple[float, float, Samples]  # as `mix` takes them
_BASS: Timbre = ((1, 1), (2, 0.6), (3, 0.3), (4, 0.12))  # its overtones carry it on a laptop's speakers
_DARKER = {MAJOR: DORIAN, LYDIAN: DORIAN, MIXOLYDIAN: DORIAN, DORIAN: MINOR}
_TEMPO = (1, 1.08, 1.2, 0.8)
_BROKEN = (0, 0.1, 0.25, 0.5)  # the share of the melody's notes that go wrong


def _notes(written: str) -> Iterator[tuple[int, int, int]]:
    """Each note's first step, its length in steps, and its degree from 0."""
    steps = written.replace("|", " ").split()
    for start, step in enumerate(steps):
        if step[0].isdigit():
            length = 1 + next((n for n, later in enumerate(steps[start + 1 :]) if later != "-"), 0)
            yield start, length, int(step[0]) - 1 + 7 * (step.count("'") - step.count(","))


class Band:
    def __init__(self, score: Score, damage: int) -> None:
        self.score, self.damage, self.wrecked = score, damage, damage == 3
        self.scale = (score.scale, _DARKER.get(score.scale, score.scale), PHRYGIAN, PHRYGIAN)[damage]
        self.step = 30 / (score.tempo * _TEMPO[damage])
        self.roots = [int(degree) - 1 for degree in score.chords.replace(" ", "")][
            : 8 if self.wrecked else None
        ]
        self.chance = Random(damage)

    def play(self) -> Samples:
        parts = list(self._melody())
        for bar, root in enumerate(self.roots):
            parts += [*self._harmony(bar, root), *self._drums(bar), *self._trouble(bar)]
        return mix(*parts, loop=self._time(8 * len(self.roots)))

    def _time(self, step: float) -> float:
        whole, part = divmod(step, 2)
        return (2 * whole + part + self.score.swing * (1 - abs(1 - part))) * self.step

    def _pitch(self, degree: int) -> int:
        return self.score.key + 12 * (degree // 7) + self.scale[degree % 7]

    def _melody(self) -> Iterator[Part]:
        for start, length, degree in _notes(self.score.melody):
            if start >= 8 * len(self.roots):
                return
            time, note, seconds = self._time(start), self._pitch(degree), length * self.step
            fault = self.chance.randrange(3) if self.chance.random() < _BROKEN[self.damage] else None
            if fault == 0:
                yield from (
                    (time + repeat * self.step / 2, 0.3, tone(note, 0.08, CHIP))
                    for repeat in range(2 * length)
                )
            elif fault == 1:
                yield time, 0.5, hiss(0.08, 0.6, 9)
            else:
                sound = self._lead(note, seconds, -2.5 if fault else -0.5 * self.wrecked)
                yield from (
                    (time + 1.5 * echo * self.step, gain, sound)
                    for echo, gain in enumerate((0.5, 0.11, 0.04))
                )

    def _lead(self, note: int, seconds: float, sag: float) -> Samples:
        voice = self.score.voice
        if not self.score.sung:
            return tone(note, seconds + 0.45, voice, sag)
        gain = 0.75 / sum(loudness**2 for _, loudness in voice) ** 0.5
        return [gain * sample for sample in held(note, seconds * 0.95, voice, sag, 0.12 + 0.1 * self.damage)]

    def _harmony(self, bar: int, root: int) -> Iterator[Part]:
        low = self._pitch(root) - 33 - (self._pitch(root) - 33) % 12  # puts the root just above A1
        bass = {2: "1 1 1' 1 1 1' 1 1'", 3: "1 - - . . . . ."}.get(self.damage, self.score.bass)
        for start, length, degree in _notes(bass):
            yield (
                self._time(8 * bar + start),
                0.55,
                tone(self._pitch(root + degree) - low, (length + 0.9) * self.step, _BASS),
            )
        chord = [54 + (self._pitch(root + third) - 54) % 12 for third in (0, 2, 4)]
        for note in chord:
            yield self._time(8 * bar), 0.06, tone(note, 9 * self.step, WARM, -self.wrecked, swell=True)
        if self.wrecked:
            return
        for start in (start for start, step in enumerate(self.score.comping.split()) if step == "x"):
            yield from ((self._time(8 * bar + start), 0.11, tone(note, self.step, REED)) for note in chord)
        for start, _, degree in _notes(self.score.comping):
            yield (
                self._time(8 * bar + start),
                0.14,
                tone(self._pitch(root + degree) - low + 24, self.step, CHIP),
            )

    def _drums(self, bar: int) -> Iterator[Part]:
        kick, snare, hat = self.score.kick, self.score.snare, self.score.hat
        if self.wrecked:
            kick, snare, hat = "x..x............", "", ""
        elif self.damage:
            hat = "x" * 16
            kick = "x...x...x...x.x." if self.damage == 2 else kick
        if snare and (bar + 1) % (8 >> self.damage) == 0:
            snare = snare[:12] + "x.xx"
        kit = (
            (kick, 0.8, tone(55, 0.17, PURE, -30)),
            (snare, 1.5, snap(0.15, 0.6)),
            (snare, 0.25, tone(55, 0.09, PURE, -4)),
            (hat, 0.4, snap(0.04, 1)),
        )
        for pattern, gain, sound in kit:
            for step in (step for step, mark in enumerate(pattern) if mark == "x"):
                yield self._time(8 * bar + step / 2), gain * (0.6 if step % 2 else 1), sound

    def _trouble(self, bar: int) -> Iterator[Part]:
        """A warning pip, then an alarm, and at last a siren running down over the crackle of a fire."""
        start, key = self._time(8 * bar), self.score.key
        if self.damage == 1 and bar % 4 == 3:
            yield from ((start + step * self.step, 0.14, held(key + 12, 0.09, PURE)) for step in (6, 7))
        if self.damage == 2 and bar % 2:
            for step in range(0, 8, 2):
                yield (
                    start + step * self.step,
                    0.09,
                    held(key + (12, 7)[step // 2 % 2], 1.8 * self.step, CHIP),
                )
        if self.wrecked and bar % 2 == 0:
            yield start, 0.12, tone(key + 7, 14 * self.step, REED, -12, swell=True)
        for _ in range((0, bar % 2, 1, 7)[self.damage]):
            yield start + self.chance.uniform(0, 8) * self.step, 0.3, hiss(0.05, 0.8, 5)
