"""Twelve phones on loopback, against the real loop at its real pace."""

import json
import time
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPConnection
from itertools import product
from multiprocessing import get_context
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Event
from random import Random
from statistics import median
from threading import Thread
from typing import Any

import pygame

from game.deduction.notebook import Assist
from game.phones.publisher import Publisher
from game.play.commands import ApplyGate, AskReader
from game.rules.deck import Card
from game.rules.matrix import Cell, CellSet, members
from game.scenes.board.scene import Board
from game.shell.loop import Loop
from game.shell.phone_link import Endpoint
from game.storage.assets import ASSETS
from game.ui.names import players
from game.ui.window import Window
from tests.driver import Game, Keyboard
from tests.phones.handset import LOOPBACK, Handset, seated
from tests.phones.test_server import ZIPPED, fetch
from tests.samples import NAMES, long_mission, record_of, stage_record

from .measuring import FOLDERS, FULL_HD, in_a_new_process, milliseconds, p99, show
from .memory import Glancing, resident_megabytes

TAPS = 100
RESTING_SECONDS = 20


def _phone(place: str, token: str, plays: bool, taps: "Queue[float]", fiddling: Event) -> None:
    """Polls like the page. It moves when it may, and otherwise makes or drops a theory every other second."""
    headers = {"Authorization": f"Bearer {token}", "Origin": f"http://{place}"}
    latest: dict[str, Any] = {}

    def send(**values: object) -> None:
        fetch(place, "/order", json.dumps({"id": str(time.time()), "deal": 1} | values).encode(), token)

    def fiddle() -> None:
        random = Random(token)
        while True:
            time.sleep(4 * random.random())
            if fiddling.is_set() and latest:
                seat = (latest["own"]["seat"] + 1) % 6
                send(verb="theory", seat=seat, clue="spin:1:0", on=random.random() < 0.5)

    Thread(target=fiddle, daemon=True).start()
    connection, seen, done = HTTPConnection(place), "", None
    while True:
        connection.request("GET", f"/view?seen={seen}", headers=headers)
        if body := (response := connection.getresponse()).read():
            seen = response.headers["ETag"].strip('"')
            latest.update(json.loads(body)["mission"])
            may, step = latest["may"], (latest["turn"], latest["pending"])
            if plays and may and step != done and fiddling.is_set():
                done = step
                time.sleep(0.2 + Random(latest["turn"]).random() / 60)
                taps.put(time.monotonic())
                if may["readers"]:
                    send(verb="ask", turn=latest["turn"], seat=min(map(int, may["readers"])))
                else:
                    cell = _pick(int(latest["own"]["valid"], 16), latest["turn"])
                    send(verb="gate", turn=latest["turn"], cell=cell)


def _pick(valid: CellSet, turn: int) -> Cell:
    return Random(turn).choice(list(members(valid)))


def _crowd(place: str, tokens: list[str], taps: "Queue[float]", fiddling: Event) -> None:
    for number, token in enumerate(tokens):
        Thread(target=_phone, args=(place, token, number < 6, taps, fiddling)).start()


def _flood(place: str) -> None:
    def pester() -> None:
        while True:
            with suppress(OSError):
                fetch(place, "/")

    for _ in range(16):
        Thread(target=pester).start()


class Paced(Game):
    def __init__(self, phones: Endpoint | None) -> None:
        deck = ((Card.COHERENCE,) * 5 + (Card.CASCADE,)) * 12
        mission = replace(long_mission(6, 0), deck=(Card.NOISE, *deck) * 3)
        super().__init__(
            next(FOLDERS),
            record_of(mission, assist=Assist.FULL),
            FULL_HD,
            phones=phones,
            fullscreen=False,
            animation_speed=200,
        )
        self.loop, self.seconds = Loop(self.app, Window(self.room.settings, FULL_HD)), 0.0
        self.loop.window.real.size = FULL_HD

    def frame(self) -> tuple[float, float]:
        spent = milliseconds(self.loop.poll, self.seconds)
        drawn = time.monotonic()
        self.seconds = self.loop.wait()
        return spent, drawn

    def move_by_itself(self) -> None:
        view = self.table.view
        if view.pending is None:
            self.table.send(
                ApplyGate(view.active, view.turn, _pick(self.table.peek(view.active).valid_cells, view.turn))
            )
        else:
            self.table.send(AskReader(view.active, view.turn, view.teammates[0]))


