"""The licences of native libraries, which pygame's wheels and Python's builds ship without.

The texts in notices/ come from pygame-ce's source package, or from Debian's or conda-forge's package of the
library.
"""

import re
from pathlib import Path

NOTICES = Path(__file__).with_name("notices")
LGPL = "lgpl-2.1"
# A library's short name, and its notices with those of what may be linked into it.
LIBRARIES = {
    "asound": [LGPL],
    "brotli(common|dec)": ["brotli"],
    "expat": ["expat"],
    "ffi": ["ffi"],
    "flac": ["flac"],
    "fluidsynth": [LGPL],
    "freetype": ["freetype"],
    "harfbuzz": ["harfbuzz"],
    "jpeg": ["jpeg"],
    "lz4": ["lz4"],
    "mpdec": ["mpdecimal"],
    "mpg123": ["mpg123"],
    "(msvcp|vcruntime)140(_1)?": ["visual-c++-runtime"],
    "ogg|vorbis(enc|file)?": ["ogg-vorbis"],
    "opus": ["opus"],
    "opusfile": ["opusfile"],
    "png16": ["png", "zlib"],
    "portmidi": ["portmidi"],
    r"python\d*t?": ["expat", "ffi", "mpdecimal", "zlib"],
    "sdl2": ["sdl2", "sdl_gfx", "sse2neon"],  # the last two are inside pygame, which always comes with it
    "sdl2_image": ["sdl2_image"],
    "sdl2_mixer": ["sdl2_mixer"],
    "sdl2_ttf": ["sdl2_ttf", "freetype", "harfbuzz"],
    "sndfile": ["sndfile", LGPL],
    "tiff": ["tiff"],
    "wavpack": ["wavpack"],
    "webp(demux)?|sharpyuv": ["webp"],
    "xmp": ["xmp", LGPL],
    "z|zlib1?": ["zlib"],
}
IN_NUMPYS_LICENCE = re.compile(r"(scipy_)?openblas\w*|gfortran|quadmath|gcc_s")


def short_name(file: str) -> str:
    """Return a library's name without its prefix, version or extension.

    `libSDL2-2-50d19f93.0.so.0`, `libSDL2-2.0.0.dylib` and `SDL2.dll` are all `sdl2`.
    """
    return re.split(r"[-.]", file.lower().removeprefix("lib"))[0]


def notices(file: str) -> list[Path]:
    """Return the licence texts for a native library's file, or none if the library is not known."""
    for pattern, names in LIBRARIES.items():
        if re.fullmatch(pattern, short_name(file)):
            return [NOTICES / f"{name}.txt" for name in names]
    return []
