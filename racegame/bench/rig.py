"""The real game, worked by the benchmark in place of a player."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence

import pygame

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.games.registry import FULL_CARD
from racegame.rounds.pacer import LONGEST_STEP
from racegame.sim.horse_race import HorseRace
from racegame.storage.location import data_folder_path
from racegame.ui.app import App, Options
from racegame.ui.common.result import ResultScene
from racegame.ui.control import Control
from racegame.ui.settings import PictureSetting
from racegame.ui.shell.loop import FRAME_SECONDS

USUAL_SIZE = (WIDTH, HEIGHT)
SEED = 5  # whose first Classic race ends in a photo finish
LOOPBACK = "127.0.0.1"  # the only address that its party listens on
FLOOR_FRAMES = 60
NO_BUTTONS = (False, False, False)  # of the mouse, that are held down


class Bench:
    """The real app, driven by pressing its controls, with a clock on what it does."""

    def __init__(self, size: tuple[int, int] = USUAL_SIZE, picture: PictureSetting = "sharp") -> None:
        options = Options(seed=SEED, size=size, picture=picture, phones_address=LOOPBACK)
        self.app = App(data_folder_path(), options)
        self.enter()

    def enter(self) -> float:
        """Step until the scene is on screen. Returns the milliseconds that this took."""
        began = time.perf_counter()
        self.app.step(FRAME_SECONDS)
        while self.app.is_loading:
            time.sleep(0.001)
            self.app.step(0)
        return 1000 * (time.perf_counter() - began)

    def ponder(self) -> None:
        """Let art load, as it does while a player thinks."""
        self.app.step(FRAME_SECONDS)
        self.app.screen.canvas.assets.wait()

    def press(self, control_id: str) -> float:
        """Press a control. Returns the milliseconds until the next picture, with any saving and loading."""
        return self.act(self._control(control_id).action)

    def point_at(self, control_id: str) -> None:
        """Move the mouse to a control. The next frame takes notice of it."""
        middle = self._middle_of(control_id)
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=middle, buttons=NO_BUTTONS))

    def click(self, control_id: str) -> None:
        """Click a control with the mouse. The next frame does all that follows from it."""
        self.point_at(control_id)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(
                pygame.event.Event(kind, pos=self._middle_of(control_id), button=pygame.BUTTON_LEFT)
            )

    def act(self, action: Callable[[], object]) -> float:
        """Do something that may change the scene. Returns the milliseconds until the next picture."""
        began = time.perf_counter()
        action()
        self.enter()
        return 1000 * (time.perf_counter() - began)

    def press_in_turn(self, *control_ids: str) -> float:
        """Press controls at a player's pace. Returns the milliseconds that the last press took."""
        for control_id in control_ids:
            self.ponder()
            entry_ms = self.press(control_id)
        self.ponder()
        return entry_ms

    def start_round(self) -> float:
        """Press the control that has the focus on a betting scene, which is the one that starts."""
        return self.press(self.app.scenes.top.focus)

    @property
    def is_at_result(self) -> bool:
        return isinstance(self.app.scenes.top, ResultScene)

    def skip_to_result(self) -> None:
        while not self.is_at_result:
            self.press_in_turn("confirm" if self.app.scenes.top.is_overlay else "skip")

    def run(self, after_each_frame: Callable[[], None]) -> None:
        """Run the real loop until `stop_running` is called, and stay in the same scene afterwards."""
        scene = self.app.scenes.top
        display = self.app.display
        present = display.present

        def present_and_tell(changed: Sequence[pygame.Rect] | None = None) -> None:
            present(changed)
            after_each_frame()

        vars(display)["present"] = present_and_tell
        self.app.run()
        del vars(display)["present"]
        self.app.scenes.show(scene)

    def stop_running(self) -> None:
        """Make the real loop return. It may be called on any thread."""
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    def watch(self, steps: int) -> None:
        """Let time pass, in the longest steps that the game takes."""
        for _ in range(steps):
            self.app.step(LONGEST_STEP)

    def let_pass(self, seconds: float) -> None:
        """Let time pass a frame at a time, with nothing drawn."""
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.app.scenes.top.update(FRAME_SECONDS)

    def bet(self, table: str) -> float:
        """Put the least on the first choice. Returns the milliseconds that opening the tab took."""
        game = HorseRace.name if table == FULL_CARD else table
        if self.app.play.is_broke:
            self.press("new-purse")
        self.app.play.choose_full_card(table == FULL_CARD)
        entry = self.press(game)
        slip = self.app.play.slip(game)
        slip.back(slip.board.offers[:1], slip.usable_chip(0))
        return entry

    def time_frame(self, seconds: float = FRAME_SECONDS) -> float:
        """Let that much of the game's time pass in one frame, and return the milliseconds that it took."""
        if not self.app.scenes.top.is_moving():
            pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))  # so that all of it is drawn
        began = time.perf_counter()
        self.app.step(seconds)
        return 1000 * (time.perf_counter() - began)

    def time_undrawn(self, seconds: float) -> float:
        """Do as `time_frame` does, but draw nothing."""
        began = time.perf_counter()
        self.app.scenes.top.update(seconds)
        return 1000 * (time.perf_counter() - began)

    def floor(self) -> float:
        """Return the milliseconds that this machine takes to blend and show one window-sized picture."""
        window = self.app.display.surface
        last_frame = window.copy()
        veil = pygame.Surface(window.get_size(), pygame.SRCALPHA)
        veil.fill((64, 64, 64, 128))
        times = []
        for _ in range(FLOOR_FRAMES):
            began = time.perf_counter()
            window.blit(veil, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
            self.app.display.present()
            times.append(1000 * (time.perf_counter() - began))
        window.blit(last_frame, (0, 0))  # since the next draws only what has changed
        self.app.display.present()
        return statistics.median(times)

    def _control(self, control_id: str) -> Control:
        return next(control for control in self.app.scenes.top.controls() if control.id == control_id)

    def _middle_of(self, control_id: str) -> tuple[int, int]:
        return self.app.env.view.to_pixels(*self._control(control_id).box.centre)


def peak_mb() -> int | None:
    """Return the most memory that this process has held, or None on Windows, which has no `resource`."""
    if sys.platform == "win32":
        return None
    import resource

    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6)
