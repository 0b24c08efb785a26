"""A record, told turn by turn. Secrets are told only once the mission is over."""

from typing import Any

from ..deduction.proof import deduced
from ..play.debrief import is_won, proven_after
from ..play.judge import judge
from ..play.kinds import Campaign, Round
from ..play.record import Record, author_of
from ..rules.clues import NOTHING_GIVEN
from ..rules.matrix import cell_name, members, spaced_digits
from ..rules.mission import Outcome
from ..rules.views import Finding, PublicView, public_view
from ..words.clues import clue_words
from ..words.instruments import finding_words, instrument_name
from ..words.terms import term
from ..words.twists import TWIST_WORDS

_ENDINGS = {
    Outcome.PLAYING: "The mission is still in play, so its secrets are not shown.",
    Outcome.WON: "Won: the Measurement found the code.",
    Outcome.MISSED: "Lost: the Measurement missed.",
    Outcome.DECOHERED: "Lost: the third Noise ended the mission.",
}


def printable(text: str) -> str:
    """Control and invisible characters become visible escapes, so text cannot steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def report_values(record: Record) -> dict[str, Any]:
    view, deal = public_view(record.mission), record.mission.deal
    linked, known = view.entanglement, deduced(view)
    seats: list[dict[str, object]] = [
        {"name": seat.name, "bot": seat.bot, "hand_size": size}
        for seat, size in zip(record.seats, view.hand_sizes, strict=True)
    ]
    values: dict[str, Any] = {
        "outcome": view.outcome.value,
        "turns": len(record.mission.moves),
        "level": view.rules.level and view.rules.level.value,
        "seats": seats,
        "entanglement": {"qubits": [linked.first, linked.second], "same": linked.same},
        "strikes": view.strikes,
        "cards_left": view.cards_left,
        "log": [_turn_values(view, turn) | _author_values(record, turn) for turn in range(len(view.cards))],
        "possible": [cell_name(cell) for cell in members(known.possible)],
        "proven": cell_name(known.proof.cell) if known.proof else None,
    }
    if not view.rules.is_preset:
        values |= {
            "campaign": record.kind.stage if isinstance(record.kind, Campaign) else None,
            "given": view.dealt_digits.pattern,
            "twists": [twist.id for twist in view.rules.twists],
            "head_start": [
                {"seat": seat, "cell": cell_name(cell), "circle": circle}
                for seat, cell, circle in view.head_start
            ],
        }
    if isinstance(record.kind, Round):
        values |= {"round": record.kind.number, "finale": record.kind.finale}
    for seat, instrument in zip(seats, record.kit, strict=False):
        seat["instrument"] = instrument and instrument.value
    if view.over:
        for seat, hand in zip(seats, deal.hands, strict=True):
            seat["clues"] = [clue.id for clue in hand]
        values |= {"code": cell_name(deal.code), "mission": record.mission_code}
        values |= {"par": record.par, "stars": record.stars, "proven_after": proven_after(record.mission)}
        judgement = judge(record.mission).judgement
        values |= {"certain_after": list(judgement.certain_after), "certain_exact": judgement.exact}
    return values


def _turn_values(view: PublicView, turn: int) -> dict[str, object]:
    values: dict[str, object] = {"card": view.cards[turn].value, "seat": turn % len(view.seats)}
    if finding := view.finding_on(turn):
        values["use"] = _finding_values(finding)
    if turn < len(view.exchanges):
        gate, readings = view.exchanges[turn]
        values["gate"] = cell_name(gate.cell)
        values["readings"] = [{"seat": token.seat, "circle": token.circle} for token in readings]
    elif view.measured is not None:
        values["measure"] = cell_name(view.measured)
    return values


def _finding_values(finding: Finding) -> dict[str, object]:
    aim, token, family = finding.aim, finding.token, finding.family
    values = {"instrument": finding.instrument.value, "teammate": aim.teammate, "qubit": aim.qubit}
    values |= {"cell": cell_name(token.cell), "circle": token.circle} if token else {}
    values |= {"family": family and family.value, "digit": finding.digit}
    return {key: value for key, value in values.items() if value is not None}


def _author_values(record: Record, turn: int) -> dict[str, object]:
    author = author_of(record.authors, turn)
    return {"by": author.name, "bot": author.bot} if author else {}


def _byline(record: Record, turn: int) -> str:
    author = author_of(record.authors, turn)
    return f" (played by {'a bot' if author.bot else printable(author.name)})" if author else ""


def report_text(record: Record) -> str:
    view, deal = public_view(record.mission), record.mission.deal
    names = [printable(seat.name).strip() or f"Seat {index + 1}" for index, seat in enumerate(record.seats)]
    names = [f"{name} ({index + 1})" if names.count(name) > 1 else name for index, name in enumerate(names)]
    table = ", ".join(name + " (bot)" * bot for name, bot in zip(names, view.bots, strict=True))
    lines = [
        f"{_title(record)}: {table}",
        f"Entanglement Clue: {clue_words(view.entanglement)}",
        *[f"Given digits: {view.dealt_digits.pattern}"] * (view.dealt_digits != NOTHING_GIVEN),
        *(f"Twist: {TWIST_WORDS[twist].name}" for twist in view.rules.twists),
        *(
            f"{names[seat]} starts with a {'circle' if circle else 'square'} on {cell_name(cell)}"
            for seat, cell, circle in view.head_start
        ),
        *(
            f"{name} holds an instrument: {instrument_name(each)}"
            for name, each in zip(names, record.kit, strict=False)
            if each
        ),
        "",
    ]
    for turn, card in enumerate(view.cards):
        used = f"{finding_words(finding, names)} " if (finding := view.finding_on(turn)) else ""
        move = _turn_text(view, turn, names, record.abandoned)
        lines.append(f"{turn + 1:>2}. {term(card):<9}  {used}{move}{_byline(record, turn)}")
    lines += ["", _ending(record)]
    if view.over:
        lines.append(f"Code: {cell_name(deal.code)} ({spaced_digits(deal.code)})")
        for name, hand in zip(names, deal.hands, strict=True):
            lines.append(f"{name}: {'; '.join(clue_words(clue) for clue in hand)}")
        if record.mission_code:
            lines.append(f"Mission code: {record.mission_code}")
    return "\n".join(lines)


def _ending(record: Record) -> str:
    outcome = record.mission.outcome
    if record.abandoned and outcome is Outcome.PLAYING:
        return "The mission was abandoned, so its secrets are not shown."
    if outcome is Outcome.WON and not is_won(record):
        return "Lost: the Measurement found the code, but this finale asks for certainty."
    return _ENDINGS[outcome]


def _title(record: Record) -> str:
    kind, level = record.kind, record.deal.rules.level
    if isinstance(kind, Round):
        return f"{f'Finale {kind.finale}' if kind.finale else 'Arcade'}, round {kind.number}"
    return f"{term(level) if level else 'Campaign'} mission"


def _turn_text(view: PublicView, turn: int, names: list[str], abandoned: bool) -> str:
    name = names[turn % len(names)]
    if turn < len(view.exchanges):
        gate, readings = view.exchanges[turn]
        read = ", ".join(
            f"{names[token.seat]} {'circle' if token.circle else 'square'}" for token in readings
        )
        return f"{name} gates {cell_name(gate.cell)}: {read or 'reader not chosen yet'}"
    if view.measured is not None:
        return f"{name} measures {cell_name(view.measured)}"
    return "The system decoheres" if view.over else "Not played" if abandoned else f"{name} to play"
