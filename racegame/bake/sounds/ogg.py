"""Writes Ogg Vorbis files."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from racegame.bake.sounds.dsp import RATE, Signal

COMPRESSION = 0.45
# libsndfile's Vorbis writer can overflow the stack when it is handed a long buffer.
BLOCK_FRAMES = 8192


def save(path: Path, sound: Signal, rate: int = RATE, compression: float = COMPRESSION) -> None:
    """Encode `sound` to `path`, unless the file there already sounds the same.

    Every Ogg stream gets a random serial number, so rewriting one would show as a change in git.
    """
    encoded = _encode(sound, rate, compression)
    if not (path.exists() and np.array_equal(_decode(path.read_bytes()), _decode(encoded))):
        path.write_bytes(encoded)


def _encode(sound: Signal, rate: int, compression: float) -> bytes:
    frames = np.atleast_2d(sound).T
    buffer = BytesIO()
    with soundfile.SoundFile(
        buffer, "w", rate, frames.shape[1], "VORBIS", format="OGG", compression_level=compression
    ) as stream:
        for start in range(0, len(frames), BLOCK_FRAMES):
            stream.write(frames[start : start + BLOCK_FRAMES])
    return buffer.getvalue()


def _decode(encoded: bytes) -> Signal:
    frames, _ = soundfile.read(BytesIO(encoded))
    return np.asarray(frames)
