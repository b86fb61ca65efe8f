import json

import pytest

from racegame.names import EIGHT_CLASSIC_NAMES
from racegame.rounds.replay import replay
from racegame.ui.control import Choice
from racegame.ui.games.replay import ReplayDirector
from racegame.words import PLACES
from tests.paths import SAMPLES
from tests.ui.audit import faults


def first_code_in(sample):
    return json.loads((SAMPLES / sample).read_text().splitlines()[0])["code"]


SIX = "20N3-HP2J-7W8N-17A3"
EIGHT = first_code_in("rounds-v1-eight.jsonl")
SEASON = first_code_in("rounds-v1-forged.jsonl")


def show_result(player, code):
    """Replay a round and skip straight to its end."""
    ReplayDirector(player.app.env, code, Choice("leave", "Leave", lambda: None)).show_next()
    player.frame()
    player.click("Skip")
    player.wait(0.5)


@pytest.mark.parametrize(("code", "runners"), [(SIX, 6), (SEASON, 6), (EIGHT, 8)])
def test_a_replay_ends_with_the_whole_field_in_order_and_a_chart_only_for_six(player, code, runners):
    show_result(player, code)
    lines = player.words().split(" | ")
    order = replay(code).round.finish()
    assert [line for line in lines if line in EIGHT_CLASSIC_NAMES] == [
        EIGHT_CLASSIC_NAMES[lane - 1] for lane in order
    ]
    assert tuple(line for line in lines if line in PLACES) == PLACES[1:runners]
    assert any("CHANCE TO WIN" in line for line in lines) == (runners == 6)
    assert code in lines
    assert faults(player) == []
