"""The one file that a player downloads."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from racegame import __version__
from racegame.bundle import NAME
from racegame.errors import GameError

LIMIT_BYTES = 120_000_000
SYSTEMS = {"win32": "windows", "darwin": "macos"}
MACHINES = {"amd64": "x86_64", "aarch64": "arm64"}


def pack(folder: Path, into: Path, system: str = sys.platform) -> Path:
    """Pack the app as a zip for Windows, or else as a tar, which keeps links and the right to run."""
    machine = platform.machine().lower()
    name = f"{NAME}-{__version__}-{SYSTEMS.get(system, system)}-{MACHINES.get(machine, machine)}"
    if system == "win32":
        path = Path(shutil.make_archive(str(into / name), "zip", folder.parent, folder.name))
    else:
        path = into / f"{name}.tar.gz"
        with tarfile.open(path, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_unowned)
    size = path.stat().st_size
    if size >= LIMIT_BYTES:
        path.unlink()
        raise GameError(f"The archive is {size / 1e6:.1f} MB, and must be under {LIMIT_BYTES / 1e6:g}.")
    return path


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
