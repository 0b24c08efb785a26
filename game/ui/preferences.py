"""The settings in force: those stored, and the command line's say for this run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..storage.settings import Settings
from .languages import adopt_language


class Preferences:
    def __init__(self, stored: Settings, overrides: dict[str, Any], save: Callable[[Settings], None]) -> None:
        self._stored, self._overrides, self._save = stored, overrides, save
        self.settings = replace(stored, **overrides)
        adopt_language(self.settings.language)

    def change(self, **values: Any) -> None:
        """A setting that a player changes is kept, and ends the command line's say in it."""
        self._stored = replace(self._stored, **values)
        self._overrides = {key: value for key, value in self._overrides.items() if key not in values}
        self.settings = replace(self._stored, **self._overrides)
        self._save(self._stored)
        if "language" in values:
            adopt_language(self.settings.language)
