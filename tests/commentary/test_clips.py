"""How lines become captions and clips, and whether every one of them has been baked."""

import pytest

from racegame.cardfile.card import MOST_RACES
from racegame.commentary import host, words
from racegame.commentary.catalogue import RACE_SCRIPTS, reels
from racegame.commentary.clips import (
    ENDING,
    LEADING,
    SLOT,
    Energy,
    caption_of,
    has_words,
    reel_of,
    utterance_of,
)
from racegame.commentary.horse_race import NAMES_THE_LEADER, WINS
from racegame.rounds.roster import STABLE
from racegame.ui import speaker
from tests.commentary.hearing import words_of

TEMPLATES = [(kind, line) for script in RACE_SCRIPTS for kind, lines in script.items() for line in lines]


def test_every_line_and_word_has_its_clips_and_nothing_else_is_kept():
    index = speaker.index()
    for reel in reels():
        assert reel.text in index, f"{reel.text!r} has no clip: run python -m racegame.bake voice"
        phrases = 2 if reel.is_a_word else len(list(filter(has_words, reel.text.split(SLOT))))
        clips = index[reel.text].clips
        assert {energy: len(spans) for energy, spans in clips.items()} == dict.fromkeys(
            reel.energies, phrases
        )
    assert len(index) == len(reels())
    assert {path.name for path in speaker.VOICE.glob("*.ogg")} == {reel.file for reel in index.values()}


def test_the_voice_is_under_8_mb():
    assert 0 < sum(path.stat().st_size for path in speaker.VOICE.iterdir()) < 8_000_000


def test_no_line_speaks_what_somebody_typed_or_has_many_joins():
    slots = {"horse": ["Hiccup"], "other": ["number two"], "nickname": ["your nemesis"]}
    for kind, template in TEMPLATES:
        utterance = utterance_of(template, Energy.CALM, slots)  # which would lack {who} or {detail}
        assert len(utterance) <= 4, template
        if kind in NAMES_THE_LEADER or kind in WINS:
            assert SLOT in reel_of(template), f"{template!r} does not say who"


def test_a_caption_has_all_the_words_and_a_typed_name_is_only_text():
    template = "{horse} is taking[ {who}] the scenic way."
    assert caption_of(template, horse="[x] {who}", who="{0}") == "[x] {who} is taking {0} the scenic way."
    assert words_of(utterance_of(template, Energy.CALM, {"horse": ["number two"]})) == (
        "number two is taking the scenic way."
    )
    assert utterance_of("[{detail} rides {horse}.]", Energy.CALM) == ()


def test_a_name_falls_at_the_end_of_a_sentence_and_a_comma_is_a_pause():
    first, then, second = utterance_of(
        "{horse}, then {other}.", Energy.CALM, {"horse": ["a"], "other": ["b"]}
    )
    assert (first.part, second.part) == (LEADING, ENDING)
    assert first.pause == 0 < second.pause < then.pause


def test_the_game_s_horses_are_called_by_name_and_typed_ones_by_number_or_as_yours():
    assert [words.called(name, 3) for name in STABLE] == list(STABLE)
    assert words.called("Copper Kettle", 1) == "Copper Kettle"
    assert words.called("Dobbin", 8) == "number eight"
    assert words.called("Dobbin", 2, is_own=True) == "your horse"


@pytest.mark.parametrize(
    ("cents", "sign", "said"),
    [
        (100, "£", "one pound"),
        (450, "£", "four pounds and fifty pence"),
        (1, "£", "one penny"),
        (1_105, "$", "eleven dollars and five cents"),
        (12_000, "€", "one hundred and twenty euros"),
        (100_700, "$", "one thousand and seven dollars"),
        (21_434_200, "$", "two hundred and fourteen thousand three hundred and forty two dollars"),
        (405, "kr", "four point zero five"),
        (9_000, "", "ninety"),
    ],
)
def test_a_payout_is_said_in_words(cents, sign, said):
    assert words_of(host.of_payout(cents, sign)) == f"Each ticket pays {said}."


def test_every_race_number_and_payout_can_be_spoken():
    payouts = [
        host.of_payout(cents, sign) for cents in range(1, 10**8, 1_234_567) for sign in ("$", "£", "€", "R")
    ]
    races = [
        host.of_race(number, is_rerun) for number in range(1, MOST_RACES + 1) for is_rerun in (False, True)
    ]
    assert all(speaker.seconds_of(utterance) > 1 for utterance in (*payouts, *races))
    assert words_of(host.of_payout(10**8, "$")) == "The payout is on the screen."


def test_the_winner_s_name_is_given_its_whole_last_sound():
    name, _ = utterance_of("{horse} wins!", Energy.PEAK, {"horse": ["Slow Burn"]})
    assert name.part == ENDING
