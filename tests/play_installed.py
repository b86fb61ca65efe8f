"""Plays a round of each game with whichever Racegame is installed. CI runs it against the wheel."""

import tempfile
from importlib.util import find_spec
from pathlib import Path

from driver import Player

import racegame
from racegame import printing
from racegame.games.registry import GAMES
from racegame.modes.host.save import HostSave
from racegame.phones import site

assert "site-packages" in racegame.__file__, "this is the checkout, not an installed copy"
assert not find_spec("racegame.bake") and not find_spec("racegame.bundle"), "the wheel holds a tool"
assert b"How to bet" in printing.programme_html(printing.Night(HostSave())), "a template is not in the wheel"
assert site.file_at("/main.js", portraits={}.get), "the phones' page is not in the wheel"
with tempfile.TemporaryDirectory() as folder:
    player = Player(Path(folder), seed=1)
    for tab, bet in (("Horse Race", "Horse 1"), ("Dice Duel", "Your dice"), ("Tortoise & Hare", "Hare")):
        player.click(tab)
        player.click(bet)
        player.click(player.scene.focus)
        player.watch()
        assert "PURSE AFTER" in player.words()
        player.click("Continue")
    assert player.app.play.save.rounds_played == 3
    assert set(player.app.play.save.records.results) == set(GAMES), "a game was not played"
    player.close()
print("Played a round of each game.")
