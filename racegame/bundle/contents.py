"""What goes into the app, and what stays out."""

import re
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from racegame.bundle import CHECKOUT

TOOLS = ("bake", "bundle")
# Optional parts of Python that would each bring a library of the system's with them.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_uuid", "sqlite3", "tkinter"),
    *("readline", "curses", "_curses"),
)
UNUSED_FILES = re.compile(
    r"""
    lib(stdc\+\+|gcc_s)\.so.*       # every Linux has them, and an older copy breaks its graphics drivers
    | ucrtbase\.dll | api-ms-win-.* # part of Windows since 10
    | freesansbold\.ttf             # pygame's default font, which is under the GPL
    """,
    re.VERBOSE | re.IGNORECASE,
)


def _game_files() -> list[Path]:
    files = (path.relative_to(CHECKOUT) for path in (CHECKOUT / "racegame").rglob("*") if path.is_file())
    return sorted(path for path in files if path.parts[1] not in TOOLS and "__pycache__" not in path.parts)


def modules() -> list[str]:
    """Return every module of the game, so that none is missed for being imported late or by name."""
    sources = (path for path in _game_files() if path.suffix == ".py" and path.stem != "__main__")
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in sources]


def data() -> list[tuple[str, str]]:
    """Return pairs of a source and its folder in the app. Sprites and sounds go where the wheel has them."""
    return [
        *((str(CHECKOUT / name), f"racegame/_assets/{name}") for name in ("sprites", "sounds")),
        *((str(CHECKOUT / path), str(path.parent)) for path in _game_files() if path.suffix != ".py"),
    ]


def packages() -> tuple[list[str], list[str]]:
    """Return the installed packages that the game depends on, and the rest.

    PyInstaller follows optional imports too, so the app would grow with whatever else is installed.
    """
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {"racegame"}
    waiting = list(project["dependencies"])
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies_here = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies_here and name not in needed:
            needed.add(name)
            waiting += metadata.requires(name) or []
    owners = metadata.packages_distributions()
    wanted = {package for package, names in owners.items() if needed & set(map(canonicalize_name, names))}
    return sorted(wanted), sorted(owners.keys() - wanted)
