"""A player who pauses on each scene never waits for the next one's art."""

from types import SimpleNamespace

import pytest

from racegame.bench import walk
from racegame.bench.rig import Bench
from racegame.ui.gfx.assets import Assets
from racegame.ui.shell.screen import Screen


@pytest.fixture
def late_art(monkeypatch):
    """Lists the art that a scene needed and none had asked for. Nothing is loaded, and nothing drawn."""
    late = []
    keep = Screen.keep

    def watched_keep(screen, needs, wants):
        late.extend(asset for asset in needs if not screen.canvas.assets.has([asset]))
        keep(screen, needs, wants)

    finished_job = SimpleNamespace(done=lambda: True, cancel=lambda: False)
    monkeypatch.setattr(Assets, "_start", lambda assets, asset: finished_job)
    monkeypatch.setattr(Assets, "wait", Assets.load_the_rest)
    monkeypatch.setattr(Screen, "_paint", lambda screen, surface, paint: None)
    monkeypatch.setattr(Screen, "keep", watched_keep)
    return late


def test_every_mode_asks_for_its_art_ahead(late_art):
    bench = Bench()
    try:
        late_art.clear()
        assert list(walk.modes(bench))
    finally:
        bench.app.close()
    assert late_art == []
