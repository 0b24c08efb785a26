"""The theories that guests have switched off for a moment. They are private, and are not saved."""

from weakref import WeakKeyDictionary

from ..play.record import Owner
from ..play.table import Table
from ..rules.clues import Clue


class Switches:
    def __init__(self) -> None:
        self._off: WeakKeyDictionary[Table, dict[Owner, frozenset[tuple[int, Clue]]]] = WeakKeyDictionary()

    def off(self, table: Table, owner: Owner) -> frozenset[tuple[int, Clue]]:
        return self._off.get(table, {}).get(owner, frozenset())

    def turn(self, table: Table, owner: Owner, theory: tuple[int, Clue], on: bool) -> None:
        off = self.off(table, owner)
        self._off.setdefault(table, {})[owner] = off - {theory} if on else off | {theory}
