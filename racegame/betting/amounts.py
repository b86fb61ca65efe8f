"""Reading the numbers and amounts of money that people type, wherever they learnt to write them."""

import re
import unicodedata
from fractions import Fraction

from racegame.errors import BadInput

LONGEST_AMOUNT = 40  # characters

# Other ways to write a minus, a point, a comma and an apostrophe, which come from other keyboards.
_PLAIN_MARKS = str.maketrans("\u2212\u2013\uff0d\uff0e\u066b\uff0c\u066c\u2019", "---..,,'")
_IN_GROUPS = re.compile(
    r"[1-9]\d{0,2}(?P<mark>[,. '])\d{3}(?:(?P=mark)\d{3})*"  # 1,000,000 or 1.000.000 or 1 000 000
    r"|[1-9]\d?(?:,\d\d)+,\d{3}"  # 1,00,000, as in India
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}\.\d{3}|[1-9]\d{3,}[.,]\d{3}")  # 1.000 or 1000,000
_WITH_DECIMALS = re.compile(r"(?P<whole>.*?)(?:(?P<mark>[.,])(?P<decimals>\d*))?")
_CENTS_ALONE = re.compile(r"(?P<cents>\d{1,2}) ?[pc¢]")  # 50p
_NO_CENTS = re.compile(r"(?<=\d)(?:([.,])|:)-$")  # 20,- or 20:-


def read_cents(text: str, currency: str = "") -> int:
    """Return the cents in an amount such as "$1,000", "2.50", "2,50 €" or "50p". They may be negative.

    Any currency symbol may stand before or after the figures, and so may the sign given as `currency`.
    Raises BadInput, naming the cause, for anything else and for an amount that can be read two ways.
    """
    advice = "Type an amount, such as 25 or 2.50."
    figures = _tidied(text, advice)
    is_negative, figures = _without_signs(figures, currency)
    if found := _CENTS_ALONE.fullmatch(figures):
        cents = Fraction(found["cents"])
    else:
        cents = 100 * _number(_NO_CENTS.sub(r"\1", figures), advice)
    if cents.denominator != 1:
        raise BadInput("An amount is whole cents: two decimal places at most.")
    return -int(cents) if is_negative else int(cents)


def read_count(text: str) -> int:
    """Return a whole number such as "12" or "1,000". Raises BadInput as `read_cents` does."""
    advice = "Type a whole number, such as 12."
    number = _number(_tidied(text, advice), advice)
    if number.denominator != 1:
        raise BadInput(advice)
    return int(number)


def _tidied(text: str, advice: str) -> str:
    """Return the text with single plain spaces, plain marks, and the digits of any script as 0 to 9."""
    spaced = " ".join(text.split())
    if not spaced:
        raise BadInput(f"That is empty. {advice}")
    if len(spaced) > LONGEST_AMOUNT:
        raise BadInput(f"That is too long: {LONGEST_AMOUNT} characters at most.")
    return "".join(str(int(each)) if each.isdecimal() else each for each in spaced).translate(_PLAIN_MARKS)


def _without_signs(text: str, currency: str) -> tuple[bool, str]:
    """Return whether there is a minus, and the figures. It may be on either side of the currency's sign."""
    if text.startswith(("-", "+")):
        return text[0] == "-", _without_currency(text[1:].strip(), currency)
    figures = _without_currency(text, currency)
    if figures.startswith(("-", "+")):
        return figures[0] == "-", figures[1:].strip()
    return False, figures


def _without_currency(text: str, currency: str) -> str:
    signs = [each for each in text if unicodedata.category(each) == "Sc" and each != "¢"]
    if currency.strip("0123456789.,"):  # a sign that is only figures cannot be told from the amount
        signs.insert(0, currency)
    for sign in signs:
        if text.lower().startswith(sign.lower()):
            _refuse_a_point_that_may_end_the_sign(text[: len(sign)], text[len(sign) :])
            return text[len(sign) :].strip()
        if text.lower().endswith(sign.lower()):
            return text[: -len(sign)].strip()
    return text


def _refuse_a_point_that_may_end_the_sign(sign: str, figures: str) -> None:
    """A sign made of letters is often written with a point, so "Rs.50" may be fifty or a half."""
    if figures.startswith(".") and figures[1:2].isdecimal() and any(map(str.isalpha, sign)):
        raise BadInput(f"{sign}{figures} could mean 0{figures} or {figures[1:]}. Type the one that you mean.")


def _number(text: str, advice: str) -> Fraction:
    """Read figures that have no sign.

    A lone mark before three figures is asked about, unless it is a comma where one parts thousands.
    Any other lone point or comma begins the decimals.
    """
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        as_decimal = text.rstrip("0").rstrip(".,")
        raise BadInput(f"{text} could mean {as_decimal} or {_figures(text)}. Type the one that you mean.")
    if _IN_GROUPS.fullmatch(text):
        return Fraction(_figures(text))
    found = _WITH_DECIMALS.fullmatch(text)
    assert found
    whole = found["whole"]
    decimals = found["decimals"] or ""
    is_grouped = _IN_GROUPS.fullmatch(whole) and found["mark"] not in whole
    if not is_grouped and not (whole + decimals).isdecimal():
        raise BadInput(f"That is not a number. {advice}")
    return Fraction(f"0{_figures(whole)}.{decimals}0")


def _figures(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
