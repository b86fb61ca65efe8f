"""What the stable says that a face gives, and which neighbours it joins."""

import pytest

from racegame.modes.season.face_sums import offer_lines, sum_words, worths
from racegame.modes.season.tack_room import FOR_ANY_DIE, links, slots_touched
from racegame.modes.season.terms import RIDING_TACK
from racegame.sim.mount import Mount

KINDS = {"S": "finds_stride", "B": "burst", "K": "kick", "M": "mud", "x": "stumbles", ".": "none"}


def mount(*tack):
    faces = tuple(KINDS[letter] for letter in "BBx./K.S./M.../....".replace("/", ""))
    return Mount(faces, "burst", frozenset(tack))


@pytest.mark.parametrize(
    ("tack", "slot", "words"),
    [
        ((), 2, "Stumble: −4 to −6."),
        ((), 3, "Blank: nothing."),
        (("studs", "plume"), 0, "Burst: +4 to +6, +3 from Studs, times 4 for the Plume, makes +28 to +36."),
        (("second_string", "burr"), 1, "Burst in form: +5 to +7, +3 from Burr, makes +8 to +10."),
        (
            ("early_call", "long_reins"),
            4,
            "Kick, past 30: +8 to +10, +1 from Long reins, makes +9 to +11. Before that, +1.",
        ),
        (
            ("blinkers",),
            6,
            "Stride, to 50: +1 or +2, +4 from Blinkers, makes +5 or +6. After that, +1 or +2.",
        ),
        ((), 8, "Mud, on good: +1 or +2. On soft, +4 to +6."),
    ],
)
def test_a_faces_sum_is_spelt_out(tack, slot, words):
    assert sum_words(mount(*tack), slot, is_soft=False) == words


def test_a_sum_beyond_the_longest_move_says_so():
    kicks = Mount(("kick",) * 16, "kick", frozenset({"plume"}))
    assert sum_words(kicks, 0, is_soft=False).endswith("No move is over 50.")
    assert "No move" not in sum_words(kicks, 1, is_soft=False)


def test_only_the_faces_that_tack_changes_are_helped():
    shown = worths(mount("studs", "spring_shoes"), is_soft=False)
    assert {slot: each.words for slot, each in enumerate(shown) if each.is_helped} == {0: "+7 to +9", 2: "+4"}


def test_an_offer_says_what_it_gives_with_the_tack_that_is_worn():
    assert offer_lines("kick", False, mount("early_call")) == ["+8 to +10", "once past 30"]
    assert offer_lines("mud", False, mount("mud_boots")) == ["+6 to +8"]
    assert offer_lines("finds_stride", True, mount("blinkers")) == ["+8 or +9 until 50", "then +4 or +5"]


@pytest.mark.parametrize(
    ("piece", "joined"),
    [
        ("matched_shoes", {(0, 1)}),
        ("burr", {(1, 2), (2, 6)}),
        ("lead_rope", {(4, 5), (5, 6)}),
        ("patchwork", {(0, 4), (4, 8)}),
        ("studs", set()),
    ],
)
def test_a_piece_joins_the_neighbours_that_it_rewards(piece, joined):
    assert links(piece, mount()) == joined


def test_the_pieces_that_are_said_to_need_no_face_touch_none():
    assert not any(slots_touched(piece, mount()) for piece in (*FOR_ANY_DIE, *RIDING_TACK))


def test_the_longest_move_is_mentioned_when_the_dice_could_take_a_face_past_it():
    plumed = Mount(faces=("kick", *["none"] * 15), tack=frozenset({"plume"}))
    assert "makes +32 to +40" in sum_words(plumed, 0, is_soft=False)
    assert "No move is over 50" in sum_words(plumed, 0, is_soft=False)
    assert "No move" not in sum_words(plumed, 1, is_soft=False)
