import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.campaign.puzzles import puzzle
from game.deduction.hints import next_hint
from game.deduction.notebook import Assist, Notebook
from game.deduction.proof import deduced_by
from game.play.commands import Measure
from game.play.kinds import Campaign
from game.play.model_team import Team, played_by
from game.play.plans import Plan
from game.rules.clues import CLUES, Family
from game.rules.codes import GRADES, STAGE_SEEDS, STAGES, PuzzleCode, StageCode, parse_code
from game.rules.deck import Card, is_stacked
from game.rules.errors import IllegalMoveError
from game.rules.matrix import CELLS, cell_name, digits, members
from game.rules.rule_sets import TEAM_SIZES
from game.rules.stages import Dial, stage, stage_rules
from game.rules.twists import Twist
from game.rules.views import public_view, seat_view
from game.storage.fields import BadFileError
from game.storage.record import decode_record, encode_record
from game.words.hints import hint_words
from game.words.novelties import TOPICS

from ..deduction import brute
from ..runs import set_up
from ..samples import DATA, NAMES, stage_record, valid_cells


def flips(bits):
    return bits.count("01") + bits.count("10")


MEANINGS = {
    "zone:above": lambda row, column, bits: column > row,
    "zone:below": lambda row, column, bits: column < row,
    "zone:core": lambda row, column, bits: "D" <= "ABCDEFGHIJKLMNOP"[column] <= "M" and 4 <= row + 1 <= 13,
    "zone:rim": lambda row, column, bits: min(row, column) < 3 or max(row, column) > 12,
    **{f"echo:{n}:same": lambda row, column, bits, n=n: bits[n - 1] == bits[n + 3] for n in range(1, 5)},
    **{f"echo:{n}:different": lambda row, column, bits, n=n: bits[n - 1] != bits[n + 3] for n in range(1, 5)},
    "flips:row:few": lambda row, column, bits: flips(bits[:4]) <= 1,
    "flips:row:many": lambda row, column, bits: flips(bits[:4]) >= 2,
    "flips:column:few": lambda row, column, bits: flips(bits[4:]) <= 1,
    "flips:column:many": lambda row, column, bits: flips(bits[4:]) >= 2,
}


def test_the_campaigns_own_clues_mean_what_they_say():
    assert list(MEANINGS) == list(CLUES)[54:]
    for name, means in MEANINGS.items():
        assert brute.cells(CLUES[name]) == {cell for cell in CELLS if means(*divmod(cell, 16), digits(cell))}
    assert [CLUES[name].cells.bit_count() for name in MEANINGS] == [120, 120, 100, 156, *[128] * 12]


def test_each_mission_has_something_new_and_says_so_truly():
    assert len({stage(number).new for number in STAGES}) == len(STAGES)
    assert (
        {*Dial}
        <= {each for number in STAGES for each in stage(number).new}
        <= set(TOPICS)
        == {*Family, *Twist, *Dial}
    )
    for number, seats in product(STAGES, TEAM_SIZES):
        rules, new = stage_rules(number, seats), stage(number).new
        assert (rules.cascades == 0) == (number == 1 or Twist.VACUUM in new)
        assert Twist.RESONANCE not in new or rules.cascades == (rules.cards + 1) // 2
        assert Dial.PAIRS not in new or 2 in rules.hand_sizes
        assert Dial.NONE_GIVEN not in new or not rules.given


@pytest.mark.parametrize("number", STAGES)
def test_deals_are_fair_every_bot_has_a_legal_move_and_the_record_holds_it_all(number):
    random = Random(number)
    for seats, team in product(TEAM_SIZES, Team):
        humans = random.choice([1, seats])
        record = stage_record(number, seats, random.randrange(STAGE_SEEDS), humans)
        deal, rules = record.deal, stage_rules(number, seats)
        bright = frozenset(
            cell
            for cell in CELLS
            if all(a in ("?", b) for a, b in zip(deal.given.pattern, digits(cell), strict=True))
        )
        clues = [brute.cells(deal.entanglement), *(brute.cells(clue) for hand in deal.hands for clue in hand)]
        assert bright.intersection(*clues) == {deal.code} and 8 - deal.given.pattern.count("?") == rules.given
        assert all(
            len(bright.intersection(*clues[:skip], *clues[skip + 1 :])) > 1 for skip in range(len(clues))
        )
        assert not rules.featured or any(clue in rules.featured for hand in deal.hands for clue in hand)
        assert is_stacked(record.deck) and (len(record.deck), record.deck.count(Card.CASCADE)) == (
            rules.cards,
            rules.cascades,
        )
        assert len(deal.head_start) == seats * (Twist.HEAD_START in rules.twists)
        played = played_by(team, record.mission, number)  # an illegal move would raise
        for moves in range(len(played.moves)):
            own = seat_view(played.after(moves), moves % seats)
            known = deduced_by(own)
            assert deal.code in members(known.possible) and (not known.proof or known.proof.cell == deal.code)
            assert set(members(known.possible)) <= bright
            hint = next_hint(Notebook(own.public, Assist.CROSS_OFF))
            assert hint_words(hint, own.public, NAMES)
        record = record._replace(moves=played.moves)
        assert decode_record(encode_record(record)) == record


