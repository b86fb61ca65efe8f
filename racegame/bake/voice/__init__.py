"""Speaks every line and word of the commentary into a reel, and lists the reels' clips in an index."""

import os
import re
import zlib
from pathlib import Path

import msgspec
import numpy as np
from tqdm import tqdm

from racegame.bake.sounds import ogg
from racegame.bake.voice.cutting import forms_of, phrases_of
from racegame.bake.voice.delivery import DELIVERIES, RATE
from racegame.bake.voice.model import Model
from racegame.commentary.catalogue import Reel, reels
from racegame.commentary.index import INDEX, BakedReel, Index

MODEL_FOLDER = "RACEGAME_VOICE_MODEL"  # the environment variable for a folder to use in place of the hub
COMPRESSION = 0.75
GAP_MS = 40  # around each clip, into which the codec's smear can die away
LONGEST_STEM = 40


def bake(folder: Path) -> None:
    """Bake each reel that is new or has gained an energy, and remove those that the script has lost.

    The model is slow, so the others are kept. To bake them all again, delete the folder first.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / INDEX
    old: Index = msgspec.json.decode(path.read_bytes(), type=Index) if path.exists() else {}
    wanted = reels()
    index = {reel.text: old[reel.text] for reel in wanted if _is_baked(reel, old, folder)}
    missing = [reel for reel in wanted if reel.text not in index]
    if missing:
        source = os.environ.get(MODEL_FOLDER)
        model = Model(Path(source) if source else None)
        for reel in tqdm(missing, unit="reel"):
            index[reel.text] = _baked(model, reel, folder)
            _write_index(path, index)  # so that an interrupted bake can be taken up again
    _write_index(path, index)
    for stale in set(folder.glob("*.ogg")) - {folder / reel.file for reel in index.values()}:
        stale.unlink()


def _is_baked(reel: Reel, index: Index, folder: Path) -> bool:
    baked = index.get(reel.text)
    return baked is not None and set(baked.clips) == set(reel.energies) and (folder / baked.file).exists()


def _baked(model: Model, reel: Reel, folder: Path) -> BakedReel:
    cut = forms_of if reel.is_a_word else phrases_of
    baked = BakedReel(_file_name(reel.text), clips={})
    sound = np.zeros(GAP_MS * RATE // 1000)
    for energy in reel.energies:
        baked.clips[energy] = []
        for clip in cut(model, reel.text, DELIVERIES[energy]):
            start_ms = len(sound) * 1000 // RATE
            end_ms = (len(sound) + len(clip)) * 1000 // RATE + 1
            baked.clips[energy].append((start_ms, end_ms))
            sound = np.concatenate([sound, clip, np.zeros(GAP_MS * RATE // 1000)])
    ogg.save(folder / baked.file, sound, RATE, COMPRESSION)
    return baked


def _file_name(text: str) -> str:
    """Return the words, with a checksum that tells apart lines which differ only in their punctuation."""
    stem = "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("’", "")))[:LONGEST_STEM].strip("-")
    return f"{stem}-{zlib.crc32(text.encode()) % 0x10000:04x}.ogg".lstrip("-")


def _write_index(path: Path, index: Index) -> None:
    """Write a reel to a line, so that a change of script shows as a small diff."""
    lines = (msgspec.json.encode(text) + b":" + msgspec.json.encode(index[text]) for text in sorted(index))
    path.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")
