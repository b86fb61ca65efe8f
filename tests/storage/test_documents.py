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
