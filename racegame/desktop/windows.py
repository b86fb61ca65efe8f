"""Shell links, which Windows itself writes through its COM interfaces."""

import ctypes
import struct
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

from racegame.desktop.program import NAME, SUMMARY, Program

# Constants from Windows' own headers.
PROGRAMS_FOLDER = 0x02  # CSIDL_PROGRAMS
DESKTOP_FOLDER = 0x10  # CSIDL_DESKTOPDIRECTORY
MAX_PATH = 260
IN_PROCESS = 1  # CLSCTX_INPROC_SERVER
WIDE_STRING = 31  # VT_LPWSTR
S_OK = 0
TRUE = 1
SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
I_PROPERTY_STORE = UUID("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99").bytes_le
APP_ID_KEY = UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le + struct.pack("<I", 5)

# Where each method is in its interface's table. Every interface has the first two.
QUERY = 0
RELEASE = 2
# IShellLink
SET_DESCRIPTION = 7
SET_FOLDER = 9
SET_ARGUMENTS = 11
SET_ICON = 17
SET_PATH = 20
# IPersistFile
SAVE = 6
# IPropertyStore
SET_VALUE = 6
COMMIT = 7

_windows: Any = ctypes  # with the parts that other systems lack


def places() -> list[Path]:
    """The shell is asked, since either folder may have been moved, for example into OneDrive."""
    found = []
    for folder in (PROGRAMS_FOLDER, DESKTOP_FOLDER):
        name = ctypes.create_unicode_buffer(MAX_PATH)
        if _windows.windll.shell32.SHGetFolderPathW(None, folder, None, 0, name) == S_OK:
            found.append(Path(name.value) / f"{NAME}.lnk")
    return found


def write(path: Path, program: Program) -> None:
    ole = _windows.oledll.ole32
    pointer = ctypes.c_void_p()
    _windows.windll.ole32.CoInitialize(None)
    ole.CoCreateInstance(SHELL_LINK, None, IN_PROCESS, I_SHELL_LINK, ctypes.byref(pointer))
    with _methods(pointer) as link:
        link(SET_PATH, program.command[0])
        link(SET_ARGUMENTS, subprocess.list2cmdline(program.command[1:]))
        link(SET_FOLDER, str(program.folder))
        link(SET_ICON, f"{program.icon}.ico", 0)
        link(SET_DESCRIPTION, SUMMARY)
        # With the window's own id, the two share one button on the taskbar.
        app_id = ctypes.create_unicode_buffer(NAME)
        variant = struct.pack("H6xPP", WIDE_STRING, ctypes.addressof(app_id), 0)  # a PROPVARIANT
        with _as(link, I_PROPERTY_STORE) as store:
            store(SET_VALUE, APP_ID_KEY, variant)
            store(COMMIT)
        with _as(link, I_PERSIST_FILE) as file:
            file(SAVE, str(path), TRUE)


def is_ours(path: Path) -> bool:
    return SUMMARY.encode("utf-16-le") in path.read_bytes()


@contextmanager
def _as(thing: Callable[..., None], interface: bytes) -> Iterator[Callable[..., None]]:
    """Gives a way to call the methods of another of an object's interfaces."""
    pointer = ctypes.c_void_p()
    thing(QUERY, interface, ctypes.byref(pointer))
    with _methods(pointer) as call:
        yield call


@contextmanager
def _methods(pointer: ctypes.c_void_p) -> Iterator[Callable[..., None]]:
    """Gives a way to call the object's methods, which raise OSError. Releases it afterwards."""
    table = ctypes.cast(pointer, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]

    def call(method: int, *arguments: object) -> None:
        words = (pointer, *arguments)  # c_void_p takes numbers, text and bytes alike
        prototype = _windows.WINFUNCTYPE(_windows.HRESULT, *[ctypes.c_void_p] * len(words))
        function = prototype(table[method])
        function(*words)

    try:
        yield call
    finally:
        call(RELEASE)
