"""The exact source release of each part of the app that is under the LGPL.

pygame's wheels do not list the releases of their libraries, and a file's name gives only the version of its
interface. So each library is loaded and asked.
"""

import ctypes
import re
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from racegame.bundle.libraries import short_name
from racegame.errors import GameError


class Project(NamedTuple):
    """A native library's project. `{0}` in the address of its source stands for the version."""

    name: str
    version_of: Callable[[ctypes.CDLL], bytes | None]
    address: str


def _returned(function: str, *arguments: None) -> Callable[[ctypes.CDLL], bytes | None]:
    """Reads a version by calling a function that returns it as text."""

    def version_of(library: ctypes.CDLL) -> bytes | None:
        call = getattr(library, function)
        call.restype = ctypes.c_char_p
        version: bytes | None = call(*arguments)
        return version

    return version_of


def _stored(variable: str) -> Callable[[ctypes.CDLL], bytes | None]:
    """Reads a version from a variable that holds it as text."""
    return lambda library: ctypes.c_char_p.in_dll(library, variable).value


# By the library's short name.
PROJECTS = {
    "asound": Project(
        "alsa-lib",
        _returned("snd_asoundlib_version"),
        "https://www.alsa-project.org/files/pub/lib/alsa-lib-{0}.tar.bz2",
    ),
    "fluidsynth": Project(
        "FluidSynth",
        _returned("fluid_version_str"),
        "https://github.com/FluidSynth/fluidsynth/archive/v{0}.tar.gz",
    ),
    "mpg123": Project(
        "mpg123",
        _returned("mpg123_distversion", None, None, None),
        "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-{0}.tar.bz2",
    ),
    "sndfile": Project(
        "libsndfile",
        _returned("sf_version_string"),
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    ),
    "xmp": Project(
        "libxmp",
        _stored("xmp_version"),
        "https://github.com/libxmp/libxmp/releases/download/libxmp-{0}/libxmp-{0}.tar.gz",
    ),
}
# GCC's libquadmath, which comes with numpy on x86-64 Linux, cannot be asked. Its file's name has a hash.
QUADMATH_BUILDS = {"96973f99": "libquadmath 4.8.5: gcc-4.8.5-44.el7.src.rpm, from CentOS 7"}
PYGAME_CE = "https://github.com/pygame-community/pygame-ce/archive/{0}.tar.gz"


def of_package(package: metadata.Distribution) -> str | None:
    """Returns a line that names a Python package's source, or None if the package is not under the LGPL."""
    if package.name != "pygame-ce":
        return None
    address = PYGAME_CE.format(package.version)
    return f"pygame-ce {package.version}, with the scripts that build its libraries: {address}"


def of_library(path: Path) -> str | None:
    """Returns a line that names a native library's source, or None if the library is not under the LGPL.

    Raises GameError if the library will not give its version.
    """
    name = short_name(path.name)
    if name == "quadmath":
        return _of_quadmath(path)
    if name not in PROJECTS:
        return None
    project = PROJECTS[name]
    version = _version(project, path)
    return f"{project.name} {version}: {project.address.format(version)}"


def _version(project: Project, path: Path) -> str:
    try:
        answer = project.version_of(ctypes.CDLL(str(path))) or b""
    except (OSError, AttributeError, ValueError) as error:
        raise GameError(f"{path.name} does not give its version ({error}). See docs/releasing.md.") from error
    number = re.search(rb"\d+(\.\d+)+", answer)
    if number is None:
        raise GameError(f"{path.name} gives {answer!r} as its version. See docs/releasing.md.")
    return number[0].decode()


def _of_quadmath(path: Path) -> str:
    for build, line in QUADMATH_BUILDS.items():
        if build in path.name:
            return line
    return f"libquadmath: the release of GCC that built {path.name} for numpy {metadata.version('numpy')}"
