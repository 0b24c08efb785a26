"""A tune for each place.

A melody is bars of eight steps. A digit is a degree of the scale, with ' or , for the octave above or
below; - holds the note and . rests. A bar of bass counts from its chord's root. Drums have sixteen steps.
"""

from typing import NamedTuple

from .synth import BELL, BRASS, CHIP, GLASS, REED, WARM, Timbre

Scale = tuple[int, ...]
MAJOR: Scale = (0, 2, 4, 5, 7, 9, 11)
LYDIAN: Scale = (0, 2, 4, 6, 7, 9, 11)
MIXOLYDIAN: Scale = (0, 2, 4, 5, 7, 9, 10)
DORIAN: Scale = (0, 2, 3, 5, 7, 9, 10)
MINOR: Scale = (0, 2, 3, 5, 7, 8, 10)
HARMONIC_MINOR: Scale = (0, 2, 3, 5, 7, 8, 11)
PHRYGIAN: Scale = (0, 1, 3, 5, 7, 8, 10)

MARIMBA: Timbre = ((1, 1), (4, 0.3))
STEEL_PAN: Timbre = ((1, 1), (2.005, 0.8), (3, 0.3), (4.02, 0.2))


class Score(NamedTuple):
    tempo: int
    key: int  # the melody's first degree, as a MIDI note
    scale: Scale
    voice: Timbre
    sung: bool  # or else struck
    swing: float  # how late every other step is, as a share of a step
    chords: str  # a degree for each bar
    melody: str
    bass: str
    comping: str  # x for the whole chord, or a degree counted from its root
    kick: str
    snare: str
    hat: str


