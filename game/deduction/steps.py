"""One step of reasoning, as data: for hints, and for a puzzle's replay."""

from enum import Enum
from hashlib import sha256
from typing import NamedTuple

from ..rules.clues import Clue
from ..rules.matrix import CellSet


class Reason(Enum):
    # A mark is questioned.
    UNBROKEN = "unbroken"
    STILL_POSSIBLE = "still-possible"
    STAR_RULED_OUT = "star-ruled-out"
    LEAVES_NO_CELL = "leaves-no-cell"
    # The steps of a proof.
    CRACK = "crack"
    ALLOWED = "allowed"
    SURE = "sure"
    MIX_TOO_WIDE = "mix-too-wide"
    MIX_NEEDLESS = "mix-needless"
    MIX_FAIR = "mix-fair"
    FITS_EVERYONE = "fits-everyone"
    LAST_CELL = "last-cell"
    # Advice.
    TRY = "try"
    USE_INSTRUMENT = "use-instrument"
    LAST_CHANCE = "last-chance"
    ASK_WHERE_OPEN = "ask-where-open"
    GATE_THE_BRIGHTEST = "gate-the-brightest"
    TELL_APART = "tell-apart"
    NO_TOKEN_YET = "no-token-yet"
    NOTHING_MORE = "nothing-more"


class Step(NamedTuple):
    reason: Reason
    seat: int | None = None
    clues: tuple[Clue, ...] = ()
    cells: CellSet = 0  # those that it names, or that are left after it
    mix: tuple[tuple[int, Clue], ...] = ()  # the theories that are tried together
    on_show: bool = False  # the screen says it already

    @property
    def key(self) -> str:
        """Knows the same step again."""
        clues = (clue.id for clue in (*self.clues, *(clue for _, clue in self.mix)))
        named = "" if self.reason is Reason.CRACK else self.cells
        return sha256(repr([self.reason.value, self.seat, named, *clues]).encode()).hexdigest()[:8]

    @property
    def is_free(self) -> bool:
        """Anyone could have said it, so it costs no star."""
        general = (Reason.USE_INSTRUMENT, Reason.NO_TOKEN_YET, Reason.NOTHING_MORE)
        return self.on_show or self.reason in general
