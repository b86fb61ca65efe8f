"""Has the model speak whole sentences, and cuts the clips out of them.

A phrase that is spoken alone sounds like a sentence of its own. So each is spoken with a stand-in in its
slots, whose K and T each have a moment of silence to cut in. Each word is spoken inside a sentence, and
before an H, which does not move the tongue: cut before a T, "Ferry" is heard as "ferried".
"""

import numpy as np

from racegame.bake.sounds.dsp import Signal
from racegame.bake.voice.delivery import RATE, Delivery, envelope, finished, through_the_loudspeaker
from racegame.bake.voice.model import RATE as MODEL_RATE
from racegame.bake.voice.model import Model
from racegame.commentary.clips import SLOT, has_words

STAND_IN = "Kit Cat"
BEFORE_A_WORD = "Look at that."  # the model swallows the first sound of all
AFTER_A_WORD = "has it!"
# The sound runs ahead of the model's count of it, so a cut is looked for mostly before the space.
SEARCH_SECONDS = (-0.085, 0.02)
GLIDE_SECONDS = 0.025  # before a cut, in which the voice is already on its way to the stand-in
WORD_PACE = 0.8  # of a phrase's, since at full pace the two words of a name run into one
SPELLED_OUT = {"100": "a hundred", "…": "."}


def phrases_of(model: Model, line: str, delivery: Delivery) -> list[Signal]:
    """Return a clip for each stretch of words between a line's slots."""
    for written, said in SPELLED_OUT.items():
        line = line.replace(written, said)
    phonemes = model.phonemes(line.replace(SLOT, STAND_IN))
    speech, starts = _spoken(model, phonemes, delivery)
    stand_in = model.phonemes(STAND_IN)
    between = phonemes.split(stand_in)
    texts = line.split(SLOT)
    assert len(between) == len(texts), f"the stand-in was spelt another way in {phonemes}"
    clips = []
    position = 0
    for number, (text, spelt) in enumerate(zip(texts, between, strict=True)):
        end = position + len(spelt)
        if has_words(text):
            first = _cut_near(speech, starts[position + spelt.index(" ")]) if number > 0 else 0
            if number < len(texts) - 1:
                last = _cut_near(speech, starts[end - 1])
                clips.append(_without_the_glide(finished(speech[first:last], delivery)))
            else:
                clips.append(finished(speech[first:], delivery))
        position = end + len(stand_in)
    return clips


def forms_of(model: Model, word: str, delivery: Delivery) -> list[Signal]:
    """Return a word's two clips: as it leads on to more, and as it ends a sentence."""
    delivery = delivery._replace(speed=delivery.speed * WORD_PACE)
    before = model.phonemes(BEFORE_A_WORD)
    phonemes = f"{before} {model.phonemes(word)}"
    speech, starts = _spoken(model, f"{phonemes} {model.phonemes(AFTER_A_WORD)}", delivery)
    leading = speech[_cut_near(speech, starts[len(before)]) : _cut_near(speech, starts[len(phonemes)])]
    speech, starts = _spoken(model, f"{phonemes}!", delivery)
    ending = speech[_cut_near(speech, starts[len(before)]) :]
    return [finished(leading, delivery), finished(ending, delivery)]


def _spoken(model: Model, phonemes: str, delivery: Delivery) -> tuple[Signal, list[int]]:
    """Return the speech at RATE, and the sample at which each phoneme starts."""
    speech = model.speak(phonemes, delivery.speed, delivery.semitones)
    starts = [round(start * RATE / MODEL_RATE) for start in speech.starts]
    return through_the_loudspeaker(speech.samples, delivery), starts


def _cut_near(speech: Signal, space: int) -> int:
    """Return the quietest sample near the start of a space."""
    first, last = (space + round(seconds * RATE) for seconds in SEARCH_SECONDS)
    return first + int(np.argmin(envelope(speech)[first:last]))


def _without_the_glide(clip: Signal) -> Signal:
    """Take the glide off the end of a clip, and fade out over as long again."""
    length = round(GLIDE_SECONDS * RATE)
    kept = clip[:-length].copy()
    kept[-length:] *= np.cos(np.linspace(0, np.pi / 2, length)) ** 2
    return kept