SCORES = {
    "lab": Score(  # an arcade's welcome
        116, 74, MAJOR, CHIP, False, 0, "1564 1545 4536 4251",
        "1 . 3 5 - 3 5 6|5 - 2 - . 2 3 2|1 . 3 6 - 5 3 1|4 - 3 - 1 - . .|"
        "1 . 3 5 - 3 5 1'|7 - 5 - . 5 6 7|1' - 6 4 - 6 5 4|2 - - - . . . .|"
        "6 - 6 5 6 - 1' -|7 - 5 - 2 - . .|5 - 5 3 5 - 7 -|6 - 3 - 1 - . .|"
        "4 . 4 6 - 4 1' -|6 . 4 2 - 4 6 -|5 - 7, - 2 - 3 2|1 - - - . . 5, 7,",
        "1 . 1 1' . 1 5 .", ". x . . . x . x",
        "x.......x.x.....", "....x.......x...", "..x...x...x...x.",
    ),
    "cavern": Score(  # an easy shuffle, with drips
        104, 74, MAJOR, MARIMBA, False, 0.28, "1641 1625 4433 2511",
        "5, 1 3 . 5 . 3 .|6 . 5 3 - . 1 .|4 . 6 . 1' . 6 5|3 - - . . . . .|"
        "5, 1 3 . 5 . 3 .|6 . 1' 6 - . 3 .|4 . 2 . 6, . 2 3|2 - - . . . 3 5|"
        "6 - . 6 1' . 6 .|4 - . . . 4 5 6|5 - . 5 7 . 5 .|3 - . . . 3 4 5|"
        "4 . 6 . 2 . 4 .|2 . 5 . 7, . 2 .|1 - . 3 2 . 6, 1|- - . . . . . .",
        "1 - . 5, 1 - 5 .", ". . x . . . x .",
        "x.....x.x.......", "....x.......x...", "x...x.x.x...x.x.",
    ),
    "city": Score(  # disco
        122, 69, MINOR, BRASS, True, 0, "1637 1637 4163 4675",
        "1' - . 5 1' . 2' 3'|- - 1' - 6 - . .|7 - . 5 7 . 1' 7|- - 4 - . . 5 7|"
        "1' - . 5 1' . 2' 3'|- - 4' - 3' - 1' .|3' - . 2' 7 . 5 7|- - - - . . . .|"
        "4 . 6 . 1' - 6 1'|- - 5 - . . . .|6 . 1' . 3' - 1' 3'|- - 7 - . . . .|"
        "4' - 3' - 1' - 6 -|3' - 1' - 6 - 1' -|2' - - 7 - - 4 -|5 - - - . . 5 7",
        "1 1' 1 1' 1 1' 1 1'", ". x . . x . . x",
        "x...x...x...x...", "....x.......x...", "..x...x...x...xx",
    ),
    "reactor": Score(  # a driving riff
        134, 64, HARMONIC_MINOR, REED, True, 0, "1165 1145 6611 4455",
        "1 . 1 3 . 1 5 -|4 3 . 1 - - . .|1 . 1 3 . 1 6 -|5 - 4 - 2 - . .|"
        "1 . 1 3 . 1 5 -|1' 5 . 3 - - . .|4 . 4 6 . 4 1' -|7 - - - 5 - . .|"
        "1' - - 6 - - 3 -|6 . 6 1' - 6 . .|1' - - 5 - - 3 -|5 . 5 1' - 5 . .|"
        "4 6 1' . 4 6 1' .|2' - 1' - 6 - 4 -|5 . 5 . 7 . 7 .|2' - - - . 5 3 2",
        "1 1 . 1 1 . 1' 1", "x . . x . . x .",
        "x.....x...x..x..", "....x.......x...", "x.x.x.x.x.x.x.x.",
    ),
    "workshop": Score(  # a clockwork polka
        112, 72, MAJOR, BELL, False, 0, "1155 5511 4411 2551",
        "3 4 5 . 5 . 5 .|1' . 5 . 3 . . .|2 3 4 . 4 . 4 .|7 . 5 . 2 . . .|"
        "7, 1 2 . 5 . 4 .|2 3 4 . 7 . 6 .|5 . 3 . 1' . 5 .|3 . 1 . . . . .|"
        "6 . 6 7 1' . 6 .|4 . 6 . 1' - . .|5 . 5 6 5 . 3 .|1 . 3 . 5 - . .|"
        "4 5 6 . 2 . 6 .|5 6 7 . 2' . 7 .|5 . 4 . 3 . 2 .|1 . 1' . . . 1 2",
        "1 . 5, . 1 . 5, .", ". x . x . x . x",
        "x.......x.......", "....x.......x.x.", "x.x.x.x.x.x.x.x.",
    ),
    "mirrors": Score(  # each pair of bars reads the same backwards
        108, 72, LYDIAN, GLASS, False, 0, "1122 1122 6633 2255",
        "1 . 3 . 5 . 7 1'|1' 7 . 5 . 3 . 1|2 . 4 . 6 . 1' 2'|2' 1' . 6 . 4 . 2|"
        "5 3 . 1 . 3 5 .|. 5 3 . 1 . 3 5|6 4 . 2 . 4 6 .|. 6 4 . 2 . 4 6|"
        "6 . . 3 . . 1' .|. 1' . . 3 . . 6|7 . . 5 . . 3 .|. 3 . . 5 . . 7|"
        "2 4 6 . 2' . 6 .|. 6 . 2' . 6 4 2|5 . 7 . 2' . 7 5|5 7 . 2' . 7 . 5",
        "1 - . 1 . . 5 .", "1 3 5 1' 1' 5 3 1",
        "x.....x.....x...", "........x.......", "..x.x...x.x...x.",
    ),
    "power-station": Score(  # funk
        110, 69, DORIAN, CHIP, True, 0.1, "1144 1144 3344 7755",
        "1 . 3 1 . 4 5 .|7 . 5 . 4 3 1 .|. 4 . 4 6 . 1' .|6 - 4 . . . . .|"
        "1 . 3 1 . 4 5 .|7 . 1' . 7 5 7 .|1' . 1' 6 . 4 . 5|4 - . . . . . .|"
        "3 5 7 . 3' - . 7|. 5 . 7 5 . . .|4 6 1' . 4' - . 1'|. 6 . 1' 6 . . .|"
        "2' . 2' 7 . 4 . 7|2' - . . 1' 7 . .|5 . 5 . 7 . 5 4|5 - . . . 4 3 7,",
        "1 . . 1' . 7, 1 5", ". . x . . x . .",
        "x..x....x.x.....", "....x..x....x...", "x.xxx.x.x.xxx.x.",
    ),
    "sea": Score(  # calypso
        118, 74, MIXOLYDIAN, STEEL_PAN, False, 0, "1471 1471 6427 6471",
        "5 - . 3 - . 1 3|4 - . 6 - . 4 .|4 - . 2 - . 7, 2|3 - . 1 - . . .|"
        "5 5 . 3 . 5 1' .|1' 1' . 6 . 4 6 .|7 - . 4 - . 2 .|1 - - . . . . .|"
        ". 6 . 6 5 . 3 .|. 4 . 4 3 . 1 .|. 2 . 4 6 . 4 .|7 - . 6 - . 4 .|"
        ". 6 . 6 1' . 6 .|. 4 . 6 1' . 6 .|7 . 4 . 2 . 7, .|1 - . . . 1 3 4",
        "1 - . 3 - . 5 .", ". x . x . x x .",
        "x...x...x...x...", "...x..x....x..x.", "x.xxx.xxx.xxx.xx",
    ),
    "black-hole": Score(  # a long line over a gallop
        128, 74, MINOR, WARM, True, 0, "1166 3377 4411 6755",
        "1 - - - 5 - - -|4 - 3 - 2 - 3 -|1 - - - - - 6, -|1 - - - . . . .|"
        "3 - - - 7 - - -|6 - 5 - 4 - 5 -|4 - - - - - 2 -|7, - - - . . . .|"
        "4 - - 6 - - 1' -|- - 7 - 6 - 4 -|5 - - 3 - - 1 -|- - 2 - 3 - 5 -|"
        "6 - - - 1' - - -|7 - - - 2' - - -|2' - 7 - 5 - - -|2 - - - . . . .",
        "1 . 1 1 1 . 1 1", "1 5 1' 3' 1' 5 1' 5",
        "x...x...x...x...", "........x.....x.", "..xx..xx..xx..xx",
    ),
}  # fmt: skip
