"""A visit is cut off, or the disk fails, at each file operation in turn."""

import contextlib
import errno
import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from racegame.errors import NotAllowed
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import HOUSE_LIMIT, Save, save_in
from racegame.storage.store import LARGEST_BYTES, Damaged, InMemory
from tests.paths import SAMPLES

HORSES = "horse-race"


class Killed(BaseException):
    """Stands for the process being killed, which no handler of ordinary errors can catch."""


class Disk:
    """Raises `fault` at the operation of that number. A write that fails has written half."""

    def __init__(self, patch, doomed, fault):
        self.operations = []
        self._doomed = doomed
        self._fault = fault
        real_open = Path.open
        patch.setattr(Path, "open", lambda path, mode: self._file(real_open, path, mode))
        patch.setattr(os, "fsync", lambda _: self._count("fsync"))
        for owner, name in ((Path, "mkdir"), (Path, "replace"), (Path, "rename"), (os, "open")):
            patch.setattr(owner, name, self._counted(name, getattr(owner, name)))

    def _count(self, name):
        self.operations.append(name)
        if len(self.operations) == self._doomed:
            raise self._fault

    def _counted(self, name, real):
        return lambda *given, **named: (self._count(name), real(*given, **named))[1]

    def _file(self, real_open, path, mode):
        if mode == "rb":
            return real_open(path, mode)
        self._count("create")
        file = real_open(path, mode)
        write = file.write
        file.write = lambda data: (write(data[:100]), self._count("write"), write(data[100:]))
        return file


def moves(play):
    slip = play.slip(HORSES)
    for lane in range(1, 7):
        slip.back([slip.board.offer("show", (lane,))], 1000)
    yield play.start(HORSES)
    play.round.run_to(2)
    yield play.bet_in_running(2, "place", 3, 500)
    yield play.cash_out(2, [0])
    yield play.settle()


def standing(play):
    """What the player has, and what it comes to when any open round is paid."""
    now = play.purse_cents, play.save.rounds_played, play.round and len(play.round.commands)
    play.store = InMemory(play.save)
    code = play.settle().code if play.round else [past.code for past in play.save.records.recent]
    return now, code, play.purse_cents, play.save.rounds_played


def new_game(folder):
    shutil.rmtree(folder, ignore_errors=True)
    save_in(folder).write(Save(full_card=True))
    return FreePlay(save_in(folder), 3)


@pytest.fixture
def stages(home, monkeypatch):
    """How things stand before each move of an undisturbed visit, and after the last."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    made = itertools.chain([None], moves(new_game(home)))
    return [standing(FreePlay(save_in(home))) for _ in made]


def test_cut_off_anywhere_it_reopens_just_before_or_after_that_move(home, monkeypatch, stages):
    assert stages[-2][2:] == stages[-1][2:] and stages[-2][1] == stages[-1][1][0]
    for doomed in itertools.count(1):
        play = new_game(home)
        done = 0
        with monkeypatch.context() as patch, contextlib.suppress(Killed):
            disk = Disk(patch, doomed, Killed())
            for _ in moves(play):
                done += 1
        reopened = FreePlay(save_in(home))
        assert reopened.store.notice is None
        assert standing(reopened) in stages[done : done + 2], disk.operations
        if len(disk.operations) < doomed:
            break
    assert doomed > 40 and {"mkdir", "create", "write", "fsync", "replace"} <= set(disk.operations)


def test_a_full_disk_anywhere_is_told_and_costs_nothing(home, monkeypatch, stages):
    for doomed in itertools.count(1):
        play = new_game(home)
        with monkeypatch.context() as patch:
            disk = Disk(patch, doomed, OSError(errno.ENOSPC, "No space left on device"))
            troubles = [play.store.failure for _ in moves(play) if play.store.failure]
        if len(disk.operations) < doomed:
            break
        assert troubles == ["No space left on device"]
        play.store.retry()
        assert standing(FreePlay(save_in(home))) == stages[-1]
    assert doomed > 40


def test_cut_off_while_it_mends_a_damaged_save_it_loses_neither_file(home, monkeypatch):
    for doomed in itertools.count(1):
        shutil.rmtree(home, ignore_errors=True)
        save_in(home).write(Save(purse_cents=4321))
        (home / "save.json").write_text("cut sh")
        with monkeypatch.context() as patch, contextlib.suppress(Killed):
            disk = Disk(patch, doomed, Killed())
            save_in(home).open()
        assert save_in(home).open().purse_cents == 4321
        assert (home / "save.damaged-1.json").read_text() == "cut sh"
        if len(disk.operations) < doomed:
            break
    assert disk.operations[0] == "rename"


def leaves(value, path=()):
    """Of a list, only its first and last items."""
    if path:
        yield path
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else {0, len(value) - 1}:
            yield from leaves(value[key], (*path, key))


def test_a_save_with_any_one_value_changed_is_damaged_or_can_be_played(home):
    text = (SAMPLES / "save-v1-records.json").read_text("utf-8")
    refused = 0
    opened = 0
    home.mkdir()
    for path in leaves(json.loads(text)):
        for wrong in (-1, 0, 10**400, "", "exacta", []) if path != ("version",) else ():
            part = whole = json.loads(text)
            for key in path[:-1]:
                part = part[key]
            part[path[-1]] = wrong
            (home / "save.json").write_text(json.dumps(whole))
            store = save_in(home)
            try:
                record = store.read()
            except Damaged:
                refused += 1
                continue
            play = FreePlay(InMemory(record))
            opened = opened + 1
            play.settle()
            assert play.purse_cents >= 0 and play.slip(HORSES).board.offers, path
    assert refused > opened > 50


def test_the_largest_purse_fits_the_save_and_the_house_takes_no_bet_past_it(home):
    save_in(home).write(Save(purse_cents=HOUSE_LIMIT // 10**9, full_card=True))
    play = FreePlay(save_in(home), 3)
    slip = play.slip(HORSES)
    for offer in slip.board.offers:
        slip.back([offer], play.purse_cents // 500)
    play.start(HORSES)
    play.cash_out(0, range(len(play.round.tickets)))
    assert save_in(home).read() == play.save
    assert (home / "save.json").stat().st_size < LARGEST_BYTES / 4
    save_in(home).write(Save(purse_cents=HOUSE_LIMIT // 2))
    play = FreePlay(save_in(home), 3)
    play.slip(HORSES).back(play.slip(HORSES).board.offers[:1], play.purse_cents)
    with pytest.raises(NotAllowed, match="broken the bank"):
        play.start(HORSES)
    assert (play.round, play.purse_cents) == (None, HOUSE_LIMIT // 2)
