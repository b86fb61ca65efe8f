"""Which code page a file is in, when it is not Unicode.

A card has too few letters for a statistical detector, which takes "Café" for Arabic. So each page is first
asked whether it spells possible words, and the detector only chooses among those that do.
"""

import contextlib
import re

_WESTERN = "àâæçéèêëîïôœùûüÿ äöüßé áéíñóúü áàâãçéêíóôõú àèéìòù åæøé åäöéšž áéëïíóöúü àçèéíïòóúü áæðéíóöúýþ"
_CYRILLIC = "".join(map(chr, range(0x430, 0x450)))
# The letters beyond ASCII of each language that a page serves. The likelier pages come first.
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ äöüß",
    "cp1254": "âçğıİîöşûü",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž äöõüšž",
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
}
_WORDS = {
    **{page: "|".join(f"[a-z{own}]+" for own in languages.split()) for page, languages in _LATIN.items()},
    "cp1251": f"(?![ъыь])[{_CYRILLIC}ёєіїґўђјљњћџѓќѕ]+",
    "cp1253": "(?!.*ς.)[ΐά-ώ]+(?<!\u03c3)",
    "cp1255": "(?!.*[ךםןףץ].)[\u05d0-\u05ea]+",
    "cp1256": "(?!.*ة.)[\u0621-\u0652پچژکگ]+",
}
# The everyday characters of these pages are those of an older standard, with a first byte below this.
_EVERYDAY = {
    "cp932": ("shift_jis", 0x99),
    "cp949": ("euc_kr", 0xC9),
    "gbk": ("gb2312", 0xD8),
    "cp950": ("big5", 0xC7),
}
_WORD = re.compile(r"(?:(?![\u2018’\xb4–—…·×\xa0\u200e\u200f])[A-Za-z\x80-\U0010ffff])+")
# Letters where no western language has them, as when Czech, Hungarian, Polish or Turkish is misread.
_NOT_WESTERN = re.compile(r"[bdfmnptv]ì.|[^o]ù[^gi]|õ(?!e)|^è..|ñ[^aeiouáéíóú]|è[ae]|i[æè]$|.þ|^ð|ý.*ý")
_SAMPLE = 1_000  # words
ODD_NAMES, HOPELESS = 0.15, 0.5  # shares of impossible words


def likeliest(data: bytes) -> str | None:
    doubts: dict[str, float] = {}
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    for page in (*_WORDS, *_EVERYDAY):
        with contextlib.suppress(UnicodeDecodeError):
            doubts[page] = _doubt(telling.decode(page)[:50_000], page)
    least = min(doubts.values())
    if least > HOPELESS:
        return "cp1252" if "cp1252" in doubts and not re.search(rb"[\x80-\xff]{3}", telling) else None
    pages = [page for page, doubt in doubts.items() if doubt == least]
    if "cp1252" in pages:
        return "cp1252"
    if fitting := [page for page in pages if _is_one_language(telling.decode(page), page)]:
        return fitting[0]
    if doubts.get("cp1252", 1) <= ODD_NAMES:
        return "cp1252"
    return pages[0] if len(pages) == 1 or pages[0] in _LATIN else _detected(telling, pages)


def _doubt(text: str, page: str) -> float:
    """The share of the words beyond ASCII that none of the page's languages could have."""
    words = [word.lstrip("“„«¡¿•").rstrip("”“»™®©°ºª²½€£") for word in _WORD.findall(text)]
    words = [word for word in words if not word.isascii() and (word.isalpha() or len(word) > 1)][:_SAMPLE]
    return sum(not _is_possible(word, page) for word in words) / max(1, len(words))


def _is_possible(word: str, page: str) -> bool:
    if page in _EVERYDAY:
        standard, rare = _EVERYDAY[page]
        codes = [letter.encode(standard, "ignore") for letter in word]
        return all(len(code) == 2 and code[0] < rare for code in codes)
    small = word.replace("İ", "i").lower()
    stem = re.sub("^[A-Za-z]+(?=[A-Z][a-z])|^[hnt]", "", word)  # McÉoin, hÉireann
    if not (stem.replace("ß", "").isupper() or stem[1:] == stem[1:].lower()):
        return False
    if _LATIN.get(page) == _WESTERN and _NOT_WESTERN.search(small):
        return False
    return bool(re.fullmatch(_WORDS[page], small))


def _is_one_language(text: str, page: str) -> bool:
    used = {letter for letter in set(text) if letter.isalpha() and not letter.isascii()}
    return any(used <= set(own + own.upper()) for own in _LATIN.get(page, "").split())


def _detected(data: bytes, pages: list[str]) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=pages).best()
    return best.encoding if best and best.coherence else pages[0]
