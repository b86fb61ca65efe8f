"""Turns a line of script into its caption, and into the clips that are joined to speak it."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

SLOT = "{}"  # as every slot is written in a reel's text
JOIN_SECONDS = 0.02  # between two clips, as between two words
PAUSES = {",": 0.09, ":": 0.12, ".": 0.16, "!": 0.16, "?": 0.16}

# A word that fills slots has two clips: one that leads on to more, and one that ends a sentence. The second
# is the clearer, since its last sound is not cut, so at the line it is used for every name.
LEADING = 0
ENDING = 1

_CAPTION_ONLY = re.compile(r"\[[^]]*]")
_NAMED_SLOT = re.compile(r"\{(\w+)}")


class Energy(StrEnum):
    """How excited the caller is."""

    CALM = "calm"
    URGENT = "urgent"
    PEAK = "peak"


class Clip(NamedTuple):
    """One stretch of speech. A reel is the file that has all the clips of one line, or of one word."""

    reel: str  # the text that it speaks
    energy: Energy
    part: int  # which of a line's phrases it is, from 0; or for a word, LEADING or ENDING
    pause: float = 0  # seconds of silence before it


Utterance: TypeAlias = tuple[Clip, ...]


def caption_of(template: str, **slots: str) -> str:
    """Return a line as it is written. The slots are filled last, so that a typed name is only ever text."""
    return template.replace("[", "").replace("]", "").format(**slots)


def reel_of(template: str) -> str:
    """Return what is spoken of a line, with each slot as SLOT. A line that is only written gives ""."""
    return _NAMED_SLOT.sub(SLOT, _CAPTION_ONLY.sub("", template)).strip()


def has_words(text: str) -> bool:
    """Return whether the text between two slots is a phrase, and not mere punctuation."""
    return any(letter.isalnum() for letter in text)


def utterance_of(template: str, energy: Energy, slots: Mapping[str, Sequence[str]] = {}) -> Utterance:
    """Return the clips that speak a line. `slots` has the words that fill each, such as a horse's name."""
    reel = reel_of(template)
    names = _NAMED_SLOT.findall(_CAPTION_ONLY.sub("", template))
    texts = reel.split(SLOT)
    clips: list[Clip] = []
    phrases = 0
    for number, text in enumerate(texts):
        if has_words(text):
            clips.append(Clip(reel, energy, phrases, _pause(text[:1], clips)))
            phrases += 1
        if number < len(names):
            *first_words, last_word = slots[names[number]]
            ends_a_sentence = texts[number + 1][:1] in ("", ".", "!", "?")
            form = ENDING if ends_a_sentence or energy is Energy.PEAK else LEADING
            mark = text.rstrip()[-1:]
            for word in first_words:
                clips.append(Clip(word, energy, LEADING, _pause(mark, clips)))
                mark = ""
            clips.append(Clip(last_word, energy, form, _pause(mark, clips)))
    return tuple(clips)


def _pause(mark: str, clips_before: Sequence[Clip]) -> float:
    return PAUSES.get(mark, JOIN_SECONDS) if clips_before else 0
