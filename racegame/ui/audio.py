"""Effects, ambience, music and the caller's voice. With no sound device it all does nothing."""

import contextlib
import ctypes
import os
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from racegame.artspec.stage import WIDTH
from racegame.commentary.clips import Utterance
from racegame.ui import speaker
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.files import SOUNDS, BrokenFile, reading
from racegame.ui.settings import Preferences

MUSIC = "music_hall"
LOOPS = ("crowd_murmur", "crowd_roar", "rain", "birds")  # each has a channel of its own
CHANNELS = 40
SAMPLE_RATE = 44100
SIGNED_16_BITS = -16
STEREO = 2
BUFFER = 1024  # samples
FOREVER = -1  # as a number of repeats
FADE_SECONDS = 0.6
VOLUME_STEPS = 128  # that the mixer has
CUT_SHORT_MS = 150
LEAST_GAP = 0.03  # seconds between two plays of one effect; closer ones would only add up and clip
PAN_DEPTH = 0.7  # how much quieter the far speaker is, for a sound at the stage's edge

# While the voice speaks, all other sound falls to this share, quickly, and comes back slowly.
UNDER_THE_VOICE = 0.45
DUCKING_SECONDS = 0.06
RECOVERING_SECONDS = 0.9


class _Effect(NamedTuple):
    """A sound, and its volume in each speaker when the voice is silent."""

    sound: pygame.mixer.Sound
    left: float
    right: float


def _check_for_a_device() -> None:
    """On Windows SDL waits 8 s for one that is not there, while the window stays black."""
    is_chosen = "SDL_AUDIODRIVER" in os.environ
    if sys.platform == "win32" and not is_chosen and not ctypes.windll.winmm.waveOutGetNumDevs():
        raise pygame.error("no sound device")


def _load_variants(name: str) -> list[pygame.mixer.Sound]:
    """A sound's files are numbered from 1. Raises BrokenFile if there is none, or a gap among them."""
    endings = (path.stem.rpartition("-")[2] for path in SOUNDS.glob(f"{name}-*.ogg"))
    last = max((int(ending) for ending in endings if ending.isdecimal()), default=1)
    return [_load_sound(SOUNDS / f"{name}-{number}.ogg") for number in range(1, last + 1)]


def _load_sound(path: Path) -> pygame.mixer.Sound:
    with reading(path) as file:
        sound = pygame.mixer.Sound(file=file)
    if not sound.get_length():  # playing it on a channel would crash pygame
        raise BrokenFile(path, "is damaged (it holds no sound)")
    return sound


