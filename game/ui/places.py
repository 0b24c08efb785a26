"""Where a mission is played. A place names a backdrop and a tune, and has a palette."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from ..play.kinds import Campaign, Kind, Puzzle, Round
from ..rules.rule_sets import Level, RuleSet
from ..rules.stages import CHAPTER
from .theme import NORMAL, Colour, Palette

WRECKED = 3


class Place(Enum):
    LAB = "lab"  # of the menus, where nothing strikes
    CAVERN = "cavern"
    CITY = "city"
    REACTOR = "reactor"
    WORKSHOP = "workshop"
    MIRRORS = "mirrors"
    POWER_STATION = "power-station"
    SEA = "sea"
    BLACK_HOLE = "black-hole"
    NIGHT_WATCH = "night-watch"
    AURORA = "aurora"
    OVERLOAD = "overload"
    ECLIPSE = "eclipse"
    IGNITION = "ignition"


class Scenery(NamedTuple):
    place: Place = Place.LAB
    damage: int = 0  # up to WRECKED

    @property
    def name(self) -> str:
        """Of its picture."""
        return f"{self.place.value}-{self.damage}"

    @property
    def tune(self) -> str:
        """The name of its music. A finale plays its chapter's."""
        return Scenery(_BY_DAY.get(self.place, self.place), self.damage).name


_OF_LEVELS = {Level.GROUND: Place.CAVERN, Level.EXCITED: Place.CITY, Level.CRITICAL: Place.REACTOR}
_OF_CHAPTERS = (Place.WORKSHOP, Place.MIRRORS, Place.POWER_STATION, Place.SEA, Place.BLACK_HOLE)
FINALE_PLACES = (Place.NIGHT_WATCH, Place.AURORA, Place.OVERLOAD, Place.ECLIPSE, Place.IGNITION)
_BY_DAY = dict(zip(FINALE_PLACES, _OF_CHAPTERS, strict=True))
_OF_GRADES = (Place.WORKSHOP, Place.MIRRORS, Place.SEA, Place.BLACK_HOLE)
# The hues of the panels, the cells and their glow; and the accent, which keeps clear of mint and danger.
# A warm place has cool cells, because a dark orange is only brown.
_TINTS = {
    Place.CAVERN: ("#304878", "#2870D0", "#88B8FF", "#B4D0FF"),
    Place.CITY: ("#403880", "#8838B8", "#D898FF", "#D8B4FF"),
    Place.REACTOR: ("#505060", "#506890", "#A8C0F0", "#FFE0A8"),
    Place.WORKSHOP: ("#305058", "#286880", "#90C8E8", "#F0E0A0"),
    Place.MIRRORS: ("#483880", "#6048C8", "#B0A0FF", "#C8BCFF"),
    Place.POWER_STATION: ("#385048", "#288048", "#A0E090", "#C4EE8C"),
    Place.SEA: ("#284078", "#1870A0", "#80C8FF", "#B0DCFF"),
    Place.BLACK_HOLE: ("#483868", "#5848A0", "#B8A8FF", "#C8B8FF"),
    Place.NIGHT_WATCH: ("#304070", "#3858C0", "#A0B8FF", "#C8D8FF"),
    Place.AURORA: ("#285058", "#187868", "#88E0C8", "#F0C0FF"),
    Place.OVERLOAD: ("#584050", "#784890", "#FFD078", "#FFDC80"),
    Place.ECLIPSE: ("#503058", "#883878", "#F0A0D0", "#FFD4A0"),
    Place.IGNITION: ("#404860", "#506088", "#D8E4FF", "#E0ECFF"),
}


def place_of(kind: Kind, rules: RuleSet) -> Place:
    if isinstance(kind, Campaign):
        return _OF_CHAPTERS[(kind.stage - 1) // CHAPTER]
    if isinstance(kind, Round):
        return place_of_round(kind)
    if isinstance(kind, Puzzle):
        return _OF_GRADES[kind.grade - 1]
    return _OF_LEVELS[rules.level or Level.GROUND]


def place_of_round(kind: Round) -> Place:
    """An Arcade run travels through the levels' places, and then through the chapters'."""
    tour = (*_OF_LEVELS.values(), *_OF_CHAPTERS)
    return FINALE_PLACES[kind.finale - 1] if kind.finale else tour[(kind.number - 1) % len(tour)]


@cache
def palette_of(place: Place) -> Palette:
    if place is Place.LAB:
        return NORMAL
    panels, cells, glow, accent = _TINTS[place]
    bright, linked, broken = (_tinted(cell, cells) for cell in NORMAL.cells)
    return NORMAL._replace(
        panel=_tinted(NORMAL.panel, panels),
        well=_tinted(NORMAL.well, panels),
        raised=_tinted(NORMAL.raised, panels),
        line=_tinted(NORMAL.line, panels),
        cells=(bright, linked, broken),
        invalid_cell=_tinted(NORMAL.invalid_cell, cells),
        picked_cell=_tinted(NORMAL.picked_cell, cells),
        glow=_tinted(NORMAL.glow, glow),
        accent=accent,
    )


def _tinted(colour: Colour, hue: Colour) -> Colour:
    """The hue, made as light as the colour, so that whatever stood out from one stands out from the other."""
    gain = _luminance(colour) / _luminance(hue)
    parts = (1.055 * (gain * part) ** (1 / 2.4) - 0.055 for part in _linear(hue))
    return "#" + "".join(f"{min(max(int(255 * part), 0), 255):02X}" for part in parts)


def _linear(colour: Colour) -> list[float]:
    return [((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour[1:])]


def _luminance(colour: Colour) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
