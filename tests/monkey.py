"""Sends random events through the real application, and audits the purse after each.

python -m tests.monkey --events 200000 --seed 1
"""

import argparse
import dataclasses
import json
import os
import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from racegame.artspec.looks import CLASSIC_LOOKS
from racegame.artspec.stage import SMALLEST_WINDOW
from racegame.desktop import opening
from racegame.modes.free_play.save import Save, save_in
from racegame.storage import browsing
from racegame.ui.app import App, Options
from racegame.ui.audio import Audio
from racegame.ui.common import file_chooser
from racegame.ui.games import replay  # noqa: F401 (so that every scene is known)
from racegame.ui.games.horse_race.overlay import RaceOverlay
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.horses import HorseFile
from racegame.ui.modes.host import director as host  # noqa: F401 (so that every scene is known)
from racegame.ui.modes.lobby import director as lobby  # noqa: F401 (so that every scene is known)
from racegame.ui.modes.party import director as party  # noqa: F401 (so that every scene is known)
from racegame.ui.modes.season import director as season  # noqa: F401 (so that every scene is known)
from racegame.ui.scene import Scene
from tests.books import NEW_PURSE, Books
from tests.mode_books import ModeBooks, prepare
from tests.monkey_hands import Hands
from tests.reuse import LazyJob
from tests.scene_names import shown_name

PURSES = (NEW_PURSE, NEW_PURSE, 101, 12_345_678, 10**15 + 1, 10**400 + 1)
MODES = ("", "", "season", "season", "party", "host")  # where a new player begins
SECONDS = (0, 0.001, 1 / 60, 1 / 60, 1 / 60, 1 / 30, 0.1, 0.1, 5, 86_400)
PAINTED, PAINTED_WHEN_NEW = 0.03, 0.25  # shares of frames


class MonkeyFailed(AssertionError):
    pass


