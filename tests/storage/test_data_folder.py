import errno
import shutil
import subprocess
import sys

import pytest

from racegame.modes.free_play.save import Save, save_in
from racegame.modes.season.save import SeasonSave, season_in
from racegame.storage.data_folder import RETRY_SECONDS, DataFolder
from racegame.storage.lock import AlreadyOpen
from racegame.storage.store import Unreadable

HOLDER = """
import pathlib, sys
from racegame.storage.data_folder import DataFolder
print(folder := DataFolder(pathlib.Path(sys.argv[1])))
input()
"""


def test_a_second_copy_is_refused_until_the_first_is_killed(home):
    command = [sys.executable, "-u", "-c", HOLDER, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline()
        with pytest.raises(AlreadyOpen):
            DataFolder(home)
        first.kill()
    DataFolder(home).close()


@pytest.mark.skipif("os.name == 'nt'", reason="Windows has no flock")
def test_an_earlier_release_and_this_one_keep_each_other_out(home):
    import fcntl

    home.mkdir()
    with (home / "lock").open("w") as earlier:
        data_folder = DataFolder(home)
        with pytest.raises(BlockingIOError):
            fcntl.flock(earlier, fcntl.LOCK_EX | fcntl.LOCK_NB)
        data_folder.close()
        fcntl.flock(earlier, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(AlreadyOpen):
            DataFolder(home)


@pytest.mark.skipif("os.name == 'nt'", reason="Windows has no flock")
@pytest.mark.parametrize("reason", [errno.ENOLCK, errno.ENOSYS])
def test_a_drive_with_no_locks_is_saved_to(home, monkeypatch, reason):
    def flock(descriptor, operation):
        raise OSError(reason, "no locks")

    monkeypatch.setattr("fcntl.flock", flock)
    data_folder = DataFolder(home)
    data_folder.keep(save_in(home)).write(Save(purse_cents=777))
    assert (data_folder.unsaved, save_in(home).read().purse_cents) == (None, 777)
    data_folder.close()


def test_saving_resumes_by_itself_when_the_folder_can_be_made(home):
    home.write_text("a file where the folder should be")
    data_folder = DataFolder(home)
    data_folder.keep(save_in(home)).write(Save(purse_cents=777))
    data_folder.update(RETRY_SECONDS)
    assert "Your purse cannot be saved" in str(data_folder.unsaved)
    home.unlink()
    data_folder.update(RETRY_SECONDS)
    assert (data_folder.unsaved, save_in(home).read().purse_cents) == (None, 777)
    with pytest.raises(AlreadyOpen):
        DataFolder(home)
    data_folder.close()


@pytest.mark.skipif("os.name == 'nt'", reason="Windows does not delete a folder whose lock is held")
def test_a_deleted_folder_lets_no_second_copy_in_and_is_put_back(home):
    season_in(home).write(SeasonSave())
    unopened = (home / "season.json").read_bytes()
    data_folder = DataFolder(home)
    data_folder.keep(save_in(home)).write(Save(purse_cents=777))
    shutil.rmtree(home)
    with pytest.raises(AlreadyOpen):
        DataFolder(home)
    data_folder.update(RETRY_SECONDS)
    assert (data_folder.unsaved, save_in(home).read().purse_cents) == (None, 777)
    assert (home / "season.json").read_bytes() == unopened
    data_folder.close()


def test_a_copy_that_has_no_lock_never_writes_over_one_that_had_it(home, tmp_path, monkeypatch):
    """The second copy has other temporary files, as it would on another computer."""
    home.write_text("a file where the folder should be")
    first = DataFolder(home)
    store = first.keep(save_in(home))
    home.unlink()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    second = DataFolder(home)
    second.keep(save_in(home)).write(Save(purse_cents=222))
    for _ in ("while it is open", "and after"):
        store.write(Save(purse_cents=111))
        assert "another copy" in str(first.save_all())
        assert save_in(home).read().purse_cents == 222
        second.close()
    first.close()


@pytest.mark.parametrize("deleted", [["season.json"], ["season.json", "season.backup.json"]])
def test_a_save_from_a_newer_game_is_put_back_as_it_was_found(home, deleted):
    home.mkdir()
    files = [home / "season.json", home / "season.backup.json"]
    for file in files:
        file.write_text('{"version": 3}')
    data_folder = DataFolder(home)
    with pytest.raises(Unreadable):
        data_folder.keep(season_in(home)).open()
    for name in deleted:
        (home / name).unlink()
    data_folder.update(RETRY_SECONDS)
    assert [file.read_text() for file in files] == ['{"version": 3}'] * 2
    data_folder.close()


def test_a_spare_copy_that_was_the_only_good_one_is_put_back(home):
    store = save_in(home)
    store.write(Save(purse_cents=777))
    store.path.write_text("{")
    data_folder = DataFolder(home)
    store.path.unlink()
    store.spare.unlink()
    data_folder.update(RETRY_SECONDS)
    assert save_in(home).read().purse_cents == 777
    data_folder.close()
