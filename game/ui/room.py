"""What every scene is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from ..phones.hub import PhoneHub
from ..play.evening import Evening
from ..play.roster import Roster
from ..storage.settings import Settings
from .idle_timer import IdleTimer
from .input.actions import Device, Input
from .input.devices import Devices
from .preferences import Preferences
from .sound import Sound
from .stack import Stack


@dataclass(frozen=True)
class Room:
    stack: Stack
    preferences: Preferences
    sound: Sound
    devices: Devices
    timer: IdleTimer
    roster: Roster
    phones: PhoneHub
    send: Callable[[Input], None]  # as if a device had asked for it
    unsaved: Callable[[], bool]  # whether saving is failing
    today: Callable[[], date]
    evening: Evening = field(default_factory=Evening)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def device(self) -> Device:
        return self.devices.last

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    def paced(self, ticks: int) -> int:
        return max(1, ticks * 100 // self.settings.animation_speed)
