import json
import subprocess
import sys

import pytest

from racegame.cli import main


@pytest.fixture
def card(tmp_path):
    path = tmp_path / "card.csv"
    path.write_text("Race,Sponsor,Horse,Owner\nCup,The Corner Bakery,Zoë,Table 4\n2,,=1+1,\n", "utf-8")
    return str(path)


def test_json(capsys, card):
    assert main(["card", card, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "races": [
            {
                "name": "Cup",
                "sponsor": "The Corner Bakery",
                "horses": [{"name": "Zoë", "owner": "Table 4", "number": 1, "jockey": ""}],
            },
            {
                "name": "2",
                "sponsor": "",
                "horses": [{"name": "=1+1", "owner": "", "number": 1, "jockey": ""}],
            },
        ]
    }


def test_text(capsys, card):
    assert main(["card", card]) == 0
    assert capsys.readouterr() == (
        "Race 1: Cup, sponsored by The Corner Bakery\n  1  Zoë, owned by Table 4\n\nRace 2\n  1  =1+1\n",
        "",
    )


@pytest.fixture
def western_card(tmp_path):
    path = tmp_path / "card.txt"
    path.write_text("Dobbin\nSøren’s Café\n", "cp1252")
    return str(path)


@pytest.mark.parametrize(
    ("options", "name", "taken"),
    [
        ([], "Søren’s Café", "Western European (cp1252)"),
        (["--encoding", "Windows-1250"], "Sřren’s Café", "Central European"),
    ],
)
def test_a_code_page_is_named_on_standard_error(capsys, western_card, options, name, taken):
    assert main(["card", western_card, *options]) == 0
    out, err = capsys.readouterr()
    assert out == f"Race 1\n  1  Dobbin\n  2  {name}\n"
    assert taken in err and err.count("\n") == 1


@pytest.mark.parametrize("name", ["klingon", "", "hex", "idna", "punycode", "undefined"])
def test_an_unknown_encoding_is_a_wrong_argument(capsys, card, name):
    with pytest.raises(SystemExit, match="2"):
        main(["card", card, "--encoding", name])
    assert "is not an encoding" in capsys.readouterr().err


def test_bytes_that_are_not_of_the_named_encoding(capsys, western_card):
    assert main(["card", western_card, "--encoding", "utf8"]) == 1
    assert "Row 2: a letter is damaged, or the file is not in utf-8" in capsys.readouterr().err


def test_a_refusal_is_one_line(capsys, tmp_path):
    assert main(["card", str(tmp_path / "missing.csv"), "--json"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "missing.csv" in err


def test_a_csv_needs_no_heavy_import(card):
    heavy = "{'pygame', 'python_calamine'}"
    code = f"import sys, racegame.cli as c; sys.exit(c.main(sys.argv[1:]) or len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code, "card", card], capture_output=True).returncode == 0


def test_the_libraries_wait_until_a_file_is_read():
    imports = "import sys, racegame.cli, racegame.ui.modes.host.card_import"
    code = f"{imports}; sys.exit(len({{'chardet', 'python_calamine'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_numbers_jockeys_and_amounts(capsys, tmp_path):
    path = tmp_path / "card.csv"
    path.write_text("Race,Sponsor,Amount,No.,Horse,Jockey,Paid\nAuction,Bakery,12.50,2,Bess,Bo,Y\n")
    assert main(["card", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    horses = [{"name": "Bess", "owner": "", "number": 2, "jockey": "Bo"}]
    race = {"name": "Auction", "sponsor": "Bakery", "horses": horses, "sponsor_cents": 1250, "auction": True}
    assert json.loads(out) == {"races": [race]}
    assert 'Column G, "Paid", is left out.' in err
    assert main(["card", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Race 1: Auction, sponsored by Bakery (12.50), sold by auction",
        "  1  (no name yet)",
        "  2  Bess, ridden by Bo",
    ]


@pytest.mark.parametrize(("options", "sizes"), [([], [6, 2]), (["--runners", "8"], [8])])
def test_runners(capsys, tmp_path, options, sizes):
    (tmp_path / "card.txt").write_text("\n".join("abcdefgh"))
    assert main(["card", str(tmp_path / "card.txt"), "--json", *options]) == 0
    assert [len(race["horses"]) for race in json.loads(capsys.readouterr().out)["races"]] == sizes


def test_each_problem_has_a_line(capsys, tmp_path):
    (tmp_path / "card.csv").write_text("Horse,Owner\na,\na,\n,Ann\n")
    assert main(["card", str(tmp_path / "card.csv")]) == 1
    out, err = capsys.readouterr()
    assert (out, [line[:15] for line in err.splitlines()]) == ("", ["racegame: Row 3", "racegame: Row 4"])
