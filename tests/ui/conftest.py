import pytest
from msgspec.structs import replace

from racegame.modes.free_play.save import Save, save_in
from racegame.ui import audio
from racegame.ui.audio import Audio
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.text.lettering import Typesetter
from racegame.ui.shell.screen import Screen
from tests import reuse
from tests.driver import Player


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr(Screen, "draw", lambda self, paint, seconds: None)


@pytest.fixture
def heard(monkeypatch):
    """The effects that were played, in order."""
    names, play = [], Audio.play
    monkeypatch.setattr(
        Audio, "play", lambda self, name, *a, **k: (names.append(name), play(self, name, *a, **k))
    )
    return names


@pytest.fixture
def launch(home, monkeypatch):
    """Opens the game, closing any that is open. `save` gives fields of a save to start from.

    `meanwhile` is called while no game is open.
    """
    players = []

    def launch(save=None, real_loading=False, meanwhile=lambda: None, **options):
        if players:
            players.pop().close()
        meanwhile()
        if save is not None:
            save_in(home).write(replace(Save(), **save))
        if not real_loading:
            monkeypatch.setattr(Assets, "_start", lambda self, asset: reuse.LazyJob(asset, self.view))
            monkeypatch.setattr(Assets, "wait", lambda self: None)
            monkeypatch.setattr(Audio, "preload", lambda self: None)
            monkeypatch.setattr(audio, "_load_sound", reuse.load_sound)
            monkeypatch.setattr(Typesetter, "_set", reuse.set_line)
        players.append(Player(home, **options))
        return players[-1]

    yield launch
    if players:
        players.pop().close()


@pytest.fixture
def player(launch):
    return launch(seed=1)
