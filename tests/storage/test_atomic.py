import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from racegame.storage.atomic import write_whole


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_data_is_on_the_disk_before_it_takes_the_old_file_s_place(home, monkeypatch, system):
    steps, replace = [], Path.replace

    def sync(descriptor):
        status = os.fstat(descriptor)
        steps.append("sync the folder" if stat.S_ISDIR(status.st_mode) else f"sync {status.st_size} bytes")

    def full_sync(descriptor, command):
        assert command == "F_FULLFSYNC"
        sync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "fsync", sync if system == "linux" else lambda _: steps.append("too weak a sync"))
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=full_sync, F_FULLFSYNC="F_FULLFSYNC"))
        patch.setattr(Path, "replace", lambda draft, path: (steps.append("rename"), replace(draft, path)))
        write_whole(home / "save.json", b"12345")
    assert steps == ["sync 5 bytes", "rename", *(["sync the folder"] if os.name == "posix" else [])]
