"""The Picture setting, and showing frames through a graphics card."""

import time

import pygame
import pytest

from racegame.cli import main
from racegame.ui import app
from racegame.ui.settings import settings_in
from racegame.ui.shell import gpu, picture
from racegame.ui.shell.loop import FRAME_SECONDS
from racegame.ui.shell.picture import drawn_size

TELEVISION = (3840, 2160)
QUICK = 1e-11  # seconds a pixel
SLOW = 1e-8
ODD = (1281, 723)
HALF_OF_ODD = (641, 362)

on_pygame_ce = pytest.mark.skipif(not hasattr(pygame, "Window"), reason="the original has no Window")


@pytest.fixture
def all_are_large(monkeypatch):
    """Lets a small window, which is quick to draw, be halved."""
    monkeypatch.setattr(picture, "LEAST_HALVED_SCALE", 0.6)


@pytest.mark.parametrize(
    ("window", "setting", "speed", "drawn"),
    [
        (TELEVISION, "sharp", SLOW, TELEVISION),
        (TELEVISION, "fast", QUICK, (1920, 1080)),
        (TELEVISION, "auto", QUICK, TELEVISION),
        (TELEVISION, "auto", SLOW, (1920, 1080)),
        ((2560, 1440), "fast", SLOW, (1280, 720)),
        ((3001, 1999), "fast", SLOW, (1501, 1000)),
        ((1920, 1080), "fast", SLOW, (1920, 1080)),
        ((5120, 1080), "auto", SLOW, (5120, 1080)),
    ],
)
def test_only_a_large_window_is_halved(monkeypatch, window, setting, speed, drawn):
    monkeypatch.setattr(picture, "seconds_a_pixel", lambda: speed)
    assert drawn_size(window, setting) == drawn


def test_auto_times_the_computer_once_and_only_for_a_large_window():
    picture.seconds_a_pixel.cache_clear()
    drawn_size((1920, 1080), "auto")
    assert picture.seconds_a_pixel.cache_info().misses == 0
    for window in (TELEVISION, (2560, 1440), TELEVISION):
        drawn_size(window, "auto")
    assert picture.seconds_a_pixel.cache_info().misses == 1


def is_doubled(display):
    doubled = pygame.transform.scale_by(display.surface, 2).subsurface((0, 0), ODD)
    return pygame.image.tobytes(display._window_surface(), "RGB") == pygame.image.tobytes(doubled, "RGB")


def test_the_window_keeps_up_with_a_fast_frame_of_which_only_part_changes(launch, all_are_large):
    player = launch(size=ODD, picture="fast")
    player.click("Start the race")
    partial_frames = 0
    for _ in range(6):
        player.wait(1)
        for _ in range(4):
            player.frame()
            partial_frames += player.app.screen.canvas.changed is not None
            assert is_doubled(player.app.display)
    assert partial_frames >= 6


def test_a_fast_frame_fills_the_window_and_the_mouse_and_typing_follow(launch, all_are_large, monkeypatch):
    player = launch(size=ODD, picture="fast")
    display = player.app.display
    assert display.surface.get_size() == player.app.screen.canvas.view.size == HALF_OF_ODD
    assert is_doubled(display)

    assert display.to_stage((ODD[0], ODD[1] / 2)) == pytest.approx((1920, 540), abs=2)
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    field = next(control for control in player.scene.controls() if hasattr(control, "editor_box"))
    player.click(field.box.centre)
    assert display.to_stage(places[0].center) == pytest.approx(field.editor_box.centre, abs=4)


def test_the_setting_applies_at_once_and_is_saved(launch, home, all_are_large):
    player = launch(size=ODD)
    player.press(pygame.K_ESCAPE)
    player.click("Settings")
    for choice, size in (("Fast", HALF_OF_ODD), ("Sharp", ODD)):
        player.click(choice)
        player.wait(0.5)
        assert player.app.screen.canvas.view.size == size
        assert settings_in(home).read().picture == choice.lower()


def test_the_flag_overrules_the_setting_without_being_saved(launch, home, unpainted):
    player = launch(picture="fast")
    player.press(pygame.K_ESCAPE)
    player.clicks("Settings", "all-dice")
    assert player.control("Fast").selected
    saved = settings_in(home).read()
    assert (saved.picture, saved.all_dice) == ("auto", True)
    assert launch(picture=None).app.display.picture == "auto"


def test_play_passes_the_flag_on(monkeypatch, home):
    asked = []
    monkeypatch.setattr(app, "launch", lambda folder, options: asked.append(options.picture))
    main(["play", "--picture", "fast"])
    main(["play"])
    assert asked == ["fast", None]


@pytest.mark.parametrize(
    ("name", "is_software"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", True),
        ("GDI Generic", True),
        ("D3D12 (Microsoft Basic Render Driver)", True),
        ("", True),
        ("AMD Radeon RX 5500 XT (navi14, LLVM 15.0.7, DRM 3.52)", False),
        ("Mesa Intel(R) Arc(tm) A750 Graphics (DG2)", False),
    ],
)
def test_software_opengl_is_known_by_its_name(name, is_software):
    assert gpu.is_software(name) == is_software


@pytest.fixture
def with_gpu(monkeypatch):
    """SDL's software renderer stands in for a graphics card."""
    monkeypatch.setattr(gpu, "may_have_gpu", lambda: True)
    monkeypatch.setattr(gpu, "DRIVERS", ("software",))
    monkeypatch.setattr(gpu, "LEAST_INTERVAL", 0)


@on_pygame_ce
def test_a_renderer_that_cannot_be_made_leaves_a_plain_window(launch, with_gpu, monkeypatch):
    monkeypatch.setattr(gpu, "DRIVERS", ("opengl",))  # which the dummy video driver does not have
    player = launch()
    assert not player.app.display.has_vsync
    assert player.words()


@on_pygame_ce
def test_a_renderer_that_fails_later_gives_way_to_a_plain_window(launch, with_gpu, monkeypatch):
    def fail(self, frame):
        raise pygame.error("the device was lost")

    player = launch()
    assert player.app.display.has_vsync
    words = player.words()
    monkeypatch.setattr(gpu.Gpu, "show", fail)
    player.redraw()
    assert not player.app.display.has_vsync
    assert player.words() == words


@on_pygame_ce
def test_with_vsync_the_loop_sleeps_only_when_it_has_shown_nothing(launch, with_gpu, monkeypatch):
    player = launch()
    player.wait(0.5)
    sleeps = []

    def sleep(seconds):
        sleeps.append(seconds)
        if len(sleeps) == 2:
            player.app.scenes.quit()

    with monkeypatch.context() as patch:
        patch.setattr(gpu.Gpu, "show", lambda self, frame: None)
        patch.setattr(time, "perf_counter", lambda: 0)
        patch.setattr(time, "sleep", sleep)
        player.post(pygame.WINDOWEXPOSED)
        player.app.run()
    assert sleeps == [0, FRAME_SECONDS]
