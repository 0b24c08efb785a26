"""Each instrument in words, and what it found. Its picture is the sprite `instrument-<value>`."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.instruments import Instrument, Kit
from ..rules.views import Finding, PublicView
from .cells import cell_words
from .clues import family_words
from .help_pages import Topic
from .language import Phrase, joined, listed, tr


class InstrumentWords(NamedTuple):
    name: Phrase
    rule: Phrase


INSTRUMENT_WORDS = {
    Instrument.AMPLIFIER: InstrumentWords(
        Phrase("Amplifier"), Phrase("Everyone answers your gate this turn.")
    ),
    Instrument.PROBE: InstrumentWords(
        Phrase("Probe"), Phrase("Ask a teammate about any cell, even one that does not fit you.")
    ),
    Instrument.SPECTROMETER: InstrumentWords(
        Phrase("Spectrometer"), Phrase("Everyone learns the kind of one of a teammate's clues.")
    ),
    Instrument.WEAK_MEASUREMENT: InstrumentWords(
        Phrase("Weak measurement"), Phrase("Everyone learns one digit of the code. You choose which.")
    ),
    Instrument.SHIELD: InstrumentWords(
        Phrase("Shield"), Phrase("The next turn draws no card, so the team gains a turn.")
    ),
}
HOW_TO_USE = Phrase("Use it once, at the start of your turn. Then gate or measure as usual.")
NOTHING_NEW = Phrase("That would only repeat what you know.")


def picture_of(instrument: Instrument) -> str:
    return f"instrument-{instrument.value}"


def instrument_name(instrument: Instrument) -> str:
    return INSTRUMENT_WORDS[instrument].name()


def instrument_topic(instrument: Instrument) -> Topic:
    return Topic(picture_of(instrument), *INSTRUMENT_WORDS[instrument])


def reward_topic(instrument: Instrument) -> Topic:
    title = Phrase("Reward: {instrument}", instrument=INSTRUMENT_WORDS[instrument].name)
    return instrument_topic(instrument)._replace(heading=title)


def holding_topic(instrument: Instrument, name: str) -> Topic:
    title = Phrase("{instrument}, if {name} uses it", instrument=INSTRUMENT_WORDS[instrument].name, name=name)
    return instrument_topic(instrument)._replace(heading=title)


def holding_topics(held: Kit, names: Sequence[str]) -> list[Topic]:
    """At most one, which lists them if there are several."""
    holdings = [(each, name) for each, name in zip(held, names, strict=False) if each]
    if len(holdings) < 2:
        return [holding_topic(*each) for each in holdings]
    kinds = listed(dict.fromkeys(instrument_name(each) for each, _ in holdings))
    words = Phrase("{instruments}. The seats' cards show who holds which.", instruments=kinds)
    return [Topic(picture_of(holdings[0][0]), Phrase("Instruments: {count}", count=len(holdings)), words)]


def use_words(finding: Finding, names: Sequence[str]) -> str:
    return tr(
        "{name} uses an instrument: {instrument}.",
        name=names[finding.seat],
        instrument=instrument_name(finding.instrument),
    )


def result_words(finding: Finding, names: Sequence[str]) -> str:
    if token := finding.token:
        words = (
            Phrase("A circle: {cell} fits {name}.")
            if token.circle
            else Phrase("A square: {cell} does not fit {name}.")
        )
        return words(name=names[token.seat], cell=cell_words(token.cell))
    if finding.family and finding.aim.teammate is not None:
        return tr(
            "{name} holds a clue of this kind: {family}.",
            name=names[finding.aim.teammate],
            family=family_words(finding.family),
        )
    if finding.aim.qubit:
        return tr("In the code, q{position} is {digit}.", position=finding.aim.qubit, digit=finding.digit)
    if finding.instrument is Instrument.SHIELD:
        return tr("The next turn draws no card.")
    return tr("Everyone else answers this gate.")


def finding_words(finding: Finding, names: Sequence[str]) -> str:
    return joined([use_words(finding, names), result_words(finding, names)])


def brief_finding(finding: Finding, names: Sequence[str]) -> str:
    return f"{instrument_name(finding.instrument)} · {result_words(finding, names)}"


def fresh_finding(view: PublicView) -> Finding | None:
    """One that is the latest news, because no gate has landed since."""
    return view.finding_on(len(view.exchanges))
