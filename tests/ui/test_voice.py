"""The caller's voice in the real window."""

import threading
import time

import pygame
import pytest

from racegame.commentary import host, meadow
from racegame.commentary.clips import Energy, utterance_of
from racegame.commentary.words import UNITS
from racegame.sim.tortoise_hare import ANIMALS
from racegame.structs import replace
from racegame.ui import speaker
from racegame.ui.audio import LOOPS, UNDER_THE_VOICE
from racegame.ui.gfx.files import BrokenFile
from tests.commentary.hearing import words_of

VOICE_CHANNEL = len(LOOPS)


@pytest.fixture
def spoken(monkeypatch):
    """The lines that were begun, in order."""
    lines, say = [], speaker.Speaker.say
    monkeypatch.setattr(
        speaker.Speaker, "say", lambda self, clips: (lines.append(words_of(clips)), say(self, clips))
    )
    return lines


def change(player, **settings):
    player.app.env.preferences.change(replace(player.app.env.settings, **settings))


def until_it_is_heard(player):
    deadline = time.monotonic() + 20
    while not pygame.mixer.Channel(VOICE_CHANNEL).get_busy():
        assert time.monotonic() < deadline
        player.frame(0)


def off_and_running(player):
    player.click("Start the race")
    player.until(lambda: player.app.play.round.tick == 1)
    assert player.app.env.audio.is_speaking


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_f, pygame.K_m, pygame.K_ESCAPE])
def test_pause_skip_mute_and_the_menu_stop_it_in_that_frame(player, unpainted, spoken, key):
    off_and_running(player)
    player.press(key)
    assert not player.app.env.audio.is_speaking
    before = list(spoken)
    player.wait(4)
    assert spoken == before


def test_it_has_a_volume_of_its_own_and_the_rest_falls_under_it(player, unpainted):
    change(player, voice_volume=100, music_volume=100)
    player.wait(1)
    player.app.env.audio.say(host.announcement("closed"))
    until_it_is_heard(player)
    player.wait(0.2)
    assert pygame.mixer.Channel(VOICE_CHANNEL).get_volume() == 1
    assert pygame.mixer.music.get_volume() == pytest.approx(UNDER_THE_VOICE, abs=0.01)
    change(player, voice_volume=0)
    player.wait(1)
    assert not player.app.env.audio.is_speaking and pygame.mixer.music.get_volume() == 1


def test_the_settings_let_it_be_heard_and_take_the_captions_away(launch, spoken):
    player = launch(seed=1)
    player.clicks("settings", "Voice", "Captions")
    assert spoken == ["Testing, one, two, three."] and player.app.env.audio.is_speaking
    player = launch()
    assert (player.app.env.settings.voice_volume < 80, player.app.env.settings.captions) == (True, False)
    off_and_running(player)
    assert spoken[-1] == player.scene.broadcast.caller.line not in player.words()
    change(player, captions=True)
    assert spoken[-1] in player.words()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_tortoise_and_the_hare_are_called_from_the_start_to_the_tape(launch, unpainted, spoken, seed):
    player = launch(seed=seed, game="tortoise-hare")
    player.clicks("Hare", player.scene.focus)
    scene, race = player.scene, player.app.play.round
    silence = 0
    while player.scene is scene:
        count = len(spoken)
        player.frame(0.05)
        silence = 0 if player.app.env.audio.is_speaking else silence + 0.05
        assert silence < 7
        if len(spoken) > count and player.scene is scene:
            tortoise, hare = (actor.square for actor in scene.actors().values())
            assert spoken[-1] not in meadow.NEW_LEADER["hare" if tortoise > hare else "tortoise"]
            acted = {scene.pacer.beat.pose(animal).name for animal in ANIMALS if scene.pacer.beat}
            assert all(move in acted for move, lines in meadow.MOVES.items() if spoken[-1] in lines)
            assert spoken[-1] not in meadow.ENDINGS.values() or max(tortoise, hare) > 69.5
    assert spoken[:2] == [meadow.ON_YOUR_MARKS, meadow.OFF] and len(spoken) > 6
    assert spoken[-1] == meadow.ENDINGS[race.state.result]


