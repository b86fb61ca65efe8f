"""The bytes of a text file into text."""

import codecs
import re

from racegame.cardfile.code_pages import likeliest
from racegame.errors import BadInput

RESAVE = 'Save it again as "CSV UTF-8" or as .xlsx.'

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's mark, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 20_000


def decode(data: bytes) -> str:
    named = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None) or _wide(data)
    text = data.decode(named or "utf-8", "replace")
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > 1 + len(sample) // 50:
        raise BadInput("This is neither a spreadsheet nor text. Save the card as .xlsx or CSV.")
    try:
        return data.decode(named or "utf-8")
    except UnicodeDecodeError:
        broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if named or sound > 2 * broken:
        row = len(text[: text.index("\ufffd") + 1].splitlines())
        raise BadInput(f"Row {row}: a letter is damaged. Type it again. {RESAVE}")
    if page := likeliest(data):
        return data.decode(page)
    raise BadInput(f"The letters in this file are in an encoding that cannot be told. {RESAVE}")


def _wide(data: bytes) -> str | None:
    """UTF-16 with no mark shows in the zero bytes of its ASCII, or at least of its line ends."""
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    name, zeros = ("utf-16-le", odd) if odd >= even else ("utf-16-be", even)
    ends = data[:_SAMPLE].decode(name, "replace").count("\n")
    is_wide = (zeros * 4 >= len(sample) and min(even, odd) * 4 <= zeros) or ends * 2 > sample.count(b"\n")
    return name if is_wide and sample else None
