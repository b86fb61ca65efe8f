"""`python tests/bundle/try_archive.py ARCHIVE` unpacks the stand-alone app and plays it with no screen.

Nothing is on its path, and its folder has spaces and letters from two other scripts.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

PROGRAMS = {"win32": "Racegame.exe", "darwin": "Racegame.app/Contents/MacOS/Racegame"}
FINDS_PYTHON = ("PYTHON", "LD_LIBRARY_PATH", "WINEPATH")
NAMES = ["Быстрый ветер", "Утренняя звезда", "Серебряная стрела", "Белый снег", "Добрый вечер", "Горячий чай"]

with tempfile.TemporaryDirectory(prefix="Мои игры 競馬 ") as scratch:
    folder = Path(scratch)
    shutil.unpack_archive(sys.argv[1], folder)
    environment = {name: os.environ[name] for name in os.environ if not name.startswith(FINDS_PYTHON)}
    environment.update(PATH="", RACEGAME_HOME=str(folder / "home"), PYGAME_HIDE_SUPPORT_PROMPT="1")
    environment.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

    def answer(*words):
        command = [folder / "Racegame" / PROGRAMS.get(sys.platform, "Racegame"), *words]
        return json.loads(subprocess.check_output(command, cwd=folder, env=environment, timeout=900))

    licences = (folder / "Racegame/LICENCES.txt").read_text(encoding="utf-8")
    for part in ("\nPython 3.", "\npyinstaller ", "\npygame-ce ", "SDL2", "\nnumpy ", "\nfontpkg-barlow "):
        assert part in licences, part
    assert "voice is synthesized" in licences

    assert answer("--probe", "bare") == 0
    tables = answer("--probe", "tour")
    assert answer("status", "--json")["rounds_played"] >= 3 and "season race" in tables
    assert answer("odds", "horse-race", "--json")
    assert answer("simulate", "horse-race", "-n", "1000", "--json")

    book = openpyxl.Workbook()
    for name in NAMES:
        book.active.append([name])
    book.save(folder / "card.xlsx")
    (folder / "card.txt").write_text("\n".join(NAMES), encoding="cp1251")
    for file in ("card.xlsx", "card.txt"):
        assert [horse["name"] for horse in answer("card", file, "--json")["races"][0]["horses"]] == NAMES
print(f"The app played {', '.join(tables)}.")
