"""Short ways for a test to read a card."""

from racegame.cardfile.choices import Choices
from racegame.cardfile.reader import read
from racegame.cardfile.source import open_text
from racegame.errors import BadInput


def card_of(source, **choices):
    """Raises BadInput with a line for each problem, if there are any."""
    reading = read(source, Choices(**choices))
    if reading.problems:
        raise BadInput("\n".join(map(str, reading.problems)))
    return reading.card


def read_text(text, **choices):
    return card_of(open_text(text), **choices)


def reading_of(text, **choices):
    return read(open_text(text), Choices(**choices))
