"""The app's icon, name and version, as Windows and macOS each want them."""

import re
import sys
from typing import Any

from racegame import __version__
from racegame.bundle import CHECKOUT, NAME

ICONS = CHECKOUT / "sprites/icon"
_RELEASE = re.split(r"[^\d.]", __version__)[0]  # without any suffix, such as "rc1"
NUMBERS = (*map(int, re.findall(r"\d+", _RELEASE)), 0, 0, 0)[:4]  # Windows wants exactly four
US_ENGLISH = 0x409
UNICODE = 1200


def of_program() -> dict[str, Any]:
    """Return the arguments that give PyInstaller's EXE its icon and version, which only Windows has."""
    if sys.platform != "win32":
        return {}
    from PyInstaller.utils.win32 import versioninfo as info

    fields = {
        "ProductName": NAME,
        "FileDescription": NAME,  # the name in the task bar and Task Manager
        "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    strings = [info.StringStruct(*field) for field in fields.items()]
    tables = [
        info.StringFileInfo([info.StringTable(f"{US_ENGLISH:04X}{UNICODE:04X}", strings)]),
        info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
    ]
    version = info.VSVersionInfo(info.FixedFileInfo(NUMBERS, NUMBERS), tables)
    return {"icon": str(ICONS / "racegame.ico"), "version": version}


def of_mac_app() -> dict[str, Any]:
    """Return the arguments that give PyInstaller's BUNDLE its name, icon and version."""
    version = ".".join(map(str, NUMBERS[:3]))
    return {
        "name": f"{NAME}.app",
        "icon": str(ICONS / "racegame.icns"),
        "bundle_identifier": "games.racegame.Racegame",
        "version": version,
        "info_plist": {
            "CFBundleVersion": version,
            "LSApplicationCategoryType": "public.app-category.games",
            "NSHighResolutionCapable": True,
        },
    }
