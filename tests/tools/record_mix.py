"""Records what the speakers would play during an all-in win at full volume, and prints its peak.

python tests/tools/record_mix.py [--finish] [--speed N] [--game GAME] [--keep FILE]
"""

import argparse
import os
import sys
import tempfile
import time
import wave
from pathlib import Path

import numpy as np

WINS = {"horse-race": (1, "Horse 4"), "dice-duel": (2, "Your dice"), "tortoise-hare": (1, "Tortoise")}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--finish", action="store_true", help="hurry silently to the last turn of a race")
parser.add_argument("--speed", type=int, default=1)
parser.add_argument("--game", choices=WINS, default="horse-race")
parser.add_argument("--keep", help="a WAV file to write")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    recording = Path(folder) / "mix.raw"
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
    sys.path.insert(0, str(Path(__file__).parents[2]))
    from racegame.ui.settings import Settings
    from tests.driver import FRAME, Player

    seed, bet = WINS[options.game]
    player = Player(Path(folder), game=options.game, seed=seed)
    player.app.env.preferences.change(
        Settings(effects_volume=100, music_volume=100, voice_volume=100, speed=options.speed)
    )
    for label in (bet, "All in", player.scene.focus):
        player.click(label)
    if options.finish:
        player.app.env.audio.muted = True
        player.until(lambda: player.app.play.round.is_over)
        player.app.env.audio.muted = False
    last, until = time.perf_counter(), float("inf")
    while last < until:
        time.sleep(max(0, last + FRAME - time.perf_counter()))
        before, last = last, time.perf_counter()
        player.app.step(last - before)
        until = until if player.app.play.round else min(until, last + 2.5)
    player.close()
    samples = np.fromfile(recording, "<i2")

print(f"peak {20 * np.log10(np.abs(samples.astype(int)).max() / 32768):.1f} dBFS")
if options.keep:
    with wave.open(options.keep, "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
