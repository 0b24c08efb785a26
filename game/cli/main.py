"""The command line. Only playing needs pygame, so it is imported last."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from .. import VERSION
from ..play.model_team import Team
from ..play.record import Record
from ..rules.codes import GRADES, STAGES, Code, MissionCodeError, parse_code
from ..rules.rule_sets import TEAM_SIZES, Level
from ..storage.address import listening_address
from ..storage.fields import BadFileError
from ..storage.record import load_record
from ..words.errors import code_fault
from ..words.language import ENGLISH, LANGUAGES, speaking
from .errors import UsageError
from .launch import launch
from .output import complain, say
from .puzzles import write_puzzles
from .report import printable, report_text, report_values
from .simulate import simulate

PROGRAM = "quantum-code"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)  # an abbreviation could break when a flag is added

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        say(message.rstrip("\n"))


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not exist in the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        with speaking(ENGLISH):  # whatever the game's screens speak ends with them
            status: int = options.run(options)
        return status
    except UsageError as error:
        complain(f"{PROGRAM}: {printable(str(error))}\n")
        return 2
    except BrokenPipeError:  # whoever was reading has had enough
        return 141
    except KeyboardInterrupt:
        return 130


def _parser() -> _Parser:
    parser = _Parser(prog=PROGRAM, description="A co-operative deduction game for 2 to 6 round one screen.")
    parser.set_defaults(run=_play)
    add = parser.add_argument
    add("--version", action="version", version=f"Quantum Code {VERSION}")
    add("--windowed", action="store_true", help="open a resizable window")
    add("--size", type=_size, metavar="WxH", help="open a window of this size, such as 1280x720")
    add("--display", type=_number(0, 63), metavar="N", help="use this display, counted from 0")
    add("--mute", action="store_true", help="no sound, for this run")
    add("--reduced-motion", action="store_true", help="cuts in place of movement, for this run")
    add("--language", type=str.lower, choices=LANGUAGES, help="of the game's screens, for this run")
    add("--data-dir", type=Path, metavar="DIR", help="keep saves and settings here")
    add(
        "--phones",
        type=_endpoint,
        nargs="?",
        const=(None, None),
        metavar="ADDRESS[:PORT]",
        help="let phones join, for this run, and print the address",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--mission", type=_code, metavar="CODE", help="open the set-up for a mission's or a run's code"
    )
    start.add_argument("--open", type=Path, metavar="FILE", help="resume a record, or show how it ended")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    report = commands.add_parser("report", help="check a record and print it turn by turn")
    report.set_defaults(run=_report)
    report.add_argument("file", type=Path, metavar="FILE")
    report.add_argument("--json", action="store_true", help="print JSON")

    simulation = commands.add_parser("simulate", help="play missions between model players")
    simulation.set_defaults(run=simulate)
    add = simulation.add_argument
    add("--level", type=str.lower, choices=[level.value for level in Level])
    add(
        "--campaign",
        type=_number(STAGES[0], STAGES[-1]),
        metavar="N",
        help="a campaign mission, in place of a level",
    )
    add("--arcade", action="store_true", help="whole Arcade runs, in place of a level")
    add("--players", type=_number(TEAM_SIZES[0], TEAM_SIZES[-1]), metavar="N", help="2 to 6")
    add("--humans", type=_number(1, TEAM_SIZES[-1]), metavar="K", help="the first K seats may measure (all)")
    add(
        "--team",
        type=str.lower,
        choices=[team.value for team in Team],
        default=Team.EXPERTS.value,
        help="who plays the human seats (experts)",
    )
    add("--games", type=_number(1, 10**7), metavar="G", help="how many missions (100; 1 with --mission)")
    add("--seed", type=int, metavar="S", help="the same seed gives the same missions (0)")
    add(
        "--mission",
        type=_code,
        default=argparse.SUPPRESS,
        metavar="CODE",
        help="replaces level, players, seed",
    )
    add("--records", type=Path, metavar="DIR", help="write one record a mission here")
    add("--json", action="store_true", help="print JSON")

    making = commands.add_parser("puzzles", help="write puzzles as unfinished records")
    making.set_defaults(run=write_puzzles)
    add = making.add_argument
    add("--grade", type=_number(GRADES[0], GRADES[-1]), required=True, metavar="G", help="1 to 4")
    add("--count", type=_number(1, 10**6), default=1, metavar="N", help="how many (1)")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same puzzles (0)")
    add("--records", type=Path, required=True, metavar="DIR", help="write one record a puzzle here")
    return parser


def _number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {lowest} to {highest}, not {text!r}"
            )
        return int(text)

    return read


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{3,4})[xX×]([0-9]{3,4})", text)
    if not match or not (640 <= int(match[1]) <= 7680 and 360 <= int(match[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"expected a size from 640x360 to 7680x4320, not {text!r}")
    return int(match[1]), int(match[2])


def _endpoint(text: str) -> tuple[str | None, int | None]:
    name, colon, port = text.partition(":")
    try:
        address = listening_address(name) if name else None
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"expected an address like 192.168.1.5:8420, not {text!r}: the game listens on one address only; "
            "leave it out, and the game picks one"
        ) from None
    return address, _number(0, 65535)(port) if colon else None


def _code(text: str) -> Code:
    try:
        return parse_code(text)
    except MissionCodeError as error:
        raise argparse.ArgumentTypeError(code_fault(error)) from error


def _load(path: Path) -> Record:
    try:
        return load_record(path)
    except BadFileError as error:
        raise UsageError(f"{path}: {error}") from error


def _report(options: argparse.Namespace) -> int:
    record = _load(options.file)
    say(json.dumps(report_values(record)) if options.json else report_text(record))
    return 0


def _play(options: argparse.Namespace) -> int:
    return launch(options, options.open and _load(options.open))
