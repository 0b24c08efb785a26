"""Settings, format 1. Every key but `format` is optional, and a bad value costs only itself."""

from dataclasses import dataclass, fields
from typing import Any

from ..deduction.notebook import Assist, default_assist
from ..play.seats import FIRST_TABLE, GateMode, Seat
from ..rules.rule_sets import Level, default_level, preset
from ..words.language import LANGUAGES
from .fields import Faults, Field, document, encoded
from .seats import read_character, read_seats, seats_values

FORMAT = 1
LIMITS = {
    "display": (0, 63),
    "music_volume": (0, 100),
    "effects_volume": (0, 100),
    "animation_speed": (50, 200),
    "tv_margin": (0, 10),
}


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = True
    display: int = 0
    music_volume: int = 50  # this and the other numbers are percentages
    effects_volume: int = 80
    mute: bool = False
    animation_speed: int = 100
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    tv_margin: int = 0
    coaching: bool = True  # until the first real mission is finished
    guide_bots: bool = True  # a lone human chooses whom the bots ask
    language: str | None = None  # None follows the system
    seats: tuple[Seat, ...] = FIRST_TABLE  # these three are the roster's, kept from one run to the next
    away: tuple[str, ...] = ()
    characters: tuple[tuple[str, str], ...] = ()  # each name's choice
    level: Level | None = None  # None follows the table, so that only a deliberate choice outlasts it
    assist: Assist | None = None  # None follows the level
    gate_mode: GateMode = GateMode.PRIVATE


_PLAIN = [field.name for field in fields(Settings) if field.type in (bool, int)]


def decode_settings(data: bytes, faults: Faults | None = None) -> Settings:
    """Raises BadFileError."""
    top, usual = document(data, FORMAT, faults), Settings()
    values: dict[str, Any] = {key: top[key].optional(_plain, getattr(usual, key)) for key in _PLAIN}
    suggested = top["suggested"].each(lambda field: field.one_of(("level", "assist")))
    values |= top["table"].optional(_table, dict[str, object]()) | dict.fromkeys(suggested)
    language = top["language"].optional(Field.word, "")
    return Settings(
        **values,
        language=language if language in LANGUAGES else None,
        away=tuple(top["away"].each(Field.text)),
        characters=tuple(pair for pair in top["characters"].each(_choice) if pair[1]),
    )


def encode_settings(settings: Settings) -> bytes:
    values: dict[str, object] = {"format": FORMAT} | {key: getattr(settings, key) for key in _PLAIN}
    level = settings.level or default_level(len(settings.seats))
    table = {
        "seats": seats_values(settings.seats, rest=150_000),
        "level": level.value,
        "assist": (settings.assist or default_assist(preset(level, len(settings.seats)).catalogue)).value,
        "gate_mode": settings.gate_mode.value,
    }
    rest = {
        "language": settings.language,
        "table": table,
        "suggested": [key for key in ("assist", "level") if not getattr(settings, key)],
        "away": [name[:200] for name in settings.away],
        "characters": [{"name": name[:200], "character": chosen} for name, chosen in settings.characters],
    }
    return encoded(values | {key: value for key, value in rest.items() if value})


def _plain(field: Field) -> int:
    return field.number(*LIMITS[field.path]) if field.path in LIMITS else field.flag()


def _choice(entry: Field) -> tuple[str, str]:
    return entry["name"].text(), read_character(entry)


def _table(table: Field) -> dict[str, object]:
    return {
        "seats": table["seats"].salvaged(read_seats, FIRST_TABLE),
        "level": table["level"].salvaged(lambda field: field.choice(Level), None),
        "assist": table["assist"].salvaged(lambda field: field.choice(Assist), None),
        "gate_mode": table["gate_mode"].salvaged(lambda field: field.choice(GateMode), GateMode.PRIVATE),
    }