class Monkey:
    def __init__(self, folder, seed, modes=MODES):
        self.seed, self.sent, self.restarts, self.crashes = seed, 0, 0, 0
        self.events, self.painted = Counter(), Counter()  # by the name of what is shown
        self.all_books, self.mode_books, self.app, self._modes = [], ModeBooks(), None, modes
        self._root, self._random = folder, Random(seed)
        self._hands = Hands(self._random, folder)
        self._last_shown, self._is_resized, self._is_hidden = None, False, False

    def run(self, events):
        fetch = pygame.event.get
        with ExitStack() as patches:
            patches.enter_context(
                patch.dict(os.environ, RACEGAME_HOME=str(self._root))
            )  # keeps exports there
            for target, name, stand_in in (
                (Assets, "_start", lambda assets, asset: _lazy_job(asset, assets.view)),
                (Audio, "preload", lambda audio: None),
                (opening, "_start", lambda command: None),
                (os, "startfile", lambda path: None),
                (file_chooser, "Thread", lambda target, daemon: SimpleNamespace(start=target)),
                (file_chooser, "_listing", lambda folder, suffixes: self._own_listing(suffixes)),
                (os, "fsync", lambda descriptor: None),
                (pygame.event, "get", lambda: self._audited(fetch())),
            ):
                patches.enter_context(patch.object(target, name, stand_in, create=name == "startfile"))
            try:
                self._new_player(NEW_PURSE)
                while self.sent < events:
                    self._act()
            except Exception as error:
                raise MonkeyFailed(f"seed {self.seed}, event {self.sent}: {error!r}") from error
            finally:
                self._close(is_crash=True)
        return self

    def unreached(self):
        kinds = (_leaves(Scene) - {HorseScene}) | _leaves(RaceOverlay)
        return sorted(kind.__name__ for kind in kinds if not self.events[kind.__name__])

    def report(self):
        rounds, cash_outs = (
            sum(getattr(b, n) for b in self.all_books) for n in ("rounds_settled", "cash_outs")
        )
        return "\n".join(
            [
                f"Seed {self.seed}: {self.sent:,} events, {rounds:,} rounds settled, "
                f"{cash_outs:,} cash-outs, {self.restarts:,} restarts ({self.crashes:,} after a crash), "
                f"{self.mode_books.audits:,} audits of the other modes",
                *(
                    f"  {name:<18}{count:>8,} events{self.painted[name]:>7,} frames painted"
                    for name, count in self.events.most_common()
                ),
                f"Never reached: {', '.join(self.unreached()) or 'none'}",
            ]
        )

    def _own_listing(self, suffixes):
        """Wherever the monkey browses, it sees only the files that it has made."""
        return file_chooser.Listing(self._root, [], browsing.entries(self._root, suffixes))

    def _act(self):
        luck = self._random.random()
        if not self.app.is_running or luck < 0.002:
            self._restart()
        elif luck < 0.003:
            self._send([pygame.event.Event(self._random.choice((pygame.QUIT, pygame.WINDOWCLOSE)))])
        elif luck < (0.15 if self._is_resized else 0.005):
            self._resize()
        elif self._is_hidden and luck < 0.3:
            self._send([pygame.event.Event(pygame.WINDOWRESTORED)])
        elif luck > 0.97:
            for _ in range(self._random.choice((5, 10, 20, 200))):
                self._frame(0.1, PAINTED / 2)
        else:
            bursts = self._random.choice((1, 1, 1, 2, 3))
            self._send([event for _ in range(bursts) for event in self._hands.burst(self.app)])

    def _send(self, events):
        for event in events:
            if self._random.random() < 0.1:  # a frame may fall anywhere, even inside a click
                self._frame(self._random.choice(SECONDS))
            if not self.app.is_running:
                return
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN, pygame.WINDOWRESTORED):
                self._is_hidden = event.type != pygame.WINDOWRESTORED
            self.sent += 1
            self.events[shown_name(self.app.scenes.top)] += 1
            pygame.event.post(event)
        self._frame(self._random.choice(SECONDS))

    def _resize(self):
        """Art is scaled anew for each size, which is slow, so the window soon goes back."""
        size = (self._random.randint(1, 2000), self._random.randint(1, 1200))
        self._is_resized = not self._is_resized
        self.app.display.resize(size if self._is_resized else SMALLEST_WINDOW)
        x, y = self.app.display.size
        self._send([pygame.event.Event(pygame.WINDOWSIZECHANGED, x=x, y=y)])

    def _frame(self, seconds, share=PAINTED):
        if self.app.is_running:
            self._share = share
            self.app.step(seconds)
            self._audit()
            self.all_books[-1].check(_saved_cents(self._save_file.read_bytes()), "on disk")

    def _draw(self, draw, paint, seconds):
        name = shown_name(self.app.scenes.top)
        share = self._share if name == self._last_shown else PAINTED_WHEN_NEW
        self._last_shown = name
        if self._random.random() < share or not self.painted[name]:
            self.painted[name] += 1
            draw(paint, seconds)

    def _audited(self, events):
        """A round can open and close within one frame, so the books are kept between its events."""
        for event in events:
            yield event
            self._audit()

    def _audit(self):
        play, books = self.app.play, self.all_books[-1]
        books.follow(play.round)
        books.allow_new_purse(play.purse_cents)
        books.check(play.purse_cents, "in memory")
        self.mode_books.check(self.app.saved_modes)

    def _new_player(self, cents):
        self._folder = self._root / f"player-{len(self.all_books)}"
        store = save_in(self._folder)
        store.write(Save(purse_cents=cents))
        if mode := self._random.choice(self._modes):
            prepare(self._folder, mode, self._random)
        self._save_file = store.path
        self.all_books.append(Books(cents))
        self._open()

    def _open(self):
        options = Options(None, self._random.randrange(10**9), SMALLEST_WINDOW, self._random.random() < 0.8)
        self.app = App(self._folder, options)
        self._is_resized = self._is_hidden = False
        pygame.event.clear()
        draw = self.app.screen.draw
        self.app.screen.draw = lambda paint, seconds: self._draw(draw, paint, seconds)
        self.all_books[-1].reopen(self.app.play.round)
        self._frame(0)

    def _restart(self):
        is_crash = self.app.is_running
        self.restarts, self.crashes = self.restarts + 1, self.crashes + is_crash
        self._close(is_crash)
        self._open()
        if not self.app.play.round and self._random.random() < 0.25:
            self._close(is_crash=False)
            self._new_player(self._random.choice(PURSES))

    def _close(self, is_crash):
        app, self.app = self.app, None
        if app and is_crash:
            for part in (app.data_folder, app.screen, app.env.audio, app.display):
                part.close()
        elif app:
            app.close()


def _lazy_job(asset, view):
    """Art that is loaded only if it is drawn, with no thread to make one run differ from the next."""
    if isinstance(asset, HorseFile):  # dressing each new field would take most of the run
        outfits = tuple(outfit._replace(look=CLASSIC_LOOKS[0], lane=1) for outfit in asset.outfits)
        asset = dataclasses.replace(asset, outfits=outfits)
    return LazyJob(asset, view)


@lru_cache(1)
def _saved_cents(data):
    return json.loads(data)["purse_cents"]


def _leaves(kind):
    children = [child for child in kind.__subclasses__() if child.__module__.startswith("racegame.")]
    return {leaf for child in children for leaf in _leaves(child)} or {kind}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.monkey", description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=200_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--mode", choices=sorted(filter(None, set(MODES))), help="where every player begins")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        modes = [arguments.mode] if arguments.mode else MODES
        print(Monkey(Path(folder), arguments.seed, modes).run(arguments.events).report())


if __name__ == "__main__":
    main()
