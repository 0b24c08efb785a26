"""Who has lately been told which rules, so that a table is not read them before every mission."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from itertools import product

EVENING = timedelta(hours=6)


class Evening:
    def __init__(self) -> None:
        self.now: Callable[[], datetime] = datetime.now  # not ticks, which stop while the laptop sleeps
        self._told: dict[tuple[str, str], datetime] = {}

    def all_know(self, names: Collection[str], rules: Collection[str]) -> bool:
        now = self.now()
        return all(
            each in self._told and abs(now - self._told[each]) < EVENING for each in product(names, rules)
        )

    def tell(self, names: Collection[str], rules: Collection[str]) -> None:
        self._told |= dict.fromkeys(product(names, rules), self.now())
