"""The rules, the settings and the sound."""

import shutil

import pygame
import pytest

from racegame.errors import GameError
from racegame.sim import horse_race, tortoise_hare
from racegame.ui import audio
from racegame.ui.gfx import sheets
from racegame.ui.settings import Settings, settings_in
from tests.paths import SAMPLES


def test_the_rules_are_printed_from_the_tables(player, monkeypatch):
    """The real pages are read first, or the solvers would keep the made-up tables for later tests."""
    player.press(pygame.K_F1)
    assert "+7 or +8" not in player.words()
    player.click("Tortoise & Hare")
    assert "Big hop | 20% | +9" in player.words()
    player.press(pygame.K_ESCAPE)

    monkeypatch.setitem(horse_race.OFFSETS, "burst", (7, 8))
    monkeypatch.setitem(tortoise_hare.MOVES, "hare", (tortoise_hare.Move("leap", 1, 5),))
    player.press(pygame.K_F1)
    assert "Burst | 1 | +7 or +8" in player.words()
    player.click("Tortoise & Hare")
    assert "Leap | 100% | +5" in player.words()
    player.press(pygame.K_ESCAPE)
    assert player.screen == "BettingScene"


def test_settings_are_saved(launch):
    player = launch()
    player.click("Settings")
    track = player.control("Music").track
    player.click((track.x + track.w / 4, track.cy))
    player.scene.focus = "effects"
    player.press(pygame.K_LEFT, pygame.K_LEFT)
    for label in ("2x", "Reduced motion", "Done"):
        player.click(label)
    player.press(pygame.K_F11)
    assert settings_in(player.folder).read() == Settings(
        effects_volume=70, music_volume=25, full_screen=True, speed=2, reduced_motion=True
    )


def test_version_1_settings_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-v1.json", home / "settings.json")
    assert settings_in(home).read() == Settings(
        effects_volume=35, music_volume=0, full_screen=True, speed=4, reduced_motion=True, odds="decimal"
    )


def test_mute_stops_effects_and_music(player):
    player.wait(1)
    assert pygame.mixer.music.get_busy()
    player.press(pygame.K_m)
    pygame.mixer.stop()
    player.click("Horse 1")
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()


def test_with_no_sound_device_it_plays_in_silence(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = launch(game="dice-duel", seed=2)
    player.press(pygame.K_1, pygame.K_RETURN)
    player.watch()
    assert pygame.mixer.get_init() is None
    assert player.purse == 10_500


def test_a_missing_sprite_or_sound_is_named(player, monkeypatch, tmp_path):
    monkeypatch.setattr(sheets, "SPRITES", tmp_path)
    monkeypatch.setattr(audio, "SOUNDS", tmp_path)
    (tmp_path / "bell-1.ogg").write_text("not a sound")
    with pytest.raises(GameError, match=r"kit\.json is missing"):
        sheets.KIT.load(player.app.env.view)
    with pytest.raises(GameError, match=r"bell-1\.ogg is damaged"):
        player.app.env.audio.play("bell")
