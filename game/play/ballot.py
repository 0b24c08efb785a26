"""The phones' vote on a run's doors."""

from collections import Counter
from collections.abc import Sequence

from ..rules.arcade import Door
from .people import Chair, Person


class Ballot:
    """A seat has one vote, which it may change. The room sees who has voted for what."""

    def __init__(self, taken: Sequence[Door], doors: Sequence[Door]) -> None:
        self.taken, self.doors = taken, doors
        self._cast: dict[Chair, tuple[Person, int]] = {}

    def cast(self, voter: Person, door: int) -> None:
        if voter.chair:
            self._cast[voter.chair] = voter, door

    @property
    def votes(self) -> dict[Chair, int]:
        """A vote lapses when its voter leaves the seat."""
        return {
            chair: door for chair, (voter, door) in self._cast.items() if voter.chair is chair and voter.phone
        }

    def winner(self, voters: Sequence[Chair]) -> int | None:
        """Only once they have all voted, and not in a tie."""
        if any(chair not in self.votes for chair in voters):
            return None
        (first, most), *others = Counter(self.votes[chair] for chair in voters).most_common()
        return None if others and others[0][1] == most else first
