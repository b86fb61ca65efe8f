"""The licence of every file that went into the app. A file with none stops the build."""

import platform
import re
import sys
import sysconfig
from collections.abc import Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

from racegame import __version__
from racegame.bundle import CHECKOUT, NAME, libraries, sources
from racegame.commentary import index
from racegame.errors import GameError

FILE = "LICENCES.txt"
PREFACE = f"""{NAME} {__version__} comes with the software and fonts below, each under its own licence.
Those under the LGPL may be replaced: the libraries are separate files, and the app can be built again from
its source. They were built from these source releases:
"""
THANKS = "This software is based in part on the work of the Independent JPEG Group and of the FreeType Team."
VOICE = (
    "The caller's voice is synthesized. It was made with hexgrad's Kokoro-82M speech model, in its voice\n"
    "bm_george. The app has recordings of it, and not the model."
)
VOICE_NOTICE = libraries.NOTICES / "apache-2.0.txt"
VOICE_FOLDER = CHECKOUT / "sounds" / index.FOLDER
LICENCE_NAME = re.compile(r"(.*_)?(LICEN[CS]E|COPYING|NOTICE|LGPL|OFL)(?!.*\.pyc?$).*")
OURS = [CHECKOUT / folder for folder in ("racegame", "sprites", "sounds")]
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
PYTHON_HOME = Path(sys.base_prefix).resolve()

Entry = tuple[str, str | None, str]  # PyInstaller's: the name in the app, the source, and the kind
Credits = dict[str, list[Path]]  # the licence files of each part of the app, by its title


def text(entries: Sequence[Entry]) -> str:
    """Return the licences of all those files, giving each text once under the titles that it covers.

    Raises GameError if any file has no licence.
    """
    credits: Credits = {}
    for entry in entries:
        credits |= _credits(*entry)
    if bare := sorted(title for title, files in credits.items() if not files):
        raise GameError(f"No licence was found for {', '.join(bare)}. See docs/releasing.md.")
    covered: dict[str, dict[str, None]] = {}
    for title in sorted(credits, key=str.lower):
        for file in credits[title]:
            covered.setdefault(file.read_text(encoding="utf-8", errors="replace").strip(), {})[title] = None
    rule = "=" * 80
    sections = ("\n".join([rule, *titles, rule, "", words, ""]) for words, titles in covered.items())
    return "\n".join([PREFACE, *_lgpl_sources(entries), "", THANKS, "", *sections])


def _lgpl_sources(entries: Sequence[Entry]) -> list[str]:
    """Returns a line for each part that is under the LGPL, naming its source release."""
    files = [(Path(source).resolve(), kind) for _, source, kind in entries if source]
    packages = {_owners()[path] for path, _ in files if path in _owners()}
    lines = {sources.of_package(package) for package in packages}
    lines |= {sources.of_library(path) for path, kind in files if kind == "BINARY"}
    return sorted((f"- {line}" for line in lines if line), key=str.lower)


def _credits(name: str, source: str | None, kind: str) -> Credits:
    if kind == "SYMLINK" or source in (None, "-"):  # the last two are namespace packages, which have no file
        return {}
    path = Path(str(source)).resolve()
    package = _owners().get(path)
    file = Path(name).name
    if kind == "BINARY":
        is_from_numpy = package is not None and package.name == "numpy"
        if is_from_numpy and libraries.IN_NUMPYS_LICENCE.fullmatch(libraries.short_name(file)):
            return _of_package(package)
        return {file: libraries.notices(file)}
    if package:
        return _of_package(package)
    if path.is_relative_to(VOICE_FOLDER):
        return {VOICE: [VOICE_NOTICE]}
    if any(path.is_relative_to(folder) for folder in OURS):
        return {}
    return _of_python() if _is_pythons(path) else {str(path): []}


def _is_pythons(path: Path) -> bool:
    is_inside = path.is_relative_to(STANDARD_LIBRARY) or path.parent == PYTHON_HOME / "DLLs"
    is_made_of_it = path.name == "base_library.zip" or "Python.framework" in path.parts
    return (is_inside or is_made_of_it) and "site-packages" not in path.parts


@cache
def _of_python() -> Credits:
    places = (
        STANDARD_LIBRARY / "LICENSE.txt",
        PYTHON_HOME / "LICENSE.txt",
        PYTHON_HOME / "LICENSE_PYTHON.txt",
    )
    return {f"Python {platform.python_version()}": [path for path in places if path.is_file()]}


@cache
def _of_package(package: metadata.Distribution) -> Credits:
    files = [Path(file.locate()) for file in package.files or () if LICENCE_NAME.fullmatch(file.name)]
    compiled_in = libraries.notices(package.name)  # a package may be named for the library that it wraps
    return {f"{package.name} {package.version}": files + compiled_in}


@cache
def _owners() -> dict[Path, metadata.Distribution]:
    packages = [
        (package, Path(str(package.locate_file(""))).resolve()) for package in metadata.distributions()
    ]
    return {root / file: package for package, root in packages for file in package.files or ()}
