"""How a horse's turn is put into words."""

from racegame.artspec.theme import CORAL, MINT
from racegame.sim.horse_race import Stride
from racegame.ui.games.horse_race.acting import face_event
from racegame.words import spoken, with_sign


def event_words(stride: Stride) -> str:
    """Return what was added to the dice, such as "BURST" or "HELD BACK". It is empty if nothing was."""
    if event := face_event(stride):
        return spoken(event).upper()
    if stride.offset > 0:
        return "BLANK"  # which tack has added to
    return "HELD BACK" if stride.offset else ""


def event_colour(stride: Stride) -> str:
    return MINT if stride.offset > 0 else CORAL


def sum_words(stride: Stride) -> str:
    """Return what the throw came to, such as "9 + 6 = 15", or "Ran 9" if nothing was added."""
    thrown = sum(stride.dice)
    if stride.ride or not stride.offset:  # a ridden horse's sum is too long, and is in its own panel
        return f"Ran {stride.gain}"
    operator = "+" if stride.offset > 0 else "−"
    total = with_sign(thrown + stride.offset).removeprefix("+")
    return f"{thrown} {operator} {abs(stride.offset)} = {total}"
