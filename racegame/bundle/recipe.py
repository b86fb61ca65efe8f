"""The steps of a PyInstaller spec file."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

from racegame.bundle import CHECKOUT, NAME, contents, identity, licences


def freeze(scratch: str) -> None:
    """Build the app as a folder. A single file would have to unpack itself at every start."""
    wanted, unwanted = contents.packages()
    fonts = [file for name in wanted if name.startswith("fontpkg_") for file in collect_data_files(name)]
    found = Analysis(
        [str(Path(__file__).with_name("entry.py"))],
        pathex=[str(CHECKOUT)],
        datas=contents.data() + fonts,
        hiddenimports=contents.modules(),
        excludes=[*unwanted, *contents.UNUSED_MODULES],
    )
    files = [
        (name, source, kind)
        for name, source, kind in (*found.binaries, *found.datas)
        if not contents.UNUSED_FILES.fullmatch(Path(name).name)
    ]
    notices = Path(scratch, licences.FILE)
    notices.write_text(licences.text([*found.scripts, *found.pure, *files]), encoding="utf-8")
    files.append((notices.name, str(notices), "DATA"))
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        name=NAME,
        exclude_binaries=True,
        console=False,
        **identity.of_program(),
    )
    folder = COLLECT(program, files, name=NAME)
    if sys.platform == "darwin":
        BUNDLE(folder, **identity.of_mac_app())
