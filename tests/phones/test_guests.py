import json
from dataclasses import replace

import pytest

from game.deduction.hands import candidates
from game.deduction.notebook import Assist
from game.phones import listener
from game.phones.join_key import MOST_WRONG_CODES
from game.phones.mailbox import Mailbox
from game.play.cast import characters_of
from game.rules.clues import hand_cells
from game.rules.codes import parse_code
from game.rules.matrix import members
from game.rules.rule_sets import Level
from game.rules.views import public_view
from game.scenes.board.playback import Phase
from game.scenes.board.scene import Board
from game.scenes.ending.end import End
from game.scenes.parts.dialog import Dialog
from game.scenes.parts.go import Go
from game.scenes.secrets.curtain import Curtain
from game.storage.record import load_record
from game.ui import theme

from ..driver import Keyboard
from ..samples import NAMES, example, long_mission, record_of, valid_cells
from .handset import LOOPBACK, Handset, seated


def setting_up(game, *names):
    game = game(phones=LOOPBACK)
    Keyboard(game).choose("play")
    return game, [Handset(game, name) for name in names]


def playing(game, *names, mission=None, **extras):
    mission = mission or long_mission(4, 4, Level.GROUND)
    game = game(record_of(mission, **extras), phones=LOOPBACK)
    return game, mission, seated(game, *names)


def names_at(game):
    return [seat.name for seat in game.roster.seats]


def test_guests_take_nameless_seats_then_new_ones_and_then_wait(game):
    game, phones = setting_up(game, *NAMES, "Late")
    assert names_at(game) == list(NAMES) and "Phone" in game.words()
    assert phones[-1].page["seat"] is None and "Every seat is taken" in phones[-1].page["note"]
    Keyboard(game).choose("remove 1")
    assert names_at(game) == [*NAMES[:1], *NAMES[2:], "Late"]
    assert "watching" in phones[1].page["note"] and phones[-1].page["seat"]["name"] == "Late"


def test_a_phone_follows_its_seat_through_the_set_up_and_into_the_next_mission(game):
    game, phones = setting_up(game, "Mira", "Theo", "Zoë", "Kwame")
    keys = Keyboard(game)
    for key in ("face 0", "sky", "done", "up 2", "name 0"):
        keys.choose(key)
    game.type("Miranda")
    game.key("return")
    keys.choose("start")
    assert phones[0].page["mission"] is None
    names = ["Miranda", "Theo", "Zoë", "Kwame"]
    for late in ("Ines", "Jun"):
        keys.hand_off()
        assert "look-away" not in game.sounds
        for phone, name in zip(phones, names, strict=True):
            seat = names_at(game).index(name)
            assert phone.own["valid"] == f"{game.table.peek(seat).valid_cells:x}"
        phones.append(Handset(game, late))
        names.append(late)
        game.pause()
        keys.measure(0)
        game.ticks(600)
        keys.choose("again")
        assert sorted(names_at(game)) == sorted(names)


def test_a_mixed_table_draws_curtains_only_for_those_without_phones(game):
    game, _ = setting_up(game, "Mira", "Theo")
    keys = Keyboard(game)
    for key in ("kind 3", "start", "deal"):
        game.pause()
        keys.choose(key)
    keys.hand_off()
    assert game.sounds.count("look-away") == game.sounds.count("look-back") == 1
    assert "Mira: play on your phone" in game.words()


def test_a_lone_players_clue_leaves_the_laptop_when_it_is_on_a_phone(game):
    game = game(record_of(long_mission(4, 4, bots=True)), phones=LOOPBACK)
    assert "Your clue" in game.words()
    seated(game, "Mira")
    assert "Your clue" not in game.words()


def test_a_seat_with_a_clue_needs_a_yes_and_the_old_phone_is_signed_out(game):
    game, _, (first,) = playing(game, "Mira")
    second = Handset(game, "mira")
    assert second.page["naming"] and "called mira already" in second.page["note"] and game.at(Board)
    second.send("return")
    assert second.own is None and game.at(Dialog) and "signed out" in game.words()
    game.key("escape")
    assert second.own is None and first.own
    second.send("return")
    game.ticks(1)
    Keyboard(game).agree()
    assert second.own["seat"] == 0 and not first.mailbox.knows(first.digest)
    second.send("highlight", on=False)
    assert not load_record(game.folder / "current.json").handed_over


def test_three_refusals_end_the_questions(game):
    game, _, _ = playing(game)
    pest = Handset(game, "Pest")
    for _ in range(3):
        assert pest.send("take", seat=1) == "" and game.at(Dialog)
        game.key("escape")
    assert pest.send("take", seat=1) and "pause menu" in pest.page["note"] and game.at(Board)


