"""Settings, format 1. Every key but `format` is optional."""

from dataclasses import dataclass, fields
from typing import Any

from ..deduction.notebook import Assist
from ..play.seats import GateMode, SetUp
from ..rules.rule_sets import Level
from ..words.language import LANGUAGES
from .fields import Field, document, encoded
from .seats import read_seats, seats_values

FORMAT = 1
MOST_AWAY = 6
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
    table: SetUp | None = None  # as it was last set up
    suggested: frozenset[str] = frozenset()  # which of its "level" and "assist" nobody chose
    away: tuple[str, ...] = ()  # typed names that have no seat just now


_PLAIN = [
    field.name for field in fields(Settings) if field.name not in ("language", "table", "suggested", "away")
]


def decode_settings(data: bytes) -> Settings:
    """Raises BadFileError."""
    top = document(data, FORMAT)
    values: dict[str, Any] = {
        key: top[key].number(*LIMITS[key]) if key in LIMITS else top[key].flag()
        for key in _PLAIN
        if top[key].value is not None
    }
    return Settings(
        **values,
        language=top["language"].optional(
            lambda field: field.word() if field.word() in LANGUAGES else None, None
        ),
        table=top["table"].optional(_set_up, None),
        suggested=frozenset(each.one_of(("level", "assist")) for each in top["suggested"].entries(2)),
        away=tuple(name.text() for name in top["away"].entries(MOST_AWAY)),
    )


def encode_settings(settings: Settings) -> bytes:
    values: dict[str, object] = {"format": FORMAT} | {key: getattr(settings, key) for key in _PLAIN}
    if settings.language:
        values["language"] = settings.language
    if table := settings.table:
        values["table"] = {
            "seats": seats_values(table.seats, rest=10_000),
            "level": table.level.value,
            "assist": table.assist.value,
            "gate_mode": table.gate_mode.value,
        }
    lists = {"suggested": sorted(settings.suggested), "away": [name[:200] for name in settings.away]}
    return encoded(values | {key: items for key, items in lists.items() if items})


def _set_up(field: Field) -> SetUp:
    level, assist = field["level"].choice(Level), field["assist"].choice(Assist)
    return SetUp(read_seats(field["seats"]), level, assist, field["gate_mode"].choice(GateMode))
