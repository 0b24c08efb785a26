"""When each seat of a finished mission could be certain of the code. The work is done in short steps."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..deduction.certainty import Rivals, rivals
from ..deduction.proof import deduced_by
from ..rules.matrix import CELLS, EVERY_CELL
from ..rules.mission import Mission
from ..rules.views import seat_view


class Judgement(NamedTuple):
    rivals: Rivals  # the other cells that could still have been the code, for whoever measured
    certain_after: tuple[int | None, ...]  # for each seat, in moves
    exact: bool  # or else the work ran out, and some seat may have been certain sooner

    @property
    def certain(self) -> bool:
        """Whoever measured. Where the judge cannot tell, it has found no rival, and so says yes."""
        return not self.rivals.cells


class Judge:
    def __init__(self, mission: Mission) -> None:
        self._mission, self._judgement = mission, list[Judgement]()
        self.steps = self._work()

    @property
    def judgement(self) -> Judgement:
        """Does whatever work is left."""
        for _ in self.steps:
            pass
        return self._judgement[0]

    def _work(self) -> Iterator[None]:
        mission, found, exact = self._mission, Rivals(0, True), True
        if mission.measured is not None:
            found = yield from _rivals(mission, mission.active, len(CELLS))
        firsts: list[int | None] = []
        for seat in range(len(mission.bots)):
            firsts.append(None)
            # Certainty never goes away, and the search is quickest where most is known.
            for moves in range(len(mission.moves), -1, -1):
                cells, complete = yield from _rivals(mission.after(moves), seat, 1)
                exact &= complete or bool(cells)
                if cells or not complete:
                    break
                firsts[-1] = moves
        self._judgement.append(Judgement(found, tuple(firsts), exact))


judge = lru_cache(maxsize=4)(Judge)  # so that the stars, the end screen and the replay share the work


@lru_cache(maxsize=16)  # a page of History asks at every drawing
def was_certain(mission: Mission) -> bool:
    """Whoever measured. For when nothing else is to be judged, since it stops at the first rival."""
    steps = _rivals(mission, mission.active, 1)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            return not done.value.cells


def _rivals(mission: Mission, seat: int, most: int) -> Generator[None, None, Rivals]:
    """A deal from elsewhere need not be fair, and then only the two plain proofs count."""
    yield
    own, others = seat_view(mission, seat), EVERY_CELL ^ 1 << mission.deal.code
    if (known := deduced_by(own)).proof:
        return Rivals(0, True)
    return (
        (yield from rivals(own, others, most))
        if mission.deal.is_fair
        else Rivals(known.possible & others, True)
    )
