import errno
import os
from pathlib import Path

import msgspec
import pytest

from racegame.storage import atomic
from racegame.storage.store import Damaged, Store, Unreadable


class Note(msgspec.Struct):
    words: str = "new"


@pytest.fixture
def store(home):
    store = Store(home / "note.json", Note, version=3)
    store.write(Note("old"))
    return store


def test_a_missing_file_is_a_new_record_and_is_not_made(home):
    assert Store(home / "note.json", Note, 1).open() == Note("new")
    assert not home.exists()


def test_the_file_has_its_version(store):
    assert msgspec.json.decode(store.path.read_bytes()) == {"version": 3, "words": "old"}


def test_a_file_from_a_windows_editor_opens(store):
    store.path.write_bytes(b"\xef\xbb\xbf" + store.path.read_bytes().replace(b"\n", b"\r\n"))
    assert store.open() == Note("old")


@pytest.mark.parametrize(
    ("owner", "step", "survivor"),
    [(Path, "open", "old"), (os, "fsync", "old"), (Path, "replace", "old"), (os, "close", "next")],
)
def test_a_failure_at_any_step_leaves_a_whole_file(store, monkeypatch, owner, step, survivor):
    if step == "close" and os.name != "posix":
        pytest.skip("only POSIX syncs the folder")

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        store.write(Note("next"))
    assert store.trouble == "note.json cannot be saved: No space left on device."
    assert store.read() == Note(survivor)
    store.write(Note("later"))
    assert (store.trouble, store.read()) == (None, Note("later"))


def test_a_file_that_windows_holds_open_is_tried_again(store, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def busy(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    store.write(Note("next"))
    assert store.read() == Note("next")


DAMAGE = {
    "empty": b"",
    "cut short": b'{"version": 3, "wor',
    "NUL": bytes(64),
    "wrong type": b'{"version": 3, "words": 5}',
    "no version": b"{}",
    "version 0": b'{"version": 0}',
    "not UTF-8": b'{"version": 3, "words": "\xff"}',
    "deep": b'{"version": 3, "x": ' + b"[" * 100_000,
    "huge": b'{"version": 3}' + b" " * 2_000_000,
}


@pytest.mark.parametrize("data", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_never_overwritten(store, data):
    for number in (1, 2):
        store.path.write_bytes(data)
        with pytest.raises(Damaged, match=r"note\.json is damaged"):
            store.read()
        assert store.open() == Note("new")
        assert f"note.damaged-{number}.json" in store.notice
        assert store.path.with_name(f"note.damaged-{number}.json").read_bytes() == data


def test_a_newer_file_is_left_alone(store):
    store.path.write_text('{"version": 4, "words": []}')
    with pytest.raises(Unreadable, match="newer"):
        store.open()
    assert [path.read_text() for path in store.path.parent.iterdir()] == ['{"version": 4, "words": []}']
