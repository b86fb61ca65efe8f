"""Speaks one line at a time, joined from the baked clips of the caller's voice.

No clip is kept in memory. Each line's are decoded on another thread, and it starts a frame or two later.
"""

from concurrent import futures
from functools import cache

import msgspec
import pygame

from racegame.commentary.clips import Clip, Utterance
from racegame.commentary.index import FOLDER, INDEX, BakedReel, Index
from racegame.ui.gfx.files import SOUNDS, BrokenFile, reading

VOICE = SOUNDS / FOLDER
CUT_OFF_MS = 30  # in which a line that is stopped fades, so that it does not click
CUT_IN_SECONDS = 0.14  # of silence before a line that cuts in, or the two would be heard as one
BREATH_SECONDS = 0.12  # after a line, which also covers its late start


@cache
def index() -> Index:
    path = VOICE / INDEX
    with reading(path):
        return msgspec.json.decode(path.read_bytes(), type=Index)


def seconds_of(utterance: Utterance) -> float:
    """Return how long a line takes to say."""
    spans = (_span_ms(clip) for clip in utterance)
    return sum(end - start for start, end in spans) / 1000 + sum(clip.pause for clip in utterance)


def joined(utterance: Utterance) -> pygame.mixer.Sound:
    """Decode a line's reels, and return its clips as one sound. It may be called on any thread."""
    mixer = pygame.mixer.get_init()
    assert mixer, "there is no speaker without a mixer"
    rate, bits, channels = mixer
    frame_bytes = abs(bits) // 8 * channels
    reels = {text: _samples(text) for text in {clip.reel for clip in utterance}}
    parts = []
    for clip in utterance:
        start, end = (frame_bytes * (ms * rate // 1000) for ms in _span_ms(clip))
        parts.append(bytes(frame_bytes * round(clip.pause * rate)))
        parts.append(reels[clip.reel][start:end])
        if len(parts[-1]) < end - start:
            raise BrokenFile(VOICE / _reel(clip.reel).file, "is damaged (it is cut short)")
    return pygame.mixer.Sound(buffer=b"".join(parts))


class Speaker:
    """The one channel that the voice is heard on. A new line replaces any other, so lines never queue."""

    def __init__(self, channel: pygame.mixer.Channel) -> None:
        self._channel = channel
        self._decoder = futures.ThreadPoolExecutor(max_workers=1)
        self._coming: futures.Future[pygame.mixer.Sound] | None = None
        self._seconds_left = 0.0
        self._gain = 0.0

    @property
    def is_speaking(self) -> bool:
        return self._seconds_left > 0

    @property
    def is_decoding(self) -> bool:
        """Whether a line is being decoded. SDL locks the mixer meanwhile, so any call to it would wait."""
        return self._coming is not None and not self._coming.done()

    def say(self, utterance: Utterance) -> None:
        if self.is_speaking:
            first, *rest = utterance
            utterance = (first._replace(pause=max(first.pause, CUT_IN_SECONDS)), *rest)
        self.hush()
        self._seconds_left = seconds_of(utterance) + BREATH_SECONDS
        self._coming = self._decoder.submit(joined, utterance)

    def hush(self) -> None:
        if self._coming:
            self._coming.cancel()
        if self.is_speaking:
            self._channel.fadeout(CUT_OFF_MS)
        self._coming = None
        self._seconds_left = 0

    def update(self, seconds: float, gain: float) -> None:
        """Let real time pass, and start a line that is ready. Raises BrokenFile if a clip is damaged."""
        self._seconds_left -= seconds
        if self._coming and self._coming.done():
            coming = self._coming
            self._coming = None
            self._channel.play(coming.result())
            self._channel.set_volume(gain)
        elif gain != self._gain and self.is_speaking:
            self._channel.set_volume(gain)
        self._gain = gain

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)


def _reel(text: str) -> BakedReel:
    if text not in index():
        raise BrokenFile(VOICE / INDEX, f"has no clip of “{text}”")
    return index()[text]


def _span_ms(clip: Clip) -> tuple[int, int]:
    spans = _reel(clip.reel).clips.get(clip.energy, [])
    if clip.part >= len(spans):
        raise BrokenFile(VOICE / INDEX, f"has too few clips of “{clip.reel}”")
    return spans[clip.part]


def _samples(text: str) -> bytes:
    with reading(VOICE / _reel(text).file) as file:
        return pygame.mixer.Sound(file=file).get_raw()
