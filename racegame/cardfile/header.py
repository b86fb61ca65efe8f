"""Finds the row of headings, and what each heading means."""

import re
import unicodedata
from collections import Counter

from racegame.cardfile.card import LONGEST
from racegame.cardfile.choices import ROLE_NAMES, Role
from racegame.cardfile.rows import Row

DEEPEST = 60  # filled rows searched for the headings
_LONGEST_RUN_TOGETHER = 200  # characters of a cell searched for several headings

_MONEY = r"(amount|fees?|price|cost|gbp|eur|usd)+"
# What a heading may say, once `_key` has simplified it. Those after "auction" depend on their neighbours.
_MEANINGS = {
    "horse": r"(names?of(the)?)?(horse|runner)s?(names?)?",
    "lane": r"(horses?|runner|lane|stall|lot)?(no|nr|num|number)|lane|stall",
    "owner": r"(names?of(the)?)?(horses?)?owner(ss?)?(names?)?|ownedby|boughtby",
    "owner_cents": rf"(owner|horse)s?{_MONEY}|(winning)?bid({_MONEY})?",
    "jockey": r"(names?of(the)?)?(jockey|rider)(ss?)?(names?)?|riddenby",
    "jockey_cents": rf"(jockey|rider)s?{_MONEY}",
    "sponsor": r"(names?of(the)?)?(races?)?sponsor(ss?)?(names?)?|(race)?sponsoredby",
    "sponsor_cents": rf"(race)?sponsor(s|ship)?{_MONEY}",
    "race": r"races?|heat|whichrace.*",
    "race_number": r"(race|heat)(no|nr|num|number|id)",
    "auction": r"auction(race)?",
    "title": r"(races?|heat)(name|title)s?|(name|title)of(the)?race",
    "name": r"names?",
    "guest": r"(whatis|whats)?your(full)?name|fullname",
    "question": r"(?!.*(owner|jockey))(?=.*(name|call)).*(your|the|a)horse.*|yourhorse",
    "timestamp": r"timestamp|completiontime",
    "money": _MONEY,
}
_MEANING = re.compile("|".join(f"(?P<{meaning}>{pattern})" for meaning, pattern in _MEANINGS.items()))
_AMOUNTS: dict[Role, Role] = {"sponsor": "sponsor_cents", "owner": "owner_cents", "jockey": "jockey_cents"}
_BRACKETED_NOTE = re.compile(r"(?<=.)[(\[].*[)\]]")
_CURRENCY = re.compile(r"[(\[]([£$€]|gbp|eur|usd)[)\]]|[£$€]")


def roles(row: Row) -> dict[int, Role]:
    """Return the role that each column would have, were this row the headings."""
    found = _meanings(row)
    # A form asks "Name your horse", and its "Name" is the guest's.
    if "horse" not in found and "question" in found and len(row.filled) > 1:
        found["horse"] = found["question"]
    # Otherwise "Name" means the horse's, if it stands alone or beside other known headings.
    is_among_headings = any(role in found for role in (*ROLE_NAMES["table"], "title"))
    may_be_the_horse = "timestamp" not in found and (is_among_headings or len(row.filled) == 1)
    if "name" in found and "horse" not in found and may_be_the_horse:
        found["horse"] = found.pop("name")
    guests = found.get("name", []) + found.get("guest", [])
    if len(guests) == 1 and "owner" not in found and ("horse" in found or "timestamp" in found):
        found["owner"] = guests
    # "Race" means the race's number beside "Race name"; and "Race no." names the race if nothing else does.
    if "title" in found:
        if "race" in found and "race_number" not in found:
            found["race_number"] = found.pop("race")
        found["race"] = found.get("race", []) + found["title"]
    elif "race_number" in found and "race" not in found:
        found["race"] = found.pop("race_number")
    return {column: role for role in ROLE_NAMES["table"] for column in found.get(role, [])}