def test_a_name_typed_at_the_set_up_opens_no_clue_of_a_saved_mission(game):
    saved = game(example("in-play"))
    Keyboard(saved).turn()
    game = game(folder=saved.folder, phones=LOOPBACK)
    keys = Keyboard(game)
    keys.choose("play")
    spy = Handset(game, "Theo")
    game.key("escape")
    keys.choose("continue")
    assert spy.own is None and game.at(Dialog)


def test_partners_share_a_seat_and_the_record_says_who_played(game):
    game, mission, (mira,) = playing(game, "Mira")
    ann = Handset(game, "Ann")
    ann.send("share", seat=0)
    Keyboard(game).agree()
    assert ann.own == mira.own
    assert ann.send("gate", cell=valid_cells(mission)[0]) == mira.send("ask", seat=1) == ""
    saved = json.loads((game.folder / "current.json").read_bytes())
    assert saved["format"] == 2 and saved["moves"][-1]["by"] == "Ann" and "by" not in saved["moves"][0]


def test_the_25th_phone_is_refused_until_one_leaves(game):
    game, phones = setting_up(game, *map(str, range(25)))
    assert all(phone.token for phone in phones[:24]) and "24 phones" in phones[24].welcome["said"]
    for phone in phones[20:24]:
        phone.send("watch")
    for key in ("phones", "watchers"):
        Keyboard(game).choose(key)
    assert all(phone.signed_in for phone in phones[:24])
    Keyboard(game).agree()
    assert [phone.signed_in for phone in phones[:24]] == [True] * 20 + [False] * 4 and Handset(
        game, "25"
    ).token


def test_the_typed_code_has_few_tries_and_the_key_still_works(game):
    game, _ = setting_up(game)
    door = game.room.phones.key
    assert not Handset(game, "A", key="wrong").token and not Handset(game, "A", key="").token
    assert Handset(game, "B", code=f" {door.code.lower()}").token
    for _ in range(MOST_WRONG_CODES):
        assert "not the code" in Handset(game, "C", code="é").welcome["said"]
    assert "Too many" in Handset(game, "C", code=door.code).welcome["said"] and Handset(game, "D").token
    for key in ("phones", "code"):
        Keyboard(game).choose(key)
    assert Handset(game, "C", code=door.code).token


def test_a_doubled_join_makes_one_guest_and_its_id_alone_gets_no_token(game):
    game, _ = setting_up(game)
    key = game.room.phones.key.secret
    assert Handset(game, "A", id="j", key=key).token == Handset(game, "A", id="j", key=key).token
    assert len(game.roster.guests) == 1 and not Handset(game, "A", id="j").token


def test_a_doubled_or_late_tap_acts_once_or_not_at_all(game):
    game, mission, (mira,) = playing(game, "Mira")
    cell, deal = valid_cells(mission)[0], game.room.roster.deals
    assert mira.send("gate", cell=cell, deal=deal + 1) and mira.send("gate", cell=cell, turn=0)
    assert mira.send("gate", cell=cell, id="same") == mira.send("gate", cell=cell, id="same") == ""
    assert mira.send("gate", cell=cell) and mira.send("ask", seat=2) == "" and mira.send("ask", seat=1)
    assert load_record(game.folder / "current.json").moves == mission.gate(cell).ask(2).moves


def test_no_order_moves_or_reveals_for_another_seat(game):
    game, mission, (theo,) = playing(game, "Theo")
    watcher, before = Handset(game, "Ann", watching=True), game.table.view
    for phone in (theo, watcher):
        for verb in ("gate", "ask", "measure"):
            for seat in range(6):
                assert phone.send(verb, seat=seat, cell=mission.deal.code)
    assert theo.send("take", seat=0) and theo.send("share", seat=0) and watcher.send("highlight", on=False)
    assert game.table.view == before and game.at(Board)
    assert theo.own["seat"] == 1 and watcher.own is None and not watcher.page["mission"]["may"]


def test_a_phone_is_never_ahead_of_the_laptop(game):
    game, mission, (mira, theo) = playing(game, "Mira", "Theo")
    cell = next(each for each in valid_cells(mission) if not game.table.view.tokens_on(each))
    mira.send("gate", cell=cell)
    mira.send("ask", seat=1)

    def answered():
        seat = json.loads(theo.mailbox.snapshots[theo.digest].body)["mission"]["seats"][1]
        return cell in members(int(seat["circles"], 16) | int(seat["squares"], 16))

    game.until(answered)
    assert game.top.playback.phase is Phase.HOLD
    assert theo.send("measure", cell=mission.deal.code, turn=5)
    game.settle()
    theo.send("measure", cell=mission.deal.code)
    game.until(lambda: b'"ending":{' in theo.mailbox.snapshots[theo.digest].body)
    assert game.at(End)


