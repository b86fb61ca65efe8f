"""The baked voice, as pygame decodes and joins it."""

from statistics import mean, median

import numpy as np
import pygame
import pytest

from racegame.commentary.clips import Clip, Energy
from racegame.commentary.words import OWN_NAMES
from racegame.ui import speaker
from racegame.ui.audio import SAMPLE_RATE, UNDER_THE_VOICE
from tests.paths import CHECKOUT


@pytest.fixture(autouse=True)
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def samples_of(sound):
    return np.frombuffer(sound.get_raw(), np.int16)[::2] / 32768


def heard(text, energy, part=0):
    return samples_of(speaker.joined((Clip(text, energy, part),)))


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def pitch(samples):
    """Return the median pitch of the loud windows, in hertz, by autocorrelation."""
    windows = np.lib.stride_tricks.sliding_window_view(samples, 2048)[::1024]
    loud = windows[np.mean(windows**2, axis=1) > np.mean(samples**2)]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 4096)) ** 2)
    shortest, longest = SAMPLE_RATE // 330, SAMPLE_RATE // 90
    return median(SAMPLE_RATE / (shortest + likeness[:, shortest:longest].argmax(axis=1)))


def test_the_voice_gets_higher_and_louder_from_calm_to_the_line():
    clips = {energy: [heard(name, energy) for name in OWN_NAMES[:8]] for energy in Energy}
    calm, urgent, peak = (mean(map(decibels, each)) for each in clips.values())
    assert calm + 1.5 < urgent < peak - 1.5
    calm, urgent, peak = (median(map(pitch, each)) for each in clips.values())
    assert calm * 1.06 < urgent < peak / 1.06


@pytest.mark.parametrize(("energy", "crowd"), [(Energy.CALM, "crowd_roar"), (Energy.PEAK, "cheer")])
def test_it_is_6_db_above_the_crowd_at_its_loudest(energy, crowd):
    noise = samples_of(pygame.mixer.Sound(CHECKOUT / f"sounds/{crowd}-1.ogg")) * UNDER_THE_VOICE
    loudest_second = max(map(decibels, np.array_split(noise, len(noise) // SAMPLE_RATE)))
    assert min(decibels(heard(name, energy)) for name in OWN_NAMES[:8]) > loudest_second + 6


@pytest.mark.slow
def test_every_clip_is_whole_and_leaves_room_for_the_crowd():
    for text, reel in speaker.index().items():
        for energy, spans in reel.clips.items():
            for part in range(len(spans)):
                clip = heard(text, energy, part)
                assert 0.05 < len(clip) / SAMPLE_RATE < 4.5, text
                assert decibels(clip) > -26 and np.abs(clip).max() < 0.65, text