def test_a_record_has_its_own_rule_set_and_names_its_faults():
    values = json.loads(encode_record(stage_record(3, 4)))
    assert values["format"] == 2 and "level" not in values and values["given"].count("?") == 6
    assert decode_record(json.dumps(values | {"campaign": 40}).encode()).deal == stage_record(3, 4).deal
    for change, fault in (
        ({"given": "0?1"}, "given: expected eight of"),
        ({"given": "????????"}, "must leave only the code"),
        ({"rules": {"catalogue": ["zone:core"]}}, "this mission's catalogue"),
        ({"rules": values["rules"] | {"twists": ["fog"]}}, r"rules.twists\[0\]"),
        ({"head_start": [{"seat": 4, "cell": "A1"}]}, r"head_start\[0\].seat"),
    ):
        with pytest.raises(BadFileError, match=fault):
            decode_record(json.dumps(values | change).encode())


def with_twist(twist, seats=5):
    number = next(each for each in STAGES if twist in stage(each).twists)
    missions = (stage_record(number, seats, seed).mission for seed in range(99))
    return next(each for each in missions if Card.CASCADE not in each.deck[:2])


def test_relay_exclusion_and_observer_forbid_what_they_say():
    relay = with_twist(Twist.RELAY)
    gated = relay.gate(valid_cells(relay)[0])
    assert public_view(gated).readers == [1, 4] and gated.ask(4).turn == 1
    with pytest.raises(IllegalMoveError, match="RELAY"):
        gated.ask(2)
    exclusion = with_twist(Twist.EXCLUSION)
    with pytest.raises(IllegalMoveError, match="EXCLUSION"):
        exclusion.gate(exclusion.deal.code).ask(2).gate(exclusion.deal.code)
    observer = with_twist(Twist.OBSERVER)
    assert observer.measure(0).measured == 0
    with pytest.raises(IllegalMoveError, match="OBSERVER"):
        observer.gate(observer.deal.code).ask(1).measure(0)


def test_the_observers_risk_counts_their_turns_alone():
    mission = with_twist(Twist.OBSERVER)
    view = public_view(mission)
    late = replace(view, deck_size=6)
    assert late.risk == 1 and replace(late, measurers=tuple(view.seats)).risk == 0


def described(text):
    code = parse_code(text)
    mission = puzzle(code) if isinstance(code, PuzzleCode) else code.mission((False,) * code.seats)
    deal = mission.deal
    hands = " | ".join(" ".join(clue.id for clue in hand) for hand in deal.hands)
    cards = "".join({Card.COHERENCE: ".", Card.CASCADE: "C", Card.NOISE: "N"}[card] for card in mission.deck)
    played = " ".join(
        cell_name(cell)
        for cell in (*(cell for _, cell in deal.head_start), *(move.cell for move in mission.moves))
    )
    return f"{cell_name(deal.code)} {deal.given.pattern} {cards} {tuple(deal.entanglement)} {hands} {played}"


def test_released_campaign_and_puzzle_codes_deal_what_they_always_did():
    golden = json.loads((DATA / "released" / "campaign-codes.json").read_bytes())
    assert {parse_code(text)[:2] for text in golden} >= set(product(STAGES, TEAM_SIZES))
    assert {parse_code(text).grade for text in golden if text[0] == "3"} == set(GRADES)
    assert {text: described(text) for text in golden} == golden
    assert parse_code(str(last := StageCode(40, 6, STAGE_SEEDS - 1))) == last


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_the_first_missions_open_quietly_and_show_their_cascade(game, seats):
    missions = game().app.missions
    for _ in range(12):
        first, second = (missions.begin(Plan(Campaign.at(number)), set_up(seats)) for number in (1, 2))
        for table in (first, second):
            table.advance_hand_off(to_the_end=True)
            table.send(Measure(0, 0, 0))
        assert first.reveal().deck[0] is not Card.NOISE and Card.CASCADE in second.reveal().deck[:2]
