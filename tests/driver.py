"""Plays the real application by posting real events, finding controls by their labels or ids."""

import itertools

import pygame

from racegame.modes.host.mode import Host
from racegame.modes.party.mode import Party
from racegame.modes.season.mode import Season
from racegame.rounds.pacer import LONGEST_STEP
from racegame.ui.app import App, Options
from racegame.ui.control import CLICKER_KEYS
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.shell.input import DOUBLE_CLICK_SECONDS

FRAME = 1 / 60


class Player:
    def __init__(self, folder, size=(960, 540), picture="sharp", **options):
        """The Picture is overruled unless `picture` is None, since Auto depends on the computer."""
        self.folder = folder
        self.app = App(folder, Options(size=size, picture=picture, **options))
        pygame.event.clear()
        self.frame()

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def purse(self):
        return self.app.play.purse_cents

    @property
    def warning(self):
        return self.app.input.warning and self.app.input.warning[0]

    def close(self):
        self.app.close()

    def frame(self, seconds=FRAME):
        """One step of the loop, and then as many more as it takes to load and show a new scene."""
        self.app.step(seconds)
        while self.app.is_running and self.app.is_loading:
            self.app.screen.canvas.assets.wait()
            self.app.step(0)

    def wait(self, seconds, step=LONGEST_STEP):
        frames = iter(range(round(seconds / step)))
        self.until(lambda: next(frames, None) is None or not self.app.is_running, step)

    def until(self, condition, step=LONGEST_STEP, limit=300):
        """To save time, only one frame in seven is painted on the way, and then the last."""
        screen, number = self.app.screen, 0
        draw = screen.draw
        screen.draw = lambda paint, seconds: draw(paint if number % 7 == 6 else lambda _: None, seconds)
        try:
            while not condition():
                number += 1
                assert number * step < limit, f"still waiting on {self.screen} after {limit} s"
                self.frame(step)
        finally:
            del screen.draw
        self.redraw()

    def watch(self):
        """Let the open round play to its result."""
        self.until(lambda: self.app.play.round is None)

    @property
    def party(self):
        return self.app.saved_modes.opened[Party]

    @property
    def host(self):
        return self.app.saved_modes.opened[Host]

    def host_until(self, step, number=None):
        """Take a hosted night on to a step by its own moves, confirming any query, and show that step."""
        host = self.host
        while host.save.step != step or number not in (None, host.number):
            if host.save.step == "closed":
                host.confirm_queries()
            host.go_on()
        self.app.env.director.show_next()
        self.frame()

    @property
    def season(self):
        return self.app.saved_modes.opened[Season]

    def find(self, name):
        """The control whose id this spells, or else whose label the player reads as this. Or None."""
        controls = self.scene.controls()
        by_label = (control for control in controls if getattr(control, "label", "").lower() == name.lower())
        by_id = (control for control in controls if control.id == name.lower().replace(" ", "-"))
        return next(itertools.chain(by_id, by_label), None)

    def control(self, name):
        found = self.find(name)
        assert found, (
            f"{self.screen} has no {name!r}, only {[control.id for control in self.scene.controls()]}"
        )
        return found

    def post(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, attributes))

    def point_at(self, target):
        """A label, or a point on the stage. Returns the pixel."""
        pixel = Viewport(self.app.display.size).to_pixels(
            *(self.control(target).box.centre if isinstance(target, str) else target)
        )
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        return pixel

    def click(self, target, button=pygame.BUTTON_LEFT, times=1):
        """Unless `times` asks for a double click, it moves the mouse first, as a hand would."""
        pixel = self.point_at(target)
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
            self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
            self.frame()
        self.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0))

    def clicks(self, *labels):
        for label in labels:
            self.click(label)

    def press(self, *keys, mod=0, is_hurried=False):
        """Unless it is hurried, it takes a moment before Enter or a clicker's key, as a hand would."""
        for key in keys:
            if key in (pygame.K_RETURN, *CLICKER_KEYS) and not is_hurried:
                self.app.input.update(DOUBLE_CLICK_SECONDS)
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=key, mod=mod, unicode="")
            self.frame()

    def type(self, text):
        """As a keyboard does it: a key event and a text event for each character."""
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
        self.frame()

    def enter(self, label, text):
        self.click(label)
        self.press(pygame.K_BACKSPACE)
        self.type(text)
        self.press(pygame.K_RETURN)

    def fill_in(self, *texts):
        """Type each into whichever field is open, and press Enter after it without a pause."""
        for text in texts:
            self.type(text)
            self.press(pygame.K_RETURN, is_hurried=True)

    def redraw(self):
        self.post(pygame.WINDOWEXPOSED)
        self.frame(0)

    def words(self):
        """Every line of text in a fresh frame, as one string."""
        canvas, lines = self.app.screen.canvas, []
        stamp = canvas.stamp
        canvas.forget()
        canvas.stamp = lambda words, *rest: (lines.append(words), stamp(words, *rest))
        try:
            self.redraw()
        finally:
            del canvas.stamp
        return " | ".join(lines)

    def gold_buttons(self):
        """The ids of the controls that a fresh frame draws in gold."""
        canvas, boxes = self.app.screen.canvas, []
        panel = canvas.panel

        def watch(skin, box):
            if skin.startswith("gold"):
                boxes.append(box)
            panel(skin, box)

        canvas.forget()
        canvas.panel = watch
        try:
            self.redraw()
        finally:
            del canvas.panel
        on_top_first = self.scene.controls()[::-1]
        return [next((c.id for c in on_top_first if c.box.holds(box.centre)), None) for box in boxes]

    def screenshot(self, path):
        pygame.image.save(self.app.display.surface, path)
