"""Reads the lines that stand over a race's horses: "Race 2 - The Cup" and "Sponsored by the Bakery"."""

import re

from racegame.cardfile import values
from racegame.cardfile.card import LONGEST
from racegame.cardfile.draft import Details, Draft
from racegame.cardfile.findings import Findings
from racegame.cardfile.rows import Row

RACE_TITLE = re.compile(r"(race|heat)\s*(no\.?|#)?\s*\d+\s*($|[-–—:.,(].*)", re.IGNORECASE | re.DOTALL)
NIGHT_TITLE = re.compile(r"\brace ?(night|card)\b|\b(horse names|list of horses)\b", re.IGNORECASE)

_JOINING_MARKS = "-–—,: "
_RACE_NUMBER = re.compile(r"(race|heat)\s*(no\.?|#)?\s*\d+[-–—:.,\s]+(?=[^-–—:.,\s(])", re.IGNORECASE)
_SPONSORED_BY = re.compile(
    r"(?P<bracket>\()?\b((kindly )?sponsored by\b:?|(race )?sponsor ?(:|[-–—] |$))", re.IGNORECASE
)
_CLOSING_AMOUNT = re.compile(r" \(?(?P<amount>[£$€] ?\d[\d.,]*|\d[\d.,]* ?[£$€])\)?$")


def is_sponsor_line(text: str) -> bool:
    return _SPONSORED_BY.match(text) is not None


def titled_races(heads: list[list[Row]], findings: Findings) -> list[Draft]:
    """Return an empty race for each head, which is the rows that give its title and its sponsor.

    A title is its race's name. But if any has a sponsor or is too long for that, they are a programme's
    titles, and each loses the "Race 2 -" before the name.
    """
    texts = [row.raw(column) for head in heads for row in head for column in row.filled]
    drops_numbers = any(len(text) > LONGEST or _split(text)[1] is not None for text in texts)
    return [_titled_race(head, drops_numbers, findings) for head in heads]


def _titled_race(head: list[Row], drops_number: bool, findings: Findings) -> Draft:
    race = Draft(head[0])
    titles: list[tuple[Row, str]] = []
    for row in head:
        cells = [row.raw(column) for column in row.filled]
        while cells:
            title, sponsor = _split(cells.pop(0))
            if title:
                titles.append((row, title.removeprefix("# ").removesuffix(":")))
            if sponsor is not None:
                race.details.append(_sponsor(row, [text for text in (sponsor, *cells) if text], findings))
                break
    if len(titles) > 1 and is_only_a_number(titles[0][1]):
        del titles[0]
    for row, title in titles[:1]:
        number = _RACE_NUMBER.match(title)
        name = title[number.end() :] if number and drops_number else title
        race.details.append(Details(row, name=values.name(row, name, findings)))
    for row, text in titles[1:]:
        findings.leave_out(row._replace(cells=[text]))
    return race


def is_only_a_number(title: str) -> bool:
    return RACE_TITLE.fullmatch(title) is not None and title[-1].isdecimal() and not _RACE_NUMBER.match(title)


def _split(text: str) -> tuple[str, str | None]:
    """Return what comes before the words "sponsored by", and what comes after if they are there."""
    line = " ".join(text.split())
    found = _SPONSORED_BY.search(line)
    if not found:
        return line, None
    title = line[: found.start()].rstrip(_JOINING_MARKS)
    sponsor = line[found.end() :].strip()
    if title and not sponsor:
        return line, None
    return title, sponsor.removesuffix(")") if found["bracket"] else sponsor


def _sponsor(row: Row, texts: list[str], findings: Findings) -> Details:
    """The texts are the sponsor's name, which may end in an amount, and the cells after it."""
    name, *rest = texts or [""]
    amount = ""
    if found := _CLOSING_AMOUNT.search(name):
        name = name[: found.start()].rstrip(_JOINING_MARKS)
        amount = found["amount"]
    elif rest and any(map(str.isdecimal, rest[0])):
        amount = rest.pop(0)
    if rest:
        findings.leave_out(row._replace(cells=rest))
    return Details(
        row,
        sponsor=values.buyer_name(row, name, findings),
        sponsor_cents=values.amount(row, amount, "sponsor", findings),
    )
