"""Sound devices and windows that Windows and macOS have, each over a stand-in."""

import pygame
import pytest

from racegame.ui.games.horse_race.finish import PRINT
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.shell import message
from racegame.ui.shell.display import FRAME_ROOM

SMALL_DESKTOP = (911, 512)  # 1366x768 at 150%
WORDS = "The game cannot go on."


@pytest.mark.parametrize("speakers", [1, 6])
def test_effects_are_mixed_in_stereo_whatever_the_device(launch, unpainted, monkeypatch, speakers):
    """pygame sets an effect's volume by panning it, which scales it only in stereo."""
    open_mixer = pygame.mixer.init

    def open_device(rate, size, channels, buffer, allowedchanges=pygame.AUDIO_ALLOW_CHANNELS_CHANGE):
        if allowedchanges & pygame.AUDIO_ALLOW_CHANNELS_CHANGE:
            channels = speakers
        open_mixer(rate, size, channels, buffer)

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", open_device)
    launch()
    assert pygame.mixer.get_init() == (44100, -16, 2)


class ScaledDesktop:
    """A desktop on which a window has more pixels than it asked for, while the mouse keeps the asked units.

    `clicks` are the points of the stage still to be clicked, and `frame` is what the window last showed.
    """

    def __init__(self, scale, clicks):
        self.scale = scale
        self.clicks = clicks
        self.asked = None
        self.frame = None
        self._set_mode = pygame.display.set_mode

    def set_mode(self, size):
        self.asked = size
        return self._set_mode([round(side * self.scale) for side in size])

    def wait(self, timeout):
        self.frame = pygame.display.get_surface().copy()
        position = Viewport(self.asked).to_pixels(*self.clicks.pop(0))
        return pygame.event.Event(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)


@pytest.fixture
def tell(monkeypatch):
    """Shows a message on a scaled desktop, clicks some points in turn, and returns the desktop."""

    def tell(scale, *clicks):
        desktop = ScaledDesktop(scale, list(clicks))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
        monkeypatch.setattr(pygame.display, "set_mode", desktop.set_mode)
        monkeypatch.setattr(pygame.display, "get_window_size", lambda: desktop.asked)
        monkeypatch.setattr(pygame.event, "wait", desktop.wait)
        monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests' fonts would not survive it
        message.tell(WORDS, 600)
        return desktop

    yield tell
    pygame.display.quit()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_message_fills_its_window_and_close_is_where_it_is_drawn(tell, scale):
    desktop = tell(scale, message.WORDS.centre, message.BUTTON.centre, (0, 0))
    assert desktop.clicks == [(0, 0)]
    size = desktop.frame.get_size()
    whole = Canvas(pygame.Surface(size), Assets(Viewport(size)))
    message.draw_message(whole, WORDS)
    is_whole = pixels(desktop.frame) == pixels(whole.surface)
    assert is_whole


def test_a_message_and_its_title_bar_fit_a_small_desktop(tell):
    width, height = tell(1.5, message.BUTTON.centre).asked
    assert width <= SMALL_DESKTOP[0]
    assert height + FRAME_ROOM <= SMALL_DESKTOP[1]


@pytest.fixture
def racing_on_a_mac(launch, monkeypatch):
    """A race that will end in a photo finish, in a window that has alpha, as one on macOS has."""
    player = launch(seed=5)
    display = player.app.display
    window = pygame.Surface(display.surface.get_size(), pygame.SRCALPHA)
    monkeypatch.setattr(type(display), "surface", window)
    player.clicks("Horse 5", "Start the race")
    player.wait(0.5)
    return player


def test_the_sky_fades_out_with_the_rest_of_a_window_that_has_alpha(racing_on_a_mac):
    screen, window = racing_on_a_mac.app.screen, racing_on_a_mac.app.display.surface
    racing_on_a_mac.redraw()
    before = pygame.surfarray.array3d(window).astype(int)
    screen.begin_fade()
    screen.draw(lambda canvas: canvas.surface.fill("black"), 0.001)
    assert abs(pygame.surfarray.array3d(window) - before).max() < 16


def test_the_photograph_is_solid_in_a_window_that_has_alpha(racing_on_a_mac):
    player = racing_on_a_mac
    player.click("4x")
    player.until(lambda: player.scene.broadcast.photograph and player.scene.broadcast.photograph.has_verdict)
    turf = player.app.screen.view.to_rect(PRINT.bottom_part(200).right_part(120))
    red, green, blue, _ = pygame.transform.average_color(player.app.display.surface, turf)
    assert green > max(red, blue, 120)
