"""The puzzles command."""

import argparse

from ..campaign.puzzles import puzzle, puzzle_record
from ..play.kinds import Puzzle
from ..rules.chance import Chance
from ..rules.codes import SEEDS, PuzzleCode
from .output import say, with_progress, write_record
from .report import printable


def write_puzzles(options: argparse.Namespace) -> int:
    chance = Chance(options.seed)
    codes = (PuzzleCode(options.grade, chance.below(SEEDS)) for _ in range(options.count))
    for number, code in enumerate(with_progress(codes, options.count, "puzzles"), 1):
        record = puzzle_record(code, puzzle(code), Puzzle(code.grade))
        write_record(options.records / f"{number:04}-{code}.json", record)
    say(f"Wrote {options.count} of grade {options.grade} to {printable(str(options.records))}")
    return 0
