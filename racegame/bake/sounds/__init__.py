"""Synthesizes every sound in the game as NAME-1.ogg, NAME-2.ogg and so on."""

from pathlib import Path

import numpy as np

from racegame.bake.sounds import master, ogg
from racegame.bake.sounds.catalogue import LOOPS, ONE_SHOTS


def bake(folder: Path) -> None:
    """Fill `folder` with the catalogue's sounds, and remove any that it no longer lists."""
    folder.mkdir(parents=True, exist_ok=True)
    stale = set(folder.glob("*.ogg"))
    for cues, finish in ((ONE_SHOTS, master.one_shot), (LOOPS, master.loop)):
        for cue in cues:
            for variant in range(1, cue.variants + 1):
                path = folder / f"{cue.name}-{variant}.ogg"
                # Seeded by name, so that editing one recipe leaves every other sound as it was.
                rng = np.random.default_rng(list(path.stem.encode()))
                ogg.save(path, finish(cue.recipe(rng), cue.loudness))
                stale.discard(path)
    for path in stale:
        path.unlink()
