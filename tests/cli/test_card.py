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
            {"name": "Cup", "sponsor": "The Corner Bakery", "horses": [{"name": "Zoë", "owner": "Table 4"}]},
            {"name": "2", "sponsor": "", "horses": [{"name": "=1+1", "owner": ""}]},
        ]
    }


def test_text(capsys, card):
    assert main(["card", card]) == 0
    assert capsys.readouterr().out == (
        "Race 1: Cup, sponsored by The Corner Bakery\n  1  Zoë, owned by Table 4\n\nRace 2\n  1  =1+1\n"
    )


def test_a_refusal_is_one_line(capsys, tmp_path):
    assert main(["card", str(tmp_path / "missing.csv"), "--json"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "missing.csv" in err


def test_a_csv_needs_no_heavy_import(card):
    heavy = "{'pygame', 'openpyxl', 'charset_normalizer'}"
    code = f"import sys, racegame.cli as c; sys.exit(c.main(sys.argv[1:]) or len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code, "card", card], capture_output=True).returncode == 0
