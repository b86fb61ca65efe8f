"""The two programs that have a window: the game, and the viewer of one round."""

import contextlib
from pathlib import Path
from typing import NamedTuple

import pygame

from racegame.errors import GameError
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import save_in
from racegame.modes.saved_modes import SavedModes
from racegame.storage.data_folder import DataFolder
from racegame.structs import replace
from racegame.ui.control import Choice
from racegame.ui.settings import PictureSetting, Preferences, Settings, settings_in
from racegame.ui.shell.display import open_display, start_video
from racegame.ui.shell.loop import Loop


class Options(NamedTuple):
    """What the command line may ask of the game as it starts."""

    game: str | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    mute: bool = False
    picture: PictureSetting | None = None
    phones: bool = False  # open a party with phones on
    phones_address: str | None = None  # the only one to listen on


class App(Loop):
    """The whole game: the frame loop, with the data folder open and locked, and every mode to hand."""

    def __init__(self, folder: Path, options: Options) -> None:
        with contextlib.ExitStack() as undo:
            self.data_folder = undo.enter_context(contextlib.closing(DataFolder(folder)))
            start_video()  # before any file is mended, so that there is a window to say so in
            self.saved_modes = SavedModes(self.data_folder, options.seed)
            self.play = self.saved_modes.open(FreePlay, save_in)
            settings = self.data_folder.keep(settings_in(folder))
            preferences = Preferences(settings.open(), settings.write, options.picture)
            undo.callback(self.play.leave)
            display = open_display(options.size)
            if options.size:
                preferences.change(replace(preferences.now, full_screen=False))
            super().__init__(display, preferences, mute=options.mute, seed=options.seed)
            undo.callback(super().close)
            # These are imported while the hall loads.
            from racegame.ui.common.departure import Departure
            from racegame.ui.modes.switcher import ModeSwitcher

            self._departure = Departure(self.env, self.data_folder)

            switcher = ModeSwitcher(
                self.env, self.play, self.saved_modes, self._departure, options.game, options.phones_address
            )
            self.phones_link: str | None = None
            if options.phones:
                self.phones_link = switcher.open_party_with_phones()
            else:
                switcher.open_first()
            self.begin()
            undo.pop_all()

    def trouble(self, seconds: float) -> str | None:
        self.data_folder.update(seconds)
        unsaved = self.data_folder.unsaved
        return f"{unsaved} Play on: it is tried again every few seconds." if unsaved else None

    def ask_to_close(self) -> None:
        if self.input.may_close():
            self._departure.quit()

    def close(self) -> None:
        with contextlib.ExitStack() as last:  # these run from the bottom up, each even if another fails
            last.callback(super().close)
            last.callback(self.data_folder.close)
            last.callback(self.data_folder.save_all)
            last.callback(self.env.director.leave)
            if self.is_running:  # it was stopped from outside, as by Ctrl-C
                self.input.keep_typing()


class Viewer(Loop):
    """A window that replays one round. It takes no lock and writes no file, so it can run beside the game."""

    def __init__(self, folder: Path, code: str) -> None:
        from racegame.ui.games.replay import ReplayDirector

        settings = Settings()
        with contextlib.suppress(GameError):
            settings = settings_in(folder).read()
        preferences = Preferences(settings, keep=lambda _: None)
        super().__init__(open_display(size=None), preferences, mute=False, seed=None)
        ReplayDirector(self.env, code, Choice("close", "Close", self.scenes.quit)).carry_on()
        self.begin()


def launch(folder: Path, options: Options) -> None:
    """Run the game until it is closed. An error that stops it gets a note of whether all was saved."""
    try:
        app = App(folder, options)
        try:
            with contextlib.closing(app):
                if app.phones_link:
                    print(app.phones_link, flush=True)
                app.run()
        except (Exception, KeyboardInterrupt) as error:
            if app.data_folder.unsaved:
                error.add_note(str(app.data_folder.unsaved))
            elif isinstance(error, Exception):
                error.add_note("Your purse is saved.")
            raise
    finally:
        pygame.quit()


def view(folder: Path, code: str) -> None:
    """Replay the round that has this code, until the window is closed."""
    try:
        with contextlib.closing(Viewer(folder, code)) as viewer:
            viewer.run()
    finally:
        pygame.quit()
