import json
from itertools import product

import pytest

from game.campaign.puzzles import puzzle
from game.cli.main import main
from game.rules.codes import GRADES, PuzzleCode, parse_code
from game.rules.matrix import members
from game.rules.rule_sets import Level
from game.rules.views import seat_view
from game.storage.record import decode_record

from ..deduction import brute
from ..effort import effort


def solved(own):
    """The grade and the answer, the slow way, from one seat's view alone."""
    view, bots = own.public, own.public.seats[1:]
    fitting, possible = brute.proofs(view, own)
    if len(possible) == 1:
        assert view.rules.level is Level.GROUND and {view.hand_sizes[seat] for seat in bots} == {1}
        return 1, possible
    if fitting:
        assert len(possible) >= 4
        return 2 if view.rules.level is Level.GROUND else 3, fitting
    combinations, answers = list(product(*(brute.surviving(view, seat) for seat in bots))), set()
    assert len(combinations) <= 16
    for hands in combinations:
        clues = [
            brute.cells(clue)
            for clue in (view.entanglement, *own.hand, *(each for hand in hands for each in hand))
        ]
        without = (frozenset.intersection(*clues[:skip], *clues[skip + 1 :]) for skip in range(len(clues)))
        if len(left := frozenset.intersection(*clues)) == 1 and all(len(cells) > 1 for cells in without):
            answers |= left
    return 4, answers


@pytest.mark.parametrize("grade", GRADES)
def test_brute_force_confirms_each_puzzle(grade):
    for seed in range(effort(12, 30)):
        mission = puzzle(PuzzleCode(grade, seed))
        own = seat_view(mission, 0)
        assert solved(own) == (grade, {mission.deal.code})
        assert mission.active == 0 and own.public.is_last_chance and not own.public.over
        assert not set.intersection(
            *(set(members(own.public.tokens[seat].circles)) for seat in own.public.teammates)
        )


def test_the_command_writes_unfinished_records_of_format_1(tmp_path, capsys):
    assert main(["puzzles", "--grade", "2", "--count", "3", "--seed", "7", "--records", str(tmp_path)]) == 0
    files = sorted(tmp_path.iterdir())
    assert len(files) == 3
    for file in files:
        values = json.loads(file.read_bytes())
        assert (values["format"], values["level"], values["puzzle"]) == (1, "ground", 2)
        assert decode_record(file.read_bytes()).mission == puzzle(parse_code(values["mission"]))
    assert (
        main(["puzzles", "--grade", "5", "--records", str(tmp_path)]) == 2
        and "1 to 4" in capsys.readouterr().err
    )


def test_simulate_plays_a_campaign_mission_and_its_code_plays_the_same(tmp_path, capsys):
    assert (
        main(
            [
                "simulate",
                "--campaign",
                "37",
                "--players",
                "3",
                "--humans",
                "2",
                "--games",
                "4",
                "--json",
                "--records",
                str(tmp_path / "a"),
            ]
        )
        == 0
    )
    values = json.loads(capsys.readouterr().out)
    assert (values["campaign"], values["level"], values["wins"] + values["missed"] + values["decohered"]) == (
        37,
        None,
        4,
    )
    first = min((tmp_path / "a").iterdir())
    assert (
        main(["simulate", "--mission", first.stem[5:], "--humans", "2", "--records", str(tmp_path / "b")])
        == 0
    )
    assert (tmp_path / "b" / first.name).read_bytes() == first.read_bytes()
    assert main(["report", str(first)]) == 0 and "Twist: Observer" in capsys.readouterr().out
    assert main(["simulate", "--campaign", "1", "--level", "ground", "--players", "3"]) == 2
