import json

import pytest

from racegame.cli import main
from racegame.games.registry import GAMES
from racegame.modes.free_play.save import Save, save_in
from racegame.rounds.full_card import draw_field
from racegame.rounds.replay import replay
from racegame.rounds.roster import STABLE, rules_for
from racegame.rounds.round import Round
from tests.paths import SAMPLES

CODE = "20N3-HP2J-7W8N-17A3"


def printed(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_it_prints_a_round_as_run_did_and_moves_no_money(capsys, home, game):
    as_json, as_text = (printed(capsys, "run", game, "--seed", "9", *flag) for flag in (["--json"], []))
    code = json.loads(as_json)["code"]
    assert (printed(capsys, "replay", code, "--json"), printed(capsys, "replay", code, "--text")) == (
        as_json,
        as_text,
    )
    assert not home.exists()


@pytest.mark.parametrize(
    "words",
    [
        [CODE.lower()],
        CODE.split("-"),
        [CODE.replace("-", "")],
        [CODE.replace("-", " – ")],
        [f"\u200b{CODE}\xa0\n"],
    ],
)
def test_case_spaces_and_dashes_do_not_matter(capsys, words):
    assert json.loads(printed(capsys, "replay", *words, "--json"))["code"] == CODE


@pytest.mark.parametrize("code", [CODE[:-1], CODE.replace("HP", "PH"), "", "馬", "A" * 100_000], ids=range(5))
def test_a_wrong_code_gets_one_line_and_no_window(capsys, code):
    with pytest.raises(SystemExit, match="2"):
        main(["replay", code])
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "round code" in err, len(err) < 200) == ("", 1, True, True)


def test_a_full_card_is_replayed_with_its_own_horses(capsys):
    assert len(set(STABLE.values())) == len(STABLE)
    race = Round(rules_for(field := draw_field(0)), 4)
    winner = field[race.finish()[0] - 1]
    assert replay(race.code).names == field
    assert f"{winner} wins" in printed(capsys, "replay", race.code, "--text")


def test_status_reads_the_last_good_copy_and_says_so(capsys, home):
    save_in(home).write(Save(purse_cents=4321))
    (home / "save.json").write_text("")
    assert main(["status", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["purse_cents"], "last good copy" in err) == (4321, True)
    assert sorted(path.name for path in home.iterdir()) == ["save.backup.json", "save.json"]


def test_status_prints_the_records(capsys, home):
    home.mkdir()
    (home / "save.json").write_bytes((SAMPLES / "save-v1-records.json").read_bytes())
    status = json.loads(printed(capsys, "status", "--json"))
    text = printed(capsys, "status")
    assert sum(results["rounds"] for results in status["results"].values()) == status["rounds_played"] == 4
    assert status["recent_codes"][0] in text and text.isascii()
