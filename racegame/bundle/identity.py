"""The app's icon, name and version, as Windows and macOS each want them."""

import re
import sys
from typing import Any

from racegame import __version__
from racegame.bundle import CHECKOUT, NAME

ICONS = CHECKOUT / "sprites/icon"
NUMBERS = (*map(int, re.findall(r"\d+", re.split(r"[^\d.]", __version__)[0])), 0, 0, 0)[:4]
US_ENGLISH, UNICODE = 0x409, 1200


def of_program() -> dict[str, Any]:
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