def test_a_season_calls_the_player_s_horse_yours_while_the_caption_names_it(player, unpainted, spoken):
    player.clicks("Season", "Begin the season", "trainer-2", "enter-village", "start")
    player.wait(0.2)
    assert spoken[0].startswith("your horse")
    assert player.scene.broadcast.caller.line.startswith(player.season.view.name)
    player.until(lambda: player.find("order-push"))
    player.until(lambda: spoken[-1] == "The jockey is waiting for your order.")
    player.click("order-push")
    player.until(lambda: not player.scene.pacer.is_waiting)
    assert "waiting" not in spoken[-1] or not player.app.env.audio.is_speaking
    assert sum("waiting" in line for line in spoken) == 1


def test_a_night_announces_the_race_the_close_the_number_and_the_payout_once_each(player, unpainted, spoken):
    player.clicks("Race Night", "Host")
    player.host.set_term("sign", "£")
    player.host_until("parade")
    player.clicks("Menu", "Books", "Back to the night")
    player.host_until("selling")
    for lane in player.host.terms.lanes:
        player.host.count(lane, 9)
    player.host_until("closed")
    player.host_until("result")
    account = player.host.books.accounts[0]
    winner = f"The winner is number {UNITS[account.winner]} {account.winning_horse.name}."
    assert spoken == [
        "Here are the runners for race one.",
        "No more tickets. Betting is now closed.",
        f"{winner} Each ticket pays four pounds.",
    ]


def test_a_payout_that_is_declared_again_is_announced_as_a_correction(player, unpainted, spoken):
    player.clicks("Race Night", "Host")
    player.host_until("selling")
    for lane in player.host.terms.lanes:
        player.host.count(lane, 9)
    player.host_until("result")
    player.host.declare_again(1, (10,) * player.host.terms.runners)
    player.app.env.director.show_next()
    assert spoken[-1].startswith("Here is a correction. The winner is number")
    assert not spoken[-2].startswith("Here is")


def test_the_room_is_told_if_betting_opens_again(player, unpainted, spoken):
    player.clicks("Race Night", "Host")
    player.host_until("selling")
    player.click("Start the countdown")
    player.until(lambda: player.control("sell-more").label == "Sell more")
    player.click("Sell more")
    assert spoken[-2:] == ["No more tickets. Betting is now closed.", "Tickets are on sale again."]


def test_a_missing_reel_is_named(player, unpainted, monkeypatch, tmp_path):
    speaker.index()
    monkeypatch.setattr(speaker, "VOICE", tmp_path)
    player.app.env.audio.say(utterance_of(meadow.OFF, Energy.URGENT))
    with pytest.raises(BrokenFile, match=r"and-theyre-off-\w+\.ogg is missing"):
        until_it_is_heard(player)


def test_a_line_that_cuts_in_leaves_a_moment_s_silence_first(player, unpainted):
    def silence_before(line):
        player.app.env.audio.say(utterance_of(line, Energy.PEAK))
        until_it_is_heard(player)
        samples = pygame.mixer.Channel(VOICE_CHANNEL).get_sound().get_raw()
        pygame.mixer.Channel(VOICE_CHANNEL).stop()
        return (len(samples) - len(samples.lstrip(b"\0"))) / (4 * pygame.mixer.get_init()[0])

    assert silence_before(meadow.ENDINGS["hare"]) < 0.01
    assert silence_before(meadow.ENDINGS["tie"]) == pytest.approx(0.14, abs=0.01)


def test_an_effect_waits_until_a_line_has_been_decoded_since_that_locks_the_mixer(player, monkeypatch):
    may_decode, joined = threading.Event(), speaker.joined
    monkeypatch.setattr(speaker, "joined", lambda clips: (may_decode.wait(20), joined(clips))[1])
    audio = player.app.env.audio
    audio.say(utterance_of(meadow.OFF, Energy.URGENT))
    pygame.mixer.stop()
    audio.play("bugle")
    player.frame()
    was_busy = pygame.mixer.get_busy()
    may_decode.set()
    until_it_is_heard(player)
    assert not was_busy
    assert pygame.mixer.Channel(VOICE_CHANNEL + 1).get_busy()
