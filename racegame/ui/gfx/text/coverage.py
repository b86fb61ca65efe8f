"""Which characters a font file has, read from its own table: pygame would draw a box and not say so."""

import struct
from bisect import bisect_left
from pathlib import Path
from typing import BinaryIO

UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3), (0, 1), (0, 0))  # platform and encoding, the widest first
SEGMENTS, GROUPS = 4, 12  # the formats in which fonts map Unicode
LARGEST_MAP = 2_000_000  # bytes


class Coverage:
    """Of a TrueType or OpenType font, or the first in a collection. A file that is unreadable has nothing."""

    def __init__(self, path: Path) -> None:
        self.is_bitmap = False
        self._format, self._map, self._count = 0, b"", 0
        try:
            with path.open("rb") as file:
                self._read(file)
        except (OSError, KeyError, struct.error):
            self._count = 0

    def has(self, text: str) -> bool:
        glyph = self._in_segments if self._format == SEGMENTS else self._in_groups
        try:
            return all(glyph(ord(point)) for point in text)
        except struct.error:
            return False

    def _read(self, file: BinaryIO) -> None:
        head = file.read(16)
        file.seek(struct.unpack(">12xI", head)[0] if head.startswith(b"ttcf") else 0)
        (count,) = struct.unpack(">4xH6x", file.read(12))
        tables = {tag: (at, size) for tag, at, size in struct.iter_unpack(">4s4xII", file.read(16 * count))}
        self.is_bitmap = b"CBDT" in tables or b"sbix" in tables
        at, size = tables[b"cmap"]
        file.seek(at)
        cmap = file.read(min(size, LARGEST_MAP))
        (count,) = struct.unpack_from(">2xH", cmap)
        starts = {(a, b): start for a, b, start in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])}
        for table in (cmap[starts[kind] :] for kind in UNICODE_MAPS if kind in starts):
            form, doubled, groups = struct.unpack_from(">H4xH4xI", table)
            if form in (SEGMENTS, GROUPS):
                self._format, self._map = form, table
                self._count = doubled // 2 if form == SEGMENTS else groups
                return

    def _number(self, form: str, at: int) -> int:
        return int(struct.unpack_from(form, self._map, at)[0])

    def _in_segments(self, code: int) -> int:
        index = bisect_left(range(self._count), code, key=lambda n: self._number(">H", 14 + 2 * n))
        if index == self._count:
            return 0
        places = [16 + 2 * (column * self._count + index) for column in (1, 2, 3)]
        first, delta, offset = (self._number(">H", place) for place in places)
        if code < first:
            return 0
        glyph = self._number(">H", places[2] + offset + 2 * (code - first)) if offset else code
        return glyph and (glyph + delta) & 0xFFFF

    def _in_groups(self, code: int) -> int:
        index = bisect_left(range(self._count), code, key=lambda n: self._number(">I", 20 + 12 * n))
        if index == self._count:
            return 0
        first, glyph = self._number(">I", 16 + 12 * index), self._number(">I", 24 + 12 * index)
        return glyph + code - first if code >= first else 0
