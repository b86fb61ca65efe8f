"""A workbook cell's value as its number format shows it, for the formats that a card may have."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_PART = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|am/pm|general|y+|m+|d+|h+|s+|[#0?][#0?,.]*|.', re.IGNORECASE)
# These show as the host's computer writes dates, which the file does not record.
_LOCAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, style: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, style)
    if isinstance(value, timedelta):
        value = datetime.min + abs(value) % timedelta(days=1)
    if isinstance(value, time):
        value = datetime.combine(date.min, value)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time.min)
        return _moment(moment, _LOCAL.get(style, style).split(";")[0])
    # A workbook spells control characters this way, such as the return of a line break.
    return re.sub(r"_x00[01][0-9A-F]_", " ", "" if value is None else str(value))


def _number(value: float, style: str) -> str:
    plain = f"{value:.15g}"
    parts = _PART.findall(style.split(";")[0])
    slots = [at for at, part in enumerate(parts) if part[0] in "#0?" or part.lower() == "general"]
    if len(slots) != 1:
        return plain
    at = slots[0]
    whole, _, fraction = parts[at].partition(".")
    digits = plain.lstrip("-")
    if whole.lower() != "general":
        exact = Decimal(digits) * (100 if "%" in parts else 1)
        rounded = _ROUNDING.quantize(exact, Decimal(10) ** -len(fraction))
        units, _, decimals = format(rounded, ",f" if "," in whole else "f").partition(".")
        decimals = decimals.rstrip("0").ljust(fraction.count("0"), "0")
        digits = units.zfill(whole.count("0")) + (decimals and f".{decimals}")
    return "".join(["-" * (value < 0), *map(_literal, parts[:at]), digits, *map(_literal, parts[at + 1 :])])


def _moment(moment: datetime, style: str) -> str:
    parts = _PART.findall(re.sub(r"\[(h+)\]", r"\1", style))
    codes = [part.lower() for part in parts]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    fields = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    text = ""
    for at, code in enumerate(codes):
        if code in names:
            text += moment.strftime(names[code])
        elif code[0] in fields:
            before = [other[0] for other in codes[:at] if other[0] in "ymdhs"][-1:]
            after = [other[0] for other in codes[at + 1 :] if other[0] in "ymdhs"][:1]
            is_minute = code[0] == "m" and (before == ["h"] or after == ["s"])
            text += str(moment.minute if is_minute else fields[code[0]]).zfill(len(code))
        else:
            text += _literal(parts[at])
    return text


def _literal(part: str) -> str:
    if part.startswith("[$"):  # a currency sign and its locale
        return part[2:-1].partition("-")[0]
    return "" if part[0] in "[_*" else part.removeprefix("\\").strip('"')
