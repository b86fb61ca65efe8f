"""A race of eight, through the odds, codes, saves and commands."""

import json
from collections import Counter
from fractions import Fraction

import msgspec
import pytest

import racegame
from racegame.cli import main
from racegame.modes.free_play.save import save_in
from racegame.modes.party.save import party_in
from racegame.odds.horse_race import podiums
from racegame.rounds import codes
from racegame.rounds.replay import replay
from racegame.rounds.round import Round, SavedRound
from racegame.rounds.swing import chances_now
from racegame.sim.horse_race import LENGTH, PLAIN, Horse, HorseRace, Race
from racegame.storage.store import Damaged
from tests.odds.test_horse_race import next_turn
from tests.paths import SAMPLES

EIGHT = HorseRace.classic(8)
PINNED = [json.loads(line) for line in (SAMPLES / "rounds-v1-eight.jsonl").read_text().splitlines()]
CODE = PINNED[0]["code"]
SAVED = msgspec.to_builtins(SavedRound(EIGHT, seed=1))


def printed(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


def chances_of_level_rivals(rivals, distance):
    """Return the chance that no rival is past a distance, by how many of them are on it."""
    chances = Counter({0: Fraction(1)})
    for rival in rivals:
        behind = sum(chance for at, chance in rival.items() if at < distance)
        chances = Counter(
            {
                level: chances[level] * behind + chances[level - 1] * rival[distance]
                for level in range(len(chances) + 1)
            }
        )
    return chances


def wins_by_counting(race, turns):
    """Try every roll, in fractions, and share each photo equally among the horses that are in it."""
    wins = Counter()
    running = [{horse: Fraction(1)} for horse in race.horses]
    for _ in range(turns):
        running = [next_turn(PLAIN, chances) for chances in running]
        distances = [Counter() for _ in running]
        for spread, chances in zip(distances, running, strict=True):
            for horse, chance in chances.items():
                spread[horse.distance] += chance
        for lane, own in zip(race.lanes, distances, strict=True):
            rivals = [spread for spread in distances if spread is not own]
            for distance in (at for at in own if at > LENGTH):
                for level, chance in chances_of_level_rivals(rivals, distance).items():
                    wins[lane] += own[distance] * chance / (level + 1)
        running = [
            {horse: chance for horse, chance in chances.items() if horse.distance <= LENGTH}
            for chances in running
        ]
    return wins


def test_each_lane_starts_with_one_chance_in_eight():
    assert chances_now(Round(EIGHT, 1), 0) == pytest.approx(dict.fromkeys(EIGHT.lanes, 1 / 8), abs=1e-11)


def test_the_chances_agree_with_counting_every_roll():
    """The field is bunched, so photos of many horses matter: three points to a unit would be wrong."""
    played = Round(EIGHT, 1)
    distances = (97, 98, 96, 100, 98, 94, 99, 97)
    carries = (0, -2, 0, -4, 0, 0, -1, 0)
    played.states[0] = Race(tuple(map(Horse, distances, carries)))
    counted = wins_by_counting(played.state, turns=2)
    assert 1 - sum(counted.values()) < 1e-9
    assert chances_now(played, 0) == pytest.approx({lane: float(counted[lane]) for lane in counted}, abs=1e-9)


def test_the_chances_add_up_in_every_turn_and_end_with_the_winner():
    played = Round(EIGHT, 3)
    winner = played.finish()[0]
    for tick in range(played.tick + 1):
        assert sum(chances_now(played, tick).values()) == pytest.approx(1, abs=1e-10)
    assert chances_now(played, played.tick) == dict.fromkeys(EIGHT.lanes, 0) | {winner: 1}


def test_the_first_three_of_eight_are_not_priced():
    with pytest.raises(ValueError, match="only for six"):
        podiums(EIGHT, EIGHT.start())


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_released_code_plays_the_same_round(capsys, pinned):
    assert json.loads(printed(capsys, "replay", pinned["code"], "--json")) == pinned


def test_a_code_for_eight_is_as_short_as_one_for_six_and_differs_from_it():
    six = codes.encode(HorseRace(), 5)
    eight = codes.encode(EIGHT, 5)
    assert len(eight) == len(six)
    assert (codes.decode(six), codes.decode(eight)) == ((HorseRace(), 5), (EIGHT, 5))


def test_run_and_replay_print_the_same_eight_horses(capsys):
    text = printed(capsys, "run", "horse-race", "--runners", "8", "--seed", "16")
    assert text == (SAMPLES / "run-horse-race-eight.txt").read_text()
    code = text.splitlines()[0].split()[-1]
    assert printed(capsys, "replay", code, "--text") == text
    assert len(set(replay(code).names)) == 8


def test_six_runners_are_the_default_and_eight_have_the_same_json(capsys):
    words = ("run", "horse-race", "--seed", "16", "--json")
    six = json.loads(printed(capsys, *words))
    eight = json.loads(printed(capsys, *words, "--runners", "8"))
    assert json.loads(printed(capsys, *words, "--runners", "6")) == six
    assert eight == racegame.play("horse-race", seed=16, runners=8)
    assert (eight.keys(), eight["turns"][0][7].keys()) == (six.keys(), six["turns"][0][0].keys())
    assert sorted(eight["order"]) == list(EIGHT.lanes)


@pytest.mark.parametrize(
    ("game", "runners", "cause"),
    [
        ("horse-race", "7", "6 or 8 horses, not 7"),
        ("horse-race", "9" * 30, "6 or 8 horses"),
        ("horse-race", "eight", "not a whole number"),
        ("dice-duel", "6", "dice-duel has no choice"),
    ],
)
def test_a_wrong_number_of_runners_gets_one_line(capsys, game, runners, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["run", game, "--runners", runners])
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "--runners" in err and cause in err


def test_a_program_may_give_the_rolls_of_eight():
    turn = [(1, 1)] * 7 + [("burst", 6, (6, 6))]
    assert racegame.play("horse-race", runners=8, rolls=[turn] * 6)["order"][0] == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"runners": 8, "rolls": [[(1, 1)] * 6]}, "eight horses"),
        ({"runners": 8, "bet": (1, 100)}, "takes no bet"),
        ({"runners": 8.0}, "a whole number"),
    ],
)
def test_a_program_is_told_what_is_wrong(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        racegame.play("horse-race", **arguments)


def test_a_saved_round_of_eight_resumes():
    played = Round(EIGHT, 4)
    played.run_to(5)
    saved = msgspec.json.decode(msgspec.json.encode(played.saved()), type=SavedRound)
    assert Round.resume(saved).states == played.states


PAST = {"number": 1, "table": "horse-race", "code": CODE, "staked_cents": 0, "returned_cents": 0}


@pytest.mark.parametrize(
    ("store_in", "name", "change"),
    [
        (save_in, "save", {"open_round": SAVED}),
        (save_in, "save", {"recent_codes": {"horse-race": [CODE]}}),
        (save_in, "save", {"records": {"recent": [PAST]}}),
        (party_in, "party", {"open_round": SAVED}),
    ],
)
def test_a_mode_of_six_refuses_a_save_with_a_race_of_eight(tmp_path, store_in, name, change):
    sample = json.loads((SAMPLES / f"{name}-v1.json").read_bytes())
    (tmp_path / f"{name}.json").write_text(json.dumps(sample | change))
    with pytest.raises(Damaged, match="a race has 8 horses"):
        store_in(tmp_path).read()