def twin_of(mission, seat):
    """Another hand for that seat, another code and another end to the deck, behind the same public facts."""
    hands = list(mission.deal.hands)
    hands[seat] = next(
        hand for hand in candidates(public_view(mission), seat).hands if set(hand) != set(hands[seat])
    )
    deal = mission.deal._replace(hands=tuple(hands), code=mission.deal.code ^ 255)
    return replace(mission, deal=deal, deck=mission.deck[:16] + mission.deck[:15:-1])


@pytest.mark.parametrize("assist", Assist)
def test_twin_missions_send_the_same_bytes_at_the_same_ticks_whatever_another_does_in_private(game, assist):
    first = long_mission(4, 5, Level.EXCITED)
    twins, logs = (first, twin_of(first, 1)), []
    both = hand_cells(twins[0].deal.hands[1]) & hand_cells(twins[1].deal.hands[1])
    for mission in twins:
        table, _, (mira, theo) = playing(game, "Mira", "Theo", mission=mission, assist=assist)
        watcher, log = Handset(table, "Ann", watching=True), []
        names, post = {mira.digest: "seat", watcher.digest: "watcher"}, mira.mailbox

        def publish(digest, *page, log=log, names=names, post=post, table=table):
            before = post.snapshots.get(digest)
            Mailbox.publish(post, digest, *page)
            if digest in names and post.snapshots[digest] != before:
                log.append((table.room.stack.base.age, names[digest], post.snapshots[digest]))

        post.publish = publish
        refused = next(members(~hand_cells(mission.deal.hands[1]) & (2**256 - 1)))
        private = [
            ("highlight", {"on": False}),
            ("gate", {"cell": refused}),
            ("theory", {"seat": 0, "clue": mission.deal.hands[0][0].id, "on": True}),
            ("switch", {"seat": 0, "clue": mission.deal.hands[0][0].id, "on": False}),
            ("cross", {"seat": 2, "clue": "spin:1:0", "on": True}),
            ("mark", {"cell": 7, "mark": "star"}),
            ("undo", {}),
            ("redo", {}),
        ]
        for step in range(3):
            for verb, values in private:
                theo.send(verb, **values) if mission is first else table.ticks(1)
                log.append((hash(table.pixels()), tuple(table.sounds)))
            if step == 0:
                assert theo.send("gate", cell=next(members(both))) == ""
            elif step == 1:
                assert theo.send("ask", seat=0) == ""
        table.settle()
        logs.append(log)
    assert logs[0] == logs[1] and len(logs[0]) > 18


def test_theories_marks_and_seats_outlive_a_restart_and_no_token_is_stored(game):
    first, mission, (mira,) = playing(game, "Mira", assist=Assist.PENCIL)
    watcher = Handset(first, "Ann", watching=True)
    for phone in (mira, watcher):
        phone.send("theory", seat=1, clue=mission.deal.hands[1][0].id, on=True)
        phone.send("cross", seat=3, clue="spin:1:0", on=True)
        phone.send("mark", cell=3, mark="star")
    mira.send("put-up", seat=2, clue=mission.deal.hands[2][0].id, on=True)
    pages = [mira.page, watcher.page]
    for page in pages:
        assert all(seat["slots"][0]["clue"] for seat in page["mission"]["seats"][1:3])
        page["mission"]["marks"]["may_undo"] = False  # the steps are not saved
    first.app.phone_link.close()
    assert not any(
        mira.token.encode() in path.read_bytes() for path in first.folder.rglob("*") if path.is_file()
    )
    again = game(folder=first.folder, phones=LOOPBACK)
    Keyboard(again).choose("continue")
    mira.reconnect(again)
    watcher.reconnect(again)
    assert [mira.page, watcher.page] == pages
    assert again.room.phones.listener.port == first.room.phones.listener.port


def test_last_weeks_phones_cost_nobody_their_curtain(game):
    first, _ = setting_up(game, "Mira", "Theo")
    first.key("escape")
    first.app.phone_link.close()
    again = game(folder=first.folder, phones=LOOPBACK)
    for key in ("play", "start", "deal"):
        again.pause()
        Keyboard(again).choose(key)
    assert again.at(Curtain) and "Mira only" in again.words()


def test_a_clean_quit_listens_again_only_for_its_own_mission(game):
    first = game(example("in-play"))
    first.key("escape")
    for key in ("seats", "on", "done", "resume"):
        Keyboard(first).choose(key)
    seated(first, "Mira")[0].send("highlight", on=False)
    first.app.phone_link.close()
    again = game(folder=first.folder)
    assert not again.room.phones.listener.is_open
    Keyboard(again).choose("continue")
    assert again.room.phones.listener.is_open


