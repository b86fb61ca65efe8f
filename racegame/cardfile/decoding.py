"""Turns the bytes of a text file into text, and names the code pages that it may be in."""

import codecs

from racegame.errors import BadInput

# The common encodings from before Unicode, by Python's names for them, in the order that a host tries them.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Western European, Mac",
    "cp850": "Western European, DOS",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}


def likeliest_encoding(data: bytes) -> str:
    """Raises BadInput if the bytes are not text."""
    import chardet  # only a text file needs it

    encoding = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, max_bytes=len(data) + 1
    )["encoding"]
    if encoding is None:
        raise BadInput("This is neither a spreadsheet nor text. Save the card as .xlsx or CSV.")
    return encoding


def decode(data: bytes, encoding: str) -> str:
    """Raises BadInput, with the row, at the first bytes that the encoding has no letter for."""
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        row = len(data[: error.end].decode(encoding, "replace").splitlines())
        raise BadInput(
            f"Row {row}: a letter is damaged, or the file is not in {plain_name(encoding)}. "
            'Type the letter again, and save the file as "CSV UTF-8" or as .xlsx.'
        ) from None


def code_page_of(text: str, encoding: str) -> str | None:
    """Python's name for the encoding that the text came in, or None if that was Unicode or plain ASCII."""
    name = codecs.lookup(encoding).name
    return None if name.startswith("utf") or text.isascii() else name


def plain_name(encoding: str) -> str:
    """How an encoding is named to the host, such as "Greek (cp1253)"."""
    name = codecs.lookup(encoding).name
    return f"{CODE_PAGES[name]} ({name})" if name in CODE_PAGES else name
