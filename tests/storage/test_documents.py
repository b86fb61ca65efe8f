import errno
from pathlib import Path

import pytest

from racegame.errors import GameError
from racegame.storage.documents import keep_document
from racegame.storage.location import data_folder_path


def test_an_export_that_fails_leaves_no_file(home, monkeypatch):
    real_open = Path.open

    def open_on_a_full_disk(path, mode):
        def write(data):
            raise OSError(errno.ENOSPC, "No space left on device")

        file = real_open(path, mode)
        file.write = write
        return file

    monkeypatch.setattr(Path, "open", open_on_a_full_disk)
    with pytest.raises(GameError, match=r"results\.csv cannot be saved: No space left"):
        keep_document("results.csv", b"Race,Winner", home)
    assert list((home / "documents").iterdir()) == []


@pytest.mark.skipif("os.name == 'nt'", reason="links need a privilege there")
def test_a_redirected_folder_is_named_by_its_real_path(home, tmp_path):
    real = tmp_path.resolve() / "real"
    real.mkdir()
    home.symlink_to(real)
    assert data_folder_path() == real
    assert keep_document("card.html", b"", home) == real / "documents/card.html"


def test_an_export_never_overwrites_and_says_why_it_failed(home, tmp_path):
    paths = [keep_document("Card.html", data, home) for data in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [
        ("Card.html", b"1"),
        ("Card (2).html", b"2"),
    ]
    (tmp_path / "file").touch()
    with pytest.raises(GameError, match=r"Card\.html cannot be saved"):
        keep_document("Card.html", b"", tmp_path / "file")
