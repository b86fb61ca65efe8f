import json
import os
from types import SimpleNamespace

import pygame
import pytest

from racegame.artspec.stage import SMALLEST_WINDOW
from racegame.storage.store import Store
from racegame.ui.settings import Settings, settings_in
from racegame.ui.shell import loop, message


@pytest.fixture
def launch(launch, monkeypatch):
    """Nothing is painted, and the desktop is of a known size."""
    monkeypatch.setattr("racegame.ui.shell.loop.Loop._paint", lambda self, canvas: None)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    return launch


def drag(player, *sizes):
    for size in sizes:
        player.app.display.resize(size)
        player.frame()


def test_a_drag_is_written_once_and_the_next_window_has_that_size(launch, monkeypatch):
    written, write = [], Store.write
    monkeypatch.setattr(Store, "write", lambda *given: (written.append(given[1]), write(*given)))
    player = launch()
    player.wait(1)
    drag(player, *((width, 600) for width in range(1000, 1101, 20)))
    player.wait(2)
    assert written == [Settings(window_size=(1100, 600))]
    assert launch(size=None).app.display.size == (1100, 600)


@pytest.mark.parametrize("event", [{"kind": pygame.QUIT}, {"kind": pygame.KEYDOWN, "key": pygame.K_F11}])
def test_a_size_is_kept_however_soon_the_window_is_left(launch, event):
    player = launch()
    player.wait(1)
    drag(player, (1000, 600))
    player.post(**event, mod=0, unicode="")
    player.wait(1)
    assert settings_in(player.folder).read().window_size == (1000, 600)


def test_a_size_that_was_asked_for_or_imposed_is_not_remembered(launch, home):
    settings_in(home).write(Settings(window_size=(1100, 600)))
    player = launch(size=(1000, 560))
    assert player.app.display.size == (1000, 560)
    drag(player, (980, 550))
    player.wait(1)
    assert settings_in(home).read().window_size == (1100, 600)


@pytest.mark.parametrize(("stored", "size"), [([-5, 0], SMALLEST_WINDOW), ([10**30, 4000], (1366, 672))])
def test_an_impossible_size_is_fitted_to_the_screen(launch, home, stored, size):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "window_size": stored}))
    assert launch(size=None).app.display.size == size


@pytest.mark.parametrize("remembered", [None, (1600, 900)])
def test_the_whole_window_fits_a_small_scaled_desktop(launch, home, monkeypatch, remembered):
    """It is centred, and must leave room for a title bar above it and a taskbar below."""
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(911, 512)])
    settings_in(home).write(Settings(window_size=remembered))
    width, height = launch(size=None).app.display.size
    assert 700 < width <= 911 and (512 - height) / 2 >= 48


def test_sleeping_too_long_is_made_up(launch, monkeypatch):
    """The clock is a stand-in, on which every sleep runs 2 ms over, as on macOS."""
    app, clock, frames = launch().app, SimpleNamespace(now=0.0), []

    def sleep(seconds):
        clock.now += seconds + 0.002

    def step(seconds):
        frames.append(seconds)
        if clock.now >= 10:
            app.scenes.quit()

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(app, "step", step)
    app.run()
    assert len(frames) == pytest.approx(600, abs=2)


def test_on_a_mac_ctrl_click_is_a_right_click(launch, monkeypatch):
    monkeypatch.delenv("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", raising=False)
    launch()
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_a_game_begun_in_full_screen_comes_back_to_its_size(launch, home):
    settings_in(home).write(Settings(full_screen=True, window_size=(1000, 600)))
    player = launch(size=None)
    player.wait(1)
    player.press(pygame.K_F11)
    drag(player, (1366, 768))  # as a window manager may
    player.wait(2)
    assert player.app.display.size == (1000, 600)
    assert settings_in(home).read() == Settings(window_size=(1000, 600))


def test_the_window_s_class_is_not_the_one_that_pygame_chose(launch, monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "__main__.py")
    launch()
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "Racegame"


@pytest.mark.parametrize("words", ["Short.", "Enough words for several lines. " * 6])
def test_a_message_is_centred(launch, monkeypatch, words):
    canvas, heights = launch().app.screen.canvas, []
    monkeypatch.setattr(canvas, "text", lambda words, x, y, *_, **__: heights.append(y))
    message.draw_message(canvas, words)
    _title, *lines, _button = heights
    assert (lines[0] + lines[-1]) / 2 == pytest.approx(message.WORDS.centre[1])
