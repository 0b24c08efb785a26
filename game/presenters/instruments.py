"""The instrument of the seat on turn, and what it can be aimed at. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..rules.instruments import AIMS, Instrument
from ..rules.matrix import EVERY_CELL, QUBITS, members, qubit
from ..rules.views import PublicView
from ..words.instruments import HOW_TO_USE, INSTRUMENT_WORDS
from ..words.language import joined, tr
from .cases import CELL, Case


@dataclass(frozen=True)
class Target:
    label: str
    teammate: int | None = None
    qubit: int | None = None
    useful: tuple[Case[bool], ...] = (Case(EVERY_CELL, True),)  # by the chosen cell


@dataclass(frozen=True)
class InstrumentOffer:
    instrument: Instrument
    name: str
    words: str
    question: str  # it names the chosen cell, if the instrument `needs_cell`
    needs_cell: bool
    targets: list[Target]  # none if it could do nothing now, and then the question says why


def instrument_offer(view: PublicView, names: Sequence[str]) -> InstrumentOffer | None:
    if not (instrument := view.instrument):
        return None
    (name, rule), needs = INSTRUMENT_WORDS[instrument], AIMS[instrument]
    question, targets = "", [Target(tr("Use it now"))]
    if "teammate" in needs:
        question = tr("Whom do you ask about {cell}?", cell=CELL) if "cell" in needs else tr("Whose clue?")
        targets = []
        for seat in sorted(view.teammates):
            answered = view.tokens[seat].cells if "cell" in needs else 0
            fresh = "cell" in needs or not view.families_of(seat)
            targets.append(Target(names[seat], seat, useful=(Case(answered, False), Case(EVERY_CELL, fresh))))
    elif "qubit" in needs:
        unknown = [at for at in QUBITS if len({qubit(cell, at) for cell in members(view.linked)}) > 1]
        question, targets = tr("Which digit?"), [Target(f"q{at}", qubit=at) for at in unknown]
    elif instrument is Instrument.AMPLIFIER and not view.has_choice_of_reader:
        question, targets = tr("Everyone answers this gate anyway."), []
    return InstrumentOffer(
        instrument, name(), joined([rule(), HOW_TO_USE()]), question, "cell" in needs, targets
    )
