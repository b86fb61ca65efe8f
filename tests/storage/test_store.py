import errno
from pathlib import Path

import msgspec
import pytest

from racegame.errors import BadInput
from racegame.storage import atomic
from racegame.storage.store import LARGEST_BYTES, Damaged, Store, Unreadable, WouldNotLoad


class Note(msgspec.Struct):
    words: str = "new"


def name_the_words(fields):
    """Version 1 called them `text`."""
    return {"lines": [fields["text"]]}


def join_the_lines(fields):
    """Version 2 had a list of lines."""
    return {"words": " ".join(fields["lines"])}


def check(note):
    if note.words == "forbidden":
        raise BadInput("those words are forbidden")


@pytest.fixture
def store(home):
    migrations = (name_the_words, join_the_lines)
    store = Store(home / "note.json", Note, "your note", needs=("words",), check=check, migrations=migrations)
    store.write(Note("old"))
    return store


def test_a_missing_file_is_a_new_record_and_is_not_made(home):
    assert Store(home / "note.json", Note, "your note").open() == Note("new")
    assert not home.exists()


def test_the_file_has_its_version(store):
    assert msgspec.json.decode(store.path.read_bytes()) == {"version": 3, "words": "old"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_opens(store, encoding):
    store.path.write_bytes('{\r\n"version": 3,\r\n"words": "Éclair"\r\n}\r\n'.encode(encoding))
    assert (store.open(), store.notice) == (Note("Éclair"), None)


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
    "huge": b'{"version": 3, "words": "x"}' + b" " * LARGEST_BYTES,
    "long number": b'{"version": ' + b"9" * 100_000 + b"}",
    "a list": b"[]",
    "not as its old version was": b'{"version": 1, "lines": []}',
    "impossible": b'{"version": 3, "words": "forbidden"}',
    "a field lost": b'{"version": 3, "w0rds": "old"}',
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("data", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_last_good_copy_is_loaded(store, home, data):
    for number in (1, 2):
        store.path.write_bytes(data)
        before = contents(home)
        assert (store.read(), contents(home)) == (Note("old"), before)
        assert store.open() == Note("old")
        assert "last good copy" in store.notice and f"note.damaged-{number}.json" in store.notice
        assert (store.open(), store.notice) == (Note("old"), None)
    assert contents(home)["note.damaged-1.json"] == contents(home)["note.damaged-2.json"] == data


def test_with_no_good_copy_both_are_kept_and_a_new_one_is_begun(store, home):
    store.path.write_text("first")
    store.spare.write_text("second")
    with pytest.raises(Damaged, match=r"note\.json is damaged"):
        store.read()
    assert store.open() == Note("new") and "a new one was begun" in store.notice
    kept = contents(home)
    assert (kept["note.damaged-1.json"], kept["note.backup.damaged-1.json"]) == (b"first", b"second")


def test_a_file_that_has_gone_comes_back(store):
    store.path.unlink()
    assert store.open() == Note("old") and "missing" in store.notice
    assert store.path.exists()


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(store, home, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    store.path.write_text("precious")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        assert store.open() == Note("old")
        store.write(Note("next"))
    assert ("Read-only" in store.failure, store.path.read_text()) == (True, "precious")
    store.retry()
    assert (store.failure, store.read()) == (None, Note("next"))
    assert contents(home)["note.damaged-1.json"] == b"precious"


@pytest.mark.parametrize("first", ['{"version": 4, "words": []}', "{"])
def test_a_newer_file_is_left_alone(store, home, first):
    store.path.write_text(first)
    store.spare.write_text('{"version": 4, "words": []}')
    before = contents(home)
    with pytest.raises(Unreadable, match="newer"):
        store.open()
    assert contents(home) == before


@pytest.mark.parametrize("text", ['{"version": 1, "text": "a b"}', '{"version": 2, "lines": ["a", "b"]}'])
def test_an_old_file_is_migrated_a_version_at_a_time_and_kept_until_the_next_write(store, text):
    store.path.write_text(text)
    assert (store.open(), store.notice, store.path.read_text()) == (Note("a b"), None, text)
    store.write(store.record)
    assert msgspec.json.decode(store.path.read_bytes()) == {"version": 3, "words": "a b"}


@pytest.mark.parametrize("words", [5, "forbidden", "x" * LARGEST_BYTES], ids=["type", "check", "size"])
def test_a_record_that_would_not_load_is_never_written(store, home, words):
    before = contents(home)
    with pytest.raises(WouldNotLoad, match="would damage your note"):
        store.write(Note(words))
    assert (store.record, store.is_saved, contents(home)) == (Note("old"), True, before)


def test_writes_in_the_background_are_made_as_one_and_a_later_write_waits_its_turn(store):
    with store.in_background():
        store.write(Note("forbidden"))
        store.write(Note("new"))
    assert store.record == Note("new")
    store.write(Note("newer"))
    assert (store.read(), store.is_writing, store.is_saved) == (Note("newer"), False, True)


def test_none_of_them_is_made_if_the_last_would_not_load(store):
    with pytest.raises(WouldNotLoad), store.in_background():
        store.write(Note("new"))
        store.write(Note("forbidden"))
    assert store.record == store.read() == Note("old")


def test_a_failure_in_the_background_is_noted_and_tried_again(store):
    in_the_way = store.path.with_name("note.json.new")
    in_the_way.mkdir()
    with store.in_background():
        store.write(Note("new"))
    store.retry()
    assert store.failure and store.read() == Note("old")
    in_the_way.rmdir()
    store.retry()
    assert (store.failure, store.read()) == (None, Note("new"))
