"""A step of reasoning in words."""

from collections.abc import Iterator, Sequence

from ..deduction.steps import Reason, Step
from ..rules.views import PublicView
from .clues import brief, clue_words
from .language import Phrase, all_of, joined, listed, tr, trn
from .theories import cells_words

_MOST_LISTED = 3
_REASONS = {
    Reason.UNBROKEN: Phrase("You crossed off “{clue}”, but no token breaks it. {name} may still hold it."),
    Reason.STILL_POSSIBLE: Phrase("You crossed out too much. No token rules out {cell} yet."),
    Reason.STAR_RULED_OUT: Phrase("A star is wrong: the clues and tokens rule out {cell}."),
    Reason.LEAVES_NO_CELL: Phrase(
        "No token of {name}'s breaks “{clue}”, but it would leave no cell that can fit everyone. So it is "
        "wrong."
    ),
    Reason.MIX_TOO_WIDE: Phrase(
        "That leaves {cell}, but the real clues leave just one cell. So it is wrong."
    ),
    Reason.MIX_NEEDLESS: Phrase(
        "That leaves {cell}, even without “{clue}”. Every real clue is needed, so it is wrong."
    ),
    Reason.MIX_FAIR: Phrase(
        "That leaves just {cell}, and every clue is needed. No other cell works like that: it is the code."
    ),
    Reason.FITS_EVERYONE: Phrase("{cell} is bright, and sure to fit everyone. It is the code."),
    Reason.LAST_CELL: Phrase("Every cell but {cell} is ruled out. It is the code."),
    Reason.TRY: Phrase("No token of {name}'s breaks “{clue}”. Try it as a theory."),
    Reason.USE_INSTRUMENT: Phrase("This is a good moment for {name} to use their instrument."),
    Reason.LAST_CHANCE: Phrase(
        "A gate now loses, so you must guess. {cell} could be the code, and no other such cell is known to "
        "fit more seats."
    ),
    Reason.ASK_WHERE_OPEN: Phrase(
        "Nobody knows yet whether {cell} fits {name}, so that answer will tell you something new."
    ),
    Reason.GATE_THE_BRIGHTEST: Phrase(
        "{cell} fits your clues and could be the code. Gate it and ask {name}, whose answer is unknown."
    ),
    Reason.TELL_APART: Phrase(
        "{name} may still hold “{clue}” or “{other_clue}”. Ask {name} about a cell where the first is true "
        "and the second is not."
    ),
    Reason.NO_TOKEN_YET: Phrase("{name} has no token yet. Ask {name} next, about any cell."),
    Reason.NOTHING_MORE: Phrase("Nothing more follows yet. Another reading will tell you more."),
}


def hint_words(step: Step, view: PublicView, names: Sequence[str]) -> str:
    return joined(_sentences(step, view, names))


def _sentences(step: Step, view: PublicView, names: Sequence[str]) -> Iterator[str]:
    name, count = "" if step.seat is None else names[step.seat], step.cells.bit_count()
    clue, other_clue, *_ = *map(clue_words, step.clues), clue_words(view.entanglement), ""
    if step.mix:
        theories = (
            tr("{name} holds “{clue}”", name=names[seat], clue=brief(each)) for seat, each in step.mix
        )
        yield tr("Suppose that {theories}.", theories=all_of(theories))
    if step.reason is Reason.CRACK and view.families_of(step.seat or 0):
        yield tr(
            "The Spectrometer and the tokens together show that {name} holds “{clue}”.", name=name, clue=clue
        )
    elif step.reason is Reason.CRACK and view.hand_sizes[step.seat or 0] == 1:
        yield tr(
            "Only one clue agrees with all of {name}'s tokens: “{clue}”.",
            name=name,
            clue=clue,
        )
    elif step.reason is Reason.CRACK:
        yield tr(
            "Every pair of clues that agrees with {name}'s tokens has “{clue}” in it.", name=name, clue=clue
        )
    elif step.reason is Reason.SURE:
        yield _choices(step, name)
        yield trn(
            "Whichever it is, {cells} is sure to fit.",
            "Whichever it is, {cells} are sure to fit.",
            count,
            cells=cells_words(step.cells),
        )
    elif step.reason is Reason.ALLOWED:
        yield _choices(step, name)
        yield trn(
            "Whichever it is, of the cells left only {cells} can fit.",
            "Whichever it is, of the cells left only {cells} can fit.",
            count,
            cells=cells_words(step.cells),
        )
    else:
        yield _REASONS[step.reason](name=name, clue=clue, other_clue=other_clue, cell=cells_words(step.cells))
    if step.reason is Reason.UNBROKEN and (more := len(step.clues) - 1):
        yield trn("The same goes for {count} more.", "The same goes for {count} more.", more)


def _choices(step: Step, name: str) -> str:
    if len(step.clues) > _MOST_LISTED:
        return trn(
            "The tokens leave {count} theory about {name}.",
            "The tokens leave {count} theories about {name}.",
            len(step.clues),
            name=name,
        )
    clues = listed(tr("“{clue}”", clue=brief(each)) for each in step.clues)
    return tr("The tokens leave these theories about {name}: {clues}.", name=name, clues=clues)