def evening(with_phones: bool) -> tuple[float, float, float, float]:
    game, spawn = Paced(LOOPBACK if with_phones else None), get_context("spawn")
    taps, fiddling, others = spawn.Queue(), spawn.Event(), []
    fiddling.set()
    if with_phones:
        handsets = seated(game, *NAMES)
        for seat, chair in enumerate(game.roster.chairs):
            handsets.append(Handset(game, f"Partner {seat}"))
            partner = game.roster.guests[-1]
            game.roster.ask_for(partner, chair, sharing=True)
            game.roster.answer(partner, partner.request, agreed=True)
        others.append(
            spawn.Process(
                target=_crowd,
                args=(game.room.phones.listener.place, [each.token for each in handsets], taps, fiddling),
            )
        )
    for _ in range(240):
        game.frame()
    for each in others:
        each.start()
    frames: list[float] = []
    delays: list[float] = []
    board, waited = game.room.stack.base, 0
    while len(delays) < TAPS:
        ready = board.playback.caught_up and game.at(Board)
        waited = waited + 1 if ready else 0
        if not with_phones and waited > 16:
            taps.put(time.monotonic())
            game.move_by_itself()
            pygame.event.post(pygame.Event(pygame.USEREVENT))  # wakes the loop, as a press would
        begun = board.playback.begun
        spent, drawn = game.frame()
        frames.append(spent)
        if ready and board.playback.begun > begun:
            delays.append((drawn - taps.get()) * 1000)
            waited = 0
    fiddling.clear()
    for _ in range(360):
        game.frame()
    before, end = time.process_time(), time.monotonic() + RESTING_SECONDS
    while time.monotonic() < end:
        game.frame()
    cpu, flooded = (time.process_time() - before) / RESTING_SECONDS, 0.0
    if with_phones:
        others.append(spawn.Process(target=_flood, args=(game.room.phones.listener.place,)))
        others[-1].start()
        game.move_by_itself()
        flooded = max(game.frame()[0] for _ in range(600))
    for each in others:
        each.kill()
    return p99(delays), p99(frames), cpu, flooded


def long_night() -> None:
    game = Glancing(None, FULL_HD, phones=LOOPBACK)
    keys, place = Keyboard(game), game.room.phones.listener.place
    keys.choose("play")
    handsets = [Handset(game, name) for name in NAMES] + [Handset(game, str(each), True) for each in range(6)]
    keys.choose("start")
    for mission in range(1, 101):
        keys.hand_off()
        for _ in range(2):
            keys.turn()
        for handset in handsets[:10]:
            connection = HTTPConnection(place)
            tag = fetch(place, "/view", token=handset.token).headers["ETag"].strip('"')
            connection.request(
                "GET", f"/view?seen={tag}", headers={"Authorization": f"Bearer {handset.token}"}
            )
            connection.close()  # in mid-poll, as a phone that goes to sleep does
        keys.measure(0)
        game.ticks(500)
        if mission in (10, 50, 100):
            show(
                f"Memory after {mission} missions, {10 * mission} reconnections",
                f"{resident_megabytes():.0f} MB",
                "level, 200 MB",
            )
        keys.choose("again")
    files = [path for path in (ASSETS / "phone").iterdir() if path.name != "index.html"]
    paths = ["/", "/logo.svg", "/icon.svg", "/words", "/view", *(f"/{path.name}" for path in files)]
    keys.hand_off()
    weight = sum(
        len((each := fetch(place, path, token=handsets[0].token, **ZIPPED)).body) + len(str(each.headers))
        for path in paths
    )
    show("Bytes to open the page in a mission", f"{weight / 1000:.0f} KB", "200 KB")


def snapshots() -> None:
    """The largest catalogue, with two clues a seat and theories about every teammate."""
    record, random = stage_record(33, 6), Random(0)
    game = Game(next(FOLDERS), record, FULL_HD, phones=LOOPBACK)
    handsets, hub = seated(game, *NAMES), game.room.phones
    publisher, spent = Publisher(hub, players), []
    for _ in range(8):
        for handset, seat in product(handsets, range(6)):
            handset.send("theory", seat=seat, clue=random.choice(record.deal.rules.catalogue).id, on=True)
        mover = handsets[game.table.view.active]
        mover.send("gate", cell=_pick(int(mover.own["valid"], 16), game.table.view.turn))
        mover.send("ask", seat=game.table.view.teammates[0])
        game.settle()
        spent += [milliseconds(publisher.step) for _ in range(7)][:6]
    size = max(len(each.body) for each in hub.mailbox.snapshots.values())
    show("One seat's snapshot in mission 33", f"{median(spent):.1f} ms, {size / 1000:.0f} KB", "5 ms")


def phones() -> None:
    (_, frame, cpu, _), (delay, our_frame, our_cpu, flooded) = (
        in_a_new_process(evening, each) for each in (False, True)
    )
    show(f"Tap to first frame, 99th percentile of {TAPS}", f"{delay:.0f} ms", "35 ms")
    show(
        "Frame time, 99th percentile",
        f"{our_frame:.1f} ms = {our_frame / frame:.2f} x {frame:.1f} ms",
        "1.5 x",
    )
    show("CPU over a resting board", f"{our_cpu:.1%} = {our_cpu / cpu:.2f} x {cpu:.1%}", "1.5 x")
    show("Slowest frame under a flood from 16 threads", f"{flooded:.1f} ms", "33 ms")
    in_a_new_process(snapshots)
    in_a_new_process(long_night)
