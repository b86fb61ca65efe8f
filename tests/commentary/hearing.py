"""Reads back the words that an utterance's clips speak."""

import re

from racegame.commentary.clips import SLOT, has_words


def words_of(utterance):
    said = []
    for number, clip in enumerate(utterance):
        texts = clip.reel.split(SLOT)
        phrases = list(filter(has_words, texts))
        said.append(phrases[clip.part] if len(texts) > 1 else clip.reel)
        line = next((each for each in reversed(utterance[: number + 1]) if SLOT in each.reel), None)
        is_last_of_its_line = number == len(utterance) - 1 or utterance[number + 1].pause > 0.3
        if line and is_last_of_its_line and not has_words(line.reel.split(SLOT)[-1]):
            said.append(line.reel.split(SLOT)[-1])
    return re.sub(r"\s+([,.!?:])", r"\1", " ".join(" ".join(said).split()))