class Audio:
    """Plays effects by name, and fades the music and the looping sounds to the levels that a scene wants."""

    def __init__(self, preferences: Preferences, muted: bool) -> None:
        self.muted = muted
        self._preferences = preferences
        self._random = Random()
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._last: dict[str, tuple[float, pygame.mixer.Sound]] = {}  # when each was played, and its variant
        self._levels = dict.fromkeys((*LOOPS, MUSIC), 0.0)
        self._gains: dict[str, float] = {}
        self._clock = 0.0
        self._due: list[_Effect] = []  # which wait a frame or so, if the mixer is locked
        self._playing: list[tuple[pygame.mixer.Channel, _Effect]] = []  # some of which may have ended
        self._duck = 1.0  # the share of their volume that other sounds have now
        self._duck_in_mixer = 1.0
        self._speaker: speaker.Speaker | None = None
        self._broken: BrokenFile | None = None
        self._loader = threading.Thread(target=self._load_all)
        try:
            _check_for_a_device()
            # Mix in stereo and let SDL convert: on a mono or surround mixer, `play` could not set a volume.
            pygame.mixer.init(SAMPLE_RATE, SIGNED_16_BITS, STEREO, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # the second if pygame was built with no mixer
            self._works = False
            return
        self._works = True
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(len(LOOPS) + 1)
        self._speaker = speaker.Speaker(pygame.mixer.Channel(len(LOOPS)))
        with reading(SOUNDS / f"{MUSIC}-1.ogg") as path:
            pygame.mixer.music.load(path)
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(FOREVER)  # a file that is cut short may load, and fail only here

    def preload(self) -> None:
        """Start loading every effect on another thread."""
        if self._works:
            self._loader.start()

    def play(self, name: str, volume: float = 1, x: float = WIDTH / 2) -> None:
        """Play an effect as if from x on the stage, in any of its variants but the one last heard."""
        played_at, last = self._last.get(name, (-LEAST_GAP, None))
        gain = volume * self._gain(self._preferences.now.effects_volume)
        if not self._works or not gain or self._clock - played_at < LEAST_GAP:
            return
        try:
            variants = self._load(name)
        except BrokenFile as error:
            self._broken = error  # inside a control's action it passes for a refusal, so `update` repeats it
            raise
        others = [variant for variant in variants if variant is not last]
        sound = self._random.choice(others if others else variants)
        self._last[name] = (self._clock, sound)
        pan = PAN_DEPTH * clamp(2 * x / WIDTH - 1, -1, 1)
        self._due.append(_Effect(sound, left=gain * min(1, 1 - pan), right=gain * min(1, 1 + pan)))
        if not self._is_mixer_locked:
            self._start_effects()

    @property
    def is_speaking(self) -> bool:
        return self._speaker is not None and self._speaker.is_speaking

    def say(self, utterance: Utterance) -> None:
        """Have the caller speak a line, in place of any that he is speaking."""
        if self._speaker and utterance and self._gain(self._preferences.now.voice_volume):
            try:
                self._speaker.say(utterance)
            except BrokenFile as error:
                self._broken = error
                raise

    def hush(self) -> None:
        """Stop the voice at once."""
        if self._speaker:
            self._speaker.hush()

    def cut_short(self, name: str) -> None:
        """Fade an effect out quickly, if it is playing."""
        if name in self._last:
            self._last[name][1].fadeout(CUT_SHORT_MS)

    def update(self, seconds: float, ambience: Mapping[str, float]) -> None:
        """Fade each loop and the music toward its level, which is 0 if it is not named."""
        if self._broken:
            raise self._broken
        self._clock += seconds
        if not self._works:
            return
        self._update_voice(seconds)
        step = seconds / FADE_SECONDS
        for name, level in self._levels.items():
            self._levels[name] = clamp(ambience.get(name, 0), level - step, level + step)
        if not self._is_mixer_locked:
            self._start_effects()
            self._set_volumes()

    def close(self) -> None:
        if self._loader.is_alive():
            self._loader.join()
        if self._speaker:
            self._speaker.close()
        if self._works:
            pygame.mixer.quit()

    @property
    def _is_mixer_locked(self) -> bool:
        return self._speaker is not None and self._speaker.is_decoding

    def _start_effects(self) -> None:
        for effect in self._due:
            if channel := effect.sound.play():  # None when every channel is busy
                channel.set_volume(effect.left * self._duck, effect.right * self._duck)
                self._playing = [
                    (used, each) for used, each in self._playing if used.get_sound() is each.sound
                ]
                self._playing.append((channel, effect))
        self._due = []

    def _update_voice(self, seconds: float) -> None:
        """Start any line that is ready, and keep the other sounds under it."""
        assert self._speaker
        gain = self._gain(self._preferences.now.voice_volume)
        if not gain:
            self._speaker.hush()
        self._speaker.update(seconds, gain)
        depth = 1 - UNDER_THE_VOICE
        if self._speaker.is_speaking:
            self._duck = max(UNDER_THE_VOICE, self._duck - depth * seconds / DUCKING_SECONDS)
        else:
            self._duck = min(1, self._duck + depth * seconds / RECOVERING_SECONDS)

    def _set_volumes(self) -> None:
        """Bring the loops, the music and the effects that are sounding to their present levels."""
        effects = self._duck * self._gain(self._preferences.now.effects_volume)
        music = self._duck * self._gain(self._preferences.now.music_volume)
        for name, level in self._levels.items():
            self._set_gain(name, level * (music if name == MUSIC else effects))
        if self._duck_in_mixer != self._duck:
            self._duck_in_mixer = self._duck
            for channel, (sound, left, right) in self._playing:
                if channel.get_sound() is sound:
                    channel.set_volume(left * self._duck, right * self._duck)

    def _gain(self, percent: int) -> float:
        """Ears hear ratios, so a slider feels even when the gain rises faster than it does."""
        return 0 if self.muted else float((percent / 100) ** 1.5)

    def _set_gain(self, name: str, gain: float) -> None:
        """Pass a gain on only if the mixer can tell it from the last, since each call waits for its lock."""
        gain = round(gain * VOLUME_STEPS) / VOLUME_STEPS
        if gain == self._gains.get(name):
            return
        self._gains[name] = gain
        if name == MUSIC:
            self._set_music(gain)
        else:
            self._set_loop(LOOPS.index(name), name, gain)

    def _set_music(self, gain: float) -> None:
        pygame.mixer.music.set_volume(gain)
        if gain and not pygame.mixer.music.get_busy():
            pygame.mixer.music.unpause()
        elif not gain and pygame.mixer.music.get_busy():
            pygame.mixer.music.pause()

    def _set_loop(self, number: int, name: str, gain: float) -> None:
        channel = pygame.mixer.Channel(number)
        if gain and not channel.get_busy():
            channel.play(self._load(name)[0], FOREVER)
        elif not gain:
            channel.stop()
        channel.set_volume(gain)

    def _load(self, name: str) -> list[pygame.mixer.Sound]:
        if name not in self._variants:
            self._variants.setdefault(name, _load_variants(name))
        return self._variants[name]

    def _load_all(self) -> None:
        for name in {path.stem.rpartition("-")[0] for path in SOUNDS.glob("*.ogg")} - {MUSIC}:
            with contextlib.suppress(BrokenFile):  # it is reported when it is first played
                self._load(name)
        with contextlib.suppress(BrokenFile):
            speaker.index()