def test_network_trouble_gets_a_plain_message_and_play_goes_on(game, monkeypatch):
    first, _, _ = playing(game)
    second = game(example("in-play"), phones=LOOPBACK._replace(port=first.room.phones.listener.port))
    second.ticks(1)
    assert "Another program is using port" in second.words()
    second.room.phones.listener.addresses = list
    second.key("escape", "escape")
    for key in ("seats", "on"):
        Keyboard(second).choose(key)
    assert "on no network" in second.words()
    monkeypatch.setattr(listener, "is_own", lambda address: False)
    first.ticks(theme.PHONES_CHECK)
    assert "lost its address" in first.words()
    first.key("escape")
    first.pause()
    Keyboard(first).turn()
    assert first.table.view.turn == 5


def rejoined_as(game, name):
    """Leaves for the title, joins at another set-up, and continues the saved mission."""
    game.key("escape")
    for key in ("leave", "play"):
        Keyboard(game).choose(key)
    phone = Handset(game, name)
    game.key("escape")
    Keyboard(game).choose("continue")
    return phone


def test_a_clue_that_was_dealt_in_the_hand_off_needs_a_yes(game):
    game, (phone,) = setting_up(game, "Mira")
    phone.send("laptop")
    for key in ("return", "return", "p", "escape"):
        game.pause()
        game.key(key)
    assert rejoined_as(game, "Mira").own is None and game.at(Dialog)


def test_a_briefing_of_the_same_deal_clears_no_phone_for_the_saved_mission(game):
    first, (phone,) = setting_up(game, "Sky")
    phone.send("laptop")
    Keyboard(first).choose("start")
    Keyboard(first).hand_off()
    first.app.phone_link.close()
    code = parse_code(load_record(first.folder / "current.json").mission_code)
    second = game(code, first.folder, phones=LOOPBACK)
    spy = Handset(second, "Sky")
    Keyboard(second).choose("start")
    Keyboard(second).agree()
    second.pause()
    second.app.router.go(Go.CONTINUE)
    assert spy.own is None and second.at(Dialog)


def test_a_refused_name_does_not_get_that_players_next_clue(game):
    game, _, _ = playing(game)
    spy = Handset(game, "Theo")
    game.key("escape")
    game.pause()
    Keyboard(game).measure(0)
    game.ticks(600)
    Keyboard(game).choose("again")
    assert spy.page["seat"] is None and spy.page["naming"] and len(game.table.seats) == 4


def test_sharing_a_phones_seat_needs_a_yes_at_the_set_up_too(game):
    game, _ = setting_up(game, "Mira")
    ann = Handset(game, "Ann", watching=True)
    ann.send("share", seat=0)
    assert ann.page["seat"] is None and game.at(Dialog)


def test_a_lone_phone_player_never_waits_for_the_laptop_and_keeps_their_secret_without_the_phone(game):
    mission = long_mission(4, 4, bots=True)
    first, _, (mira,) = playing(game, "Mira", mission=mission)
    mira.send("gate", cell=valid_cells(mission)[0])
    mira.send("ask", seat=1)
    assert first.table.view.turn == 8
    mira.send("watch")
    assert first.top.own is None and game(load_record(first.folder / "current.json")).top.own is None


def test_pause_pauses_the_phones(game):
    game, _, (mira,) = playing(game, "Mira")
    game.key("escape")
    game.ticks(1)
    assert mira.send("measure", cell=0) and not game.table.view.over and not mira.page["mission"]["may"]


def test_half_an_emoji_is_only_a_wrong_code(game):
    game, _ = setting_up(game)
    assert Handset(game, "Ann", code="AB\ud83d").welcome["said"] == "That is not the code on the laptop."


def test_a_lone_player_on_a_phone_is_not_offered_the_bots_choices(game):
    game, _ = setting_up(game)
    game.roster.set_people(1)
    assert "Whom the bots ask" in game.words()
    Handset(game, "Ann")
    game.pause()
    assert "Whom the bots ask" not in game.words()


def test_the_board_under_a_question_is_drawn_again_when_a_phone_moves(game):
    game, mission, phones = playing(game, *NAMES[:4])
    game.key("m")
    game.pause()
    game.picture()
    assert phones[mission.active].send("gate", cell=valid_cells(mission)[0]) == ""
    game.app.draw(game.surface)
    assert game.top.overlay
    game.check_picture()


def test_once_clues_are_dealt_no_face_at_the_table_is_free_to_pick(game):
    game, *_ = playing(game, *NAMES[:4])
    mine, *others = characters_of(game.roster.seats)
    spoken_for = game.roster.spoken_for(game.roster.chairs[0])
    assert mine not in spoken_for and list(spoken_for) == others


def test_a_lone_players_safe_turns_are_not_called_a_watchers(game):
    game, _, (mira,) = playing(game, "Mira", mission=long_mission(4, 0, bots=True))
    watcher = Handset(game, "Dee", watching=True)
    assert mira.page["mission"]["status"].endswith("safe turns for you")
    assert watcher.page["mission"]["status"].endswith("safe turns for humans")
