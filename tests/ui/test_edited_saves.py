"""A save with any one number made enormous is called damaged, or else can be shown and played."""

import json
from functools import partial

import pygame
import pytest

from racegame.modes.free_play.save import save_in
from racegame.modes.host.save import host_in
from racegame.modes.party.save import party_in
from racegame.modes.season.save import season_in
from racegame.storage.store import Damaged
from tests.modes.free_play.test_crashes import leaves
from tests.paths import SAMPLES

ENORMOUS = 10**400
STORES = {
    "save-v1-records.json": save_in,
    "save-v1-full-card.json": save_in,
    "party-v1.json": party_in,
    "party-v2.json": party_in,
    "host-v1.json": host_in,
    "season-v1.json": season_in,
}


def edits(sample):
    """Yields where each number is, and the file's text with that one changed."""
    text = (SAMPLES / sample).read_text("utf-8")
    for path in leaves(json.loads(text)):
        part = whole = json.loads(text)
        for key in path[:-1]:
            part = part[key]
        if type(part[path[-1]]) is int and path != ("version",):
            part[path[-1]] = ENORMOUS
            yield path, json.dumps(whole)


def loads(store, text):
    store.path.parent.mkdir(exist_ok=True)
    store.spare.unlink(missing_ok=True)
    store.path.write_text(text)
    try:
        store.read()
    except Damaged:
        return False
    return True


def may_be_enormous(path):
    """Money has no ceiling, and a last bet is only looked up on the next board."""
    is_highest_purse = path[:2] == ("records", "purse") and path[-1] == 3
    return str(path[-1]).endswith("cents") or is_highest_purse or path[0] == "last_bets"


@pytest.mark.parametrize("sample", STORES)
def test_only_money_can_be_enormous(home, sample):
    edited = list(edits(sample))
    accepted = [path for path, text in edited if loads(STORES[sample](home), text)]
    assert len(edited) > 10
    assert [path for path in accepted if not may_be_enormous(path)] == []


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["save-v1-records.json", "save-v1-full-card.json", "party-v1.json"])
def test_enormous_money_is_shown(launch, home, tmp_path, sample):
    shown = 0
    for path, text in edits(sample):
        if loads(STORES[sample](tmp_path), text):
            player = launch(meanwhile=partial(loads, STORES[sample](home), text))
            if sample.startswith("party") and player.screen == "BettingScene":
                player.clicks("Race Night", "Party")
            if any(control.id == "skip" for control in player.scene.controls()):
                player.press(pygame.K_f, pygame.K_RETURN)
            if player.screen == "BettingScene":
                player.click("Records")
            assert player.words(), path
            shown += 1
    assert shown
