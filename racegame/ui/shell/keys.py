"""What a key press means, whatever the keyboard's layout."""

import sys
from typing import NamedTuple

import pygame
from pygame.event import Event

_LAST_LATIN = 0x36F  # Greek begins after it
_LETTER_PLACES = {pygame.KSCAN_A + number: pygame.K_a + number for number in range(26)}
_DIGIT_PLACES = {pygame.KSCAN_1 + number: pygame.K_1 + number for number in range(9)}
_KEYPAD_DIGITS = {pygame.K_KP1 + number: pygame.K_1 + number for number in range(9)}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP0: pygame.K_INSERT,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP3: pygame.K_CLEAR,  # not PageDown, or typing a count could step a hosted night on
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP5: pygame.K_CLEAR,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP9: pygame.K_CLEAR,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}


class KeyPress(NamedTuple):
    """A key as an English keyboard would give it, with the modifiers that were held."""

    key: int
    modifiers: int = 0

    @staticmethod
    def of(event: Event) -> "KeyPress":
        """Read a KEYDOWN event."""
        return KeyPress(_meant_key(event), event.mod)

    @property
    def has_shift(self) -> bool:
        return bool(self.modifiers & pygame.KMOD_SHIFT)

    @property
    def has_alt(self) -> bool:
        return bool(self.modifiers & pygame.KMOD_ALT)

    @property
    def is_command(self) -> bool:
        """Whether Ctrl or Cmd is held. AltGr, which types a character, arrives as Ctrl+Alt."""
        return bool(self.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not self.has_alt

    @property
    def is_plain(self) -> bool:
        """Whether nothing but Shift is held."""
        return not self.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT)

    @property
    def is_paste(self) -> bool:
        """Shift+Insert, or V with Ctrl or Cmd."""
        if self.key == pygame.K_INSERT:
            return self.has_shift
        return self.key == pygame.K_v and self.is_command

    @property
    def is_full_screen(self) -> bool:
        """F11, Alt+Enter, or Ctrl+Cmd+F, since macOS keeps F11 for itself."""
        if self.key == pygame.K_F11:
            return self.is_plain
        if self.key == pygame.K_f:
            return bool(self.modifiers & pygame.KMOD_CTRL and self.modifiers & pygame.KMOD_GUI)
        return self.key == pygame.K_RETURN and self.has_alt

    @property
    def goes_by_word(self) -> bool:
        """Whether an arrow, Backspace or Delete takes a whole word: with Ctrl, or with Option on a Mac."""
        return self.has_alt if _is_mac() else self.is_command

    @property
    def goes_by_line(self) -> bool:
        """Whether they go to the end of the line, as with Cmd on a Mac."""
        return _is_mac() and self.is_command


def full_screen_key() -> str:
    """Return the name of the key for full screen on this system."""
    return "Option+Return" if _is_mac() else "F11 or Alt+Enter"


def _is_mac() -> bool:
    return sys.platform == "darwin"


def _meant_key(event: Event) -> int:
    """Where a layout has no Latin letters, or no digits along its top row, the key's place counts."""
    key: int = event.key
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    if key in _KEYPAD_WITHOUT_NUM_LOCK:
        has_num_lock = event.mod & pygame.KMOD_NUM or _is_mac()  # a Mac's keypad always gives digits
        return _KEYPAD_DIGITS.get(key, key) if has_num_lock else _KEYPAD_WITHOUT_NUM_LOCK[key]
    if place in _DIGIT_PLACES:
        return _DIGIT_PLACES[place]
    is_foreign = key == pygame.K_UNKNOWN or _LAST_LATIN < key <= sys.maxunicode
    return _LETTER_PLACES.get(place, key) if is_foreign else key
