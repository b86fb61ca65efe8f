"""The committed sounds, as pygame decodes them."""

import numpy as np
import pygame
import pytest

from tests.paths import CHECKOUT

FOLDER = CHECKOUT / "sounds"
RATE = 44100
LOOP_SECONDS = {
    "crowd_murmur-1": (6, 8),
    "crowd_roar-1": (6, 8),
    "rain-1": (6, 8),
    "birds-1": (8, 10),
    "music_hall-1": (60, 80),
}
NAMES = sorted(path.stem for path in FOLDER.glob("*.ogg"))
ONE_SHOTS = [name for name in NAMES if name not in LOOP_SECONDS]
MEADOW_MOVES = ("fast_plod", "slow_plod", "slip", "sleep", "big_hop", "small_hop", "big_slip", "small_slip")


def amplitude(dbfs):
    return 10 ** (dbfs / 20)


def peak(frames):
    return np.abs(frames).max()


def variants(sounds, name):
    return [frames for stem, frames in sounds.items() if stem.rpartition("-")[0] == name]


@pytest.fixture(scope="module")
def sounds():
    """Each file's stereo frames, between -1 and 1. Any mixer that was open is reopened afterwards."""
    previous = pygame.mixer.get_init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        raw = {name: pygame.mixer.Sound(str(FOLDER / f"{name}.ogg")).get_raw() for name in NAMES}
        pygame.mixer.quit()
        if previous:
            pygame.mixer.init(*previous)
    return {
        name: np.frombuffer(data, np.int16).reshape(-1, 2) / np.float32(32768) for name, data in raw.items()
    }


def test_the_folder_is_small():
    assert 0 < sum(path.stat().st_size for path in FOLDER.glob("*.ogg")) < 3_000_000


def test_variants_are_numbered_from_one_without_gaps():
    for stem in NAMES:
        name, _, number = stem.rpartition("-")
        assert number == "1" or f"{name}-{int(number) - 1}" in NAMES


def test_every_sound_is_audible_and_leaves_headroom(sounds):
    for name, frames in sounds.items():
        assert amplitude(-40) < peak(frames) <= amplitude(-6), name


def test_one_shots_start_at_once(sounds):
    for name in ONE_SHOTS:
        assert peak(sounds[name][: RATE * 5 // 1000]) > peak(sounds[name]) * amplitude(-46), name


def test_one_shots_start_and_end_in_silence(sounds):
    for name in ONE_SHOTS:
        assert peak(sounds[name][0]) < amplitude(-54), name
        assert peak(sounds[name][-RATE // 1000 :]) < amplitude(-66), name


def test_only_loops_are_stereo(sounds):
    assert {name for name, frames in sounds.items() if np.any(frames[:, 0] != frames[:, 1])} == set(
        LOOP_SECONDS
    )


def test_meadow_moves_are_brief(sounds):
    for name in MEADOW_MOVES:
        assert max(map(len, variants(sounds, name))) < 0.45 * RATE, name


@pytest.mark.parametrize("name", LOOP_SECONDS)
def test_a_loop_has_no_seam(sounds, name):
    frames = sounds[name]
    shortest, longest = LOOP_SECONDS[name]
    assert shortest <= len(frames) / RATE <= longest

    reach = RATE // 100
    before, after = frames[-reach:], frames[:reach]
    ordinary = np.abs(np.concatenate([np.diff(before, axis=0), np.diff(after, axis=0)]))
    assert np.all(np.abs(after[0] - before[-1]) <= np.percentile(ordinary, 95, axis=0))
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("hoof", ["hoof", "hoof_wet"])
def test_a_close_finish_does_not_clip(sounds, hoof):
    rng = np.random.default_rng(0)
    hits = variants(sounds, hoof)
    race = sounds["crowd_roar-1"].copy()
    for start in rng.integers(len(race) - RATE // 4, size=48 * len(race) // RATE):
        hit = hits[rng.integers(len(hits))]
        race[start : start + len(hit)] += hit
    loudest_sting = max(peak(sounds[f"win_{size}-1"]) for size in ("small", "big", "huge"))
    assert peak(race) + loudest_sting < amplitude(-1)
