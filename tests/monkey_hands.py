"""What the monkey does: short bursts of random events, most of them aimed at the controls on screen."""

import pygame
from pygame.event import Event

KEYS = sorted({getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")})
USEFUL_KEYS = (
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_F1),
    *(pygame.K_f, pygame.K_PAGEDOWN, pygame.K_PAGEUP),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END),
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_a, pygame.K_v),
)
MODIFIERS = sorted({getattr(pygame, name) for name in dir(pygame) if name.startswith("KMOD_")})
AMOUNTS = ("1", "2.50", "1.01", "7.77", "$33", "99.99", "1,000", "0", "-5", "0.999", "9" * 39, "12+9", "+9")
NASTY = (
    *("", " ", "²", "1e9", "nan", "٣٤", "9" * 5000, "W" * 500, "{0}", "%s", "\\", '"', "\0", "\t\r\n"),
    *("\x1b[2J", "\u200b", "\u202eabc", "\ufeff", "\uffff", "\U0010ffff", "e" + "\u0301" * 40, "\u0301"),
    *("Игры", "馬", "Ζεύς", "حصان", "घोड़ा", "🐎", "👨\u200d👩\u200d👧", "ß", "İ", "ﷺ", "Dobbin", "dobbin"),
)
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWENTER),
    *(pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN),
)


class Hands:
    def __init__(self, random, folder):
        self._random, self._folder = random, folder
        self._weights = {
            self._click_a_control: 46,
            self._click_anywhere: 8,
            self._drag: 4,
            self._half_click: 3,
            self._move: 6,
            self._wheel: 3,
            self._useful_key: 14,
            self._any_key: 8,
            self._type: 3,
            self._compose: 1,
            self._window: 3,
            self._drop: 1,
        }

    def burst(self, app):
        self._app = app
        if type(app.scenes.top).__name__ == "SetUpScene" and self._random.random() < 0.1:
            return self._drop()
        if app.input.editor and self._random.random() < 0.5:
            return self._type() + self._key(pygame.K_RETURN) * (self._random.random() < 0.7)
        return self._random.choices(list(self._weights), self._weights.values())[0]()

    def _click_a_control(self):
        at, button = self._on_a_control(), self._random.choice((1,) * 16 + (2, 3, 3, 3))
        times = self._random.choice((1,) * 10 + (2, 3))
        return [_motion(at), *[_down(at, button), _up(at, button)] * times]

    def _click_anywhere(self):
        at, button = self._anywhere(), self._random.randint(1, 9)
        return [_down(at, button), _up(at, button)]

    def _drag(self):
        start, *way = (self._somewhere() for _ in range(self._random.randint(2, 4)))
        return [_down(start, 1), *(_motion(at, held=1) for at in way), _up(way[-1], 1)]

    def _half_click(self):
        return [self._random.choice((_down, _up))(self._somewhere(), self._random.randint(1, 3))]

    def _move(self):
        return [_motion(self._somewhere(), held=self._random.randint(0, 1))]

    def _wheel(self):
        x, y = self._random.randint(-1, 1), self._random.choice((-40, -1, 0, 1, 40))
        wheel = Event(pygame.MOUSEWHEEL, x=x, y=y, precise_x=x / 2, precise_y=y / 2, flipped=False)
        return [wheel, _down(self._somewhere(), 4 + (y < 0))]

    def _useful_key(self):
        shortcuts = [key for control in self._app.scenes.top.controls() for key in control.keys]
        modifier = self._random.choice((0,) * 6 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        return self._key(self._random.choice((*USEFUL_KEYS, *shortcuts)), modifier)

    def _any_key(self):
        modifier = self._random.choice(MODIFIERS) | self._random.choice(MODIFIERS)
        down, up = self._key(self._random.choice(KEYS), modifier * self._random.randint(0, 1))
        return self._random.choice(([down, up], [down], [up], [down] * 3))

    def _key(self, key, modifier=0):
        letter = chr(key) if 32 <= key < 127 else ""
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        return [Event(kind, key=key, mod=modifier, unicode=letter, scancode=0) for kind in kinds]

    def _type(self):
        return [Event(pygame.TEXTINPUT, text=self._text())]

    def _compose(self):
        start, length = self._random.randint(0, 9), self._random.randint(0, 9)
        return [Event(pygame.TEXTEDITING, text=self._text(), start=start, length=length)]

    def _window(self):
        if self._random.random() < 0.1:
            return [Event(self._random.choice((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)))]
        return [Event(self._random.choice(WINDOW_EVENTS))]

    def _drop(self):
        """A card, some nonsense, or a file that is not there."""
        path, names = self._folder / "dropped.csv", (self._text() for _ in range(self._random.randint(0, 9)))
        lines = self._random.choice((["Race,Horse,Owner", "The Cup,Dobbin,=1+1", "The Plate,Neddy,"], names))
        path.write_text("\n".join(lines), encoding="utf-8")
        return [Event(pygame.DROPFILE, file=str(self._random.choice((path, path, path.with_name("none")))))]

    def _text(self):
        if self._random.random() < 0.15:
            planes = (range(0x20, 0xD800), range(0xE000, 0x20000))
            return "".join(chr(self._random.choice(self._random.choice(planes))) for _ in range(6))
        return self._random.choice(self._random.choice((AMOUNTS, NASTY)))

    def _somewhere(self):
        return self._random.choice((self._on_a_control, self._anywhere))()

    def _anywhere(self):
        return tuple(self._random.randint(-30, side + 30) for side in self._app.display.size)

    def _on_a_control(self):
        """Main buttons lead on to other scenes, so they get more clicks, and dimmed ones get fewer."""
        if not (controls := self._app.scenes.top.controls()):
            return self._anywhere()
        weights = [0.3 if c.refusal else 3 if getattr(c, "primary", False) else 1 for c in controls]
        box = self._random.choices(controls, weights)[0].box
        x, y = box.x + box.w * self._random.random(), box.y + box.h * self._random.random()
        return self._app.screen.view.to_pixels(x, y)


def _motion(at, held=0):
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(held, 0, 0))


def _down(at, button):
    return Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button)


def _up(at, button):
    return Event(pygame.MOUSEBUTTONUP, pos=at, button=button)
