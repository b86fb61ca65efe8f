"""Records the mix of races in every mode, has them transcribed, and prints how well the caller is heard.

python -m tests.tools.measure_voice FOLDER --transcriber "COMMAND"

The command is given a recording (16-bit stereo at 44,100 Hz), and must print a word to a line, after the
seconds at which it starts and ends. A recording that is in the folder already is not made again.
"""

import argparse
import difflib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import numpy as np
import pygame

from racegame.commentary.clips import Clip, Energy
from racegame.commentary.words import money_words, number_words
from racegame.ui import speaker
from tests.tools.record_calls import RACES

RATE = 44100
AT_ONCE = 3
HELD_SECONDS = 1.0  # for which a new leader must stay in front, for that to count as a change of lead
NAME_SECONDS = 2.0  # after a lead ends, in which its horse's name may still be being said
ALIKE = 0.8  # of their letters, at which what was heard counts as a name
MATCHED_SECONDS = 0.4  # of a line, by which it is found in the mix


def plain_words(text):
    """Return lower-case words with no punctuation, and with figures written out."""

    def money(found):
        return " ".join(money_words(round(100 * float(found[2])), found[1]))

    text = re.sub(r"([£$€])(\d+(?:\.\d\d)?)", money, text.lower().replace("’", "'"))
    text = re.sub(r"\b100\b", "a hundred", text)
    text = re.sub(r"\d{1,6}", lambda found: f" {' '.join(number_words(int(found[0])))} ", text)
    return re.findall(r"[a-z']+", text)


def errors(said, heard):
    """Return the fewest words that must be changed, added or taken away to turn one list into the other."""
    row = list(range(len(heard) + 1))
    for done, word in enumerate(said, 1):
        above, row = row, [done]
        for column, other in enumerate(heard, 1):
            row.append(min(above[column] + 1, row[-1] + 1, above[column - 1] + (word != other)))
    return row[-1]


def named(transcript, start, end, names):
    """Return those of the names that were heard between two moments, in order."""
    words = plain_words(" ".join(word for first, last, word in transcript if last > start and first < end))
    found = []
    for index in range(len(words)):
        runs = ["".join(words[index : index + count]) for count in (1, 2, 3)]
        likeness, name = max(
            (difflib.SequenceMatcher(None, run, "".join(plain_words(name))).ratio(), name)
            for run in runs
            for name in names
        )
        if likeness >= (1 if name.startswith("number") else ALIKE) or (name, runs[0]) == ("hare", "hair"):
            found.append(name)
    return found


def find_line(mix, line):
    """Return when a line began in the mix, and by how many decibels it stood above all else."""
    clip, *others = (Clip(reel, Energy(energy), part, pause) for reel, energy, part, pause in line["clips"])
    voice = np.frombuffer(speaker.joined((clip._replace(pause=0), *others)).get_raw(), np.int16)[::2] / 32768
    first = max(0, round((line["at"] + clip.pause - 0.3) * RATE))
    opening = voice[: round(MATCHED_SECONDS * RATE)]
    window = mix[first : first + RATE + len(opening)]
    spectra = np.fft.rfft(window, 2 * len(window)) * np.conj(np.fft.rfft(opening, 2 * len(window)))
    start = first + int(np.fft.irfft(spectra)[:RATE].argmax())
    rest = mix[start : start + len(voice)] - voice[: len(mix) - start]
    tail = slice(-len(opening), None)
    was_cut_off = len(rest) < len(voice) or -np.dot(rest[tail], voice[tail]) > 0.1 * np.dot(
        voice[tail], voice[tail]
    )
    above = None if was_cut_off else 10 * np.log10(np.mean(voice**2) / np.mean(rest**2))
    return start / RATE, above


def score(race, folder, transcriber):
    notes = json.loads((folder / f"{race}.json").read_text())
    recording = folder / f"{race}.raw"
    printed = subprocess.run(
        [*shlex.split(transcriber), recording], capture_output=True, text=True, check=True
    ).stdout
    transcript = [
        (float(start), float(end), word) for start, end, word in re.findall(r"(\S+) +(\S+) +(\S.*)", printed)
    ]
    said = plain_words(" ".join(line["words"] for line in notes["lines"]))
    heard = plain_words(" ".join(word for _, _, word in transcript).replace(" .", "."))
    (folder / f"{race}.txt").write_text(f"{' '.join(said)}\n{' '.join(heard)}\n")
    names = notes["names"] or ["tortoise", "hare", "tie"]

    spells = [(at, until, who) for (at, who), (until, _) in pairwise(notes["leaders"]) if who]
    spells = [spell for spell in spells if spell[1] - spell[0] >= HELD_SECONDS]
    changes = [new for old, new in pairwise(spells) if new[2] != old[2]]
    told = [
        who in named(transcript, at, until + NAME_SECONDS, names)
        and any(at - 0.3 <= line["at"] <= until and who in line["words"] for line in notes["lines"])
        for at, until, who in changes
    ]

    samples = np.fromfile(recording, "<i2").astype(int)
    mix = (samples[0::2] + samples[1::2]) / 2 / 32768
    found = [find_line(mix, line) for line in notes["lines"]]
    crossed_at, winner = notes["winner"]
    call = next(index for index, line in enumerate(notes["lines"]) if line["at"] > crossed_at - 0.06)
    called_at = found[call][0]
    return {
        "words": len(said),
        "wrong": errors(said, heard),
        "changes": len(told),
        "changes heard": sum(told),
        "winner": winner in notes["lines"][call]["words"]
        and named(transcript, called_at + 0.1, called_at + 2, names)[:1] == [winner],
        "delay": called_at - crossed_at,
        "lines": len(found),
        "above": [above for _, above in found if above is not None],
        "peak": 20 * np.log10(np.abs(samples).max() / 32768),
    }


def record(race, folder):
    if not (folder / f"{race}.json").exists():
        subprocess.run([sys.executable, "-m", "tests.tools.record_calls", race, folder], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--transcriber", required=True, metavar="COMMAND")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(lambda race: record(race, options.folder), RACES))
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    scores = [score(race, options.folder, options.transcriber) for race in RACES]
    for race, each in zip(RACES, scores, strict=True):
        print(
            f"{race:14} {each['wrong']:3} of {each['words']:3} words wrong, {each['changes heard']} of "
            f"{each['changes']} changes of lead, winner {'right' if each['winner'] else 'WRONG'} after "
            f"{each['delay']:.2f} s, {min(each['above']):.1f} dB above the rest, peak {each['peak']:.1f} dBFS"
        )

    def total(figure):
        return sum(each[figure] for each in scores)

    above = [figure for each in scores for figure in each["above"]]
    print(f"Words wrong: {total('wrong')} of {total('words')}, {total('wrong') / total('words'):.1%}")
    print(f"Changes of lead heard: {total('changes heard')} of {total('changes')}")
    print(f"Winners named rightly: {total('winner')} of {len(scores)}")
    print(f"Lines: {total('lines')}, of which {total('lines') - len(above)} were cut off")
    print(f"Above all other sound: {min(above):.1f} dB at least, and {np.median(above):.1f} at the median")


if __name__ == "__main__":
    main()