def bare_amounts(row: Row) -> dict[int, Role]:
    """Return the columns headed only "Amount" or the like, where the column before says whose it is.

    After both Owner and Jockey, such a column may be the sum of the two, and so it has no role.
    """
    known = roles(row)
    amounts: dict[int, Role] = {}
    money = set(_meanings(row).get("money", []))
    wanted = {buyer: amount for buyer, amount in _AMOUNTS.items() if amount not in known.values()}
    earlier: Role | None = None
    before: Role | None = None
    for column in row.filled:
        if column in money and before in wanted and earlier not in _AMOUNTS:
            amounts[column] = wanted[before]
        earlier, before = before, known.get(column)
    return amounts


def find(rows: list[Row]) -> int | None:
    """The index of the headings. A title may be "Horses", so a row with several headings comes first."""
    roles_by_row = [set(roles(row).values()) for row in rows[:DEEPEST]]
    for at, found in enumerate(roles_by_row):
        if "horse" in found and len(found) > 1:
            return at
    for at, found in enumerate(roles_by_row):
        if "horse" in found and not _is_a_horses_name(rows, at):
            return at
    return next((at for at, found in enumerate(roles_by_row) if len(found) > 1), None)


def is_repeat(row: Row, headings: Row) -> bool:
    """Whether the row has headings again, in any order, as it may above another race."""
    return has_same_texts(row, headings) or {"horse", "owner"} <= set(roles(row).values())


def has_same_texts(row: Row, headings: Row) -> bool:
    return _sorted_texts(row) == _sorted_texts(headings)


def is_run_together(text: str) -> bool:
    """Whether one cell has several headings, as when a CSV was opened with the wrong separator and saved."""
    words = re.split(r"[,;\s]+", text[:_LONGEST_RUN_TOGETHER])
    found = set(roles(Row(number=0, cells=words)).values()) - {"lane", "auction"}
    has_separators = re.search(r"[,;\t]|  ", text) is not None
    is_all_headings = len(found) == len(words) > 2  # two could be a name: "Race Horse"
    return "horse" in found and len(found) > 1 and (has_separators or is_all_headings)


def role_of(text: str) -> Role | None:
    """Return what one heading means when it stands alone."""
    return roles(Row(number=0, cells=[text])).get(0)


def _meanings(row: Row) -> dict[str, list[int]]:
    """The columns whose text fits each pattern in `_MEANINGS`."""
    found: dict[str, list[int]] = {}
    keys = {column: _key(row.cells[column]) for column in row.filled}
    stems = [key.rstrip("0123456789") for key in keys.values()]
    stem_counts = Counter(stems)
    for (column, key), stem in zip(keys.items(), stems, strict=True):
        found_meaning = _MEANING.fullmatch(stem)
        meaning = found_meaning.lastgroup if found_meaning else None
        # "Horse 2" is a heading only beside "Horse" or "Horse 1".
        if meaning and (stem == key or stem_counts[stem] > 1):
            found.setdefault(meaning, []).append(column)
    return found


def _is_a_horses_name(rows: list[Row], at: int) -> bool:
    """In the middle of a list, a lone "Runner" or "Name" is a horse and not a heading."""
    row = rows[at]
    is_mid_list = at > 0 and row.follows(rows[at - 1])
    return is_mid_list and len(row.filled) == 1 and _key(row.first_text) in ("runner", "name")


def _sorted_texts(row: Row) -> list[str]:
    return sorted(row.raw(column).casefold() for column in row.filled)


def _key(cell: str) -> str:
    """A heading as bare lower-case letters and digits: "Race # (optional)" becomes "raceno"."""
    text = cell.strip()
    if len(text) > LONGEST:
        return ""
    plain = unicodedata.normalize("NFKD", text).casefold().replace("#", "no").replace("°", "o")
    if plain.startswith(("£", "$", "€")) and any(map(str.isdecimal, plain)):
        return ""  # it is an amount, and no heading
    return "".join(filter(str.isalnum, _BRACKETED_NOTE.sub("", _CURRENCY.sub("amount", plain))))
