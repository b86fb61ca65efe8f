"""Gives freed memory back to the system on Linux.

Once glibc has seen a large block freed, it serves later ones from a heap that it seldom shrinks.
Loading sheet after sheet would then hold on to twice the memory that is in use.
"""

import ctypes
import sys
from functools import cache

# The names of mallopt's settings, from malloc.h.
M_TRIM_THRESHOLD = -1
M_MMAP_THRESHOLD = -3
M_ARENA_MAX = -8

MEGABYTE = 1 << 20


@cache
def _glibc() -> ctypes.CDLL | None:
    """Return the C library if it is glibc, having set it to keep little in reserve."""
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    if library is None or not hasattr(library, "malloc_trim"):
        return None
    library.mallopt(M_MMAP_THRESHOLD, 2 * MEGABYTE)
    library.mallopt(M_TRIM_THRESHOLD, 4 * MEGABYTE)
    library.mallopt(M_ARENA_MAX, 1)  # so that what one thread frees, another can use
    return library


def release_freed_memory() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)
