"""Finding the row of headings, and what each heading means."""

import re
import unicodedata
from itertools import pairwise

from racegame.cardfile.card import LONGEST
from racegame.cardfile.rows import Row, letters

Columns = dict[str, int]  # by role: horse, owner, sponsor, race, and the race's number

DEEPEST = 60  # filled rows searched for the headings

_ROLES = {
    role: re.compile(pattern)
    for role, pattern in {
        "horse": r"(names?of(the)?)?(horse|runner)s?(names?)?",
        "owner": r"(names?of(the)?)?(horses?)?owner(ss?)?(names?)?|ownedby|boughtby",
        "sponsor": r"(names?of(the)?)?(races?)?sponsor(ss?)?(names?)?|(race)?sponsoredby",
        "race": r"races?|heat",
        "title": r"(races?|heat)(name|title)s?|(name|title)of(the)?race",
        "number": r"(race|heat)(no|nr|num|number|id)",
        "name": r"names?",
    }.items()
}


def roles(row: Row) -> dict[str, list[int]]:
    """The columns that this row would give each role, were it the headings."""
    found: dict[str, list[int]] = {}
    keys = {column: _key(row.cells[column]) for column in row.filled}
    stems = [key.rstrip("0123456789") for key in keys.values()]
    for (column, key), stem in zip(keys.items(), stems, strict=True):
        role = next((role for role, pattern in _ROLES.items() if pattern.fullmatch(stem)), None)
        # "Horse 2" is a heading only beside "Horse" or "Horse 1".
        if role and (stem == key or stems.count(stem) > 1):
            found.setdefault(role, []).append(column)
    names = found.pop("name", None)
    if names and "horse" not in found and (found or len(keys) == 1):
        found["horse"] = names
    if "title" in found:
        if "race" in found and "number" not in found:
            found["number"] = found.pop("race")
        found["race"] = found.get("race", []) + found.pop("title")
    elif "number" in found and "race" not in found:
        found["race"] = found.pop("number")
    return found


def find(rows: list[Row]) -> int | None:
    """The index of the headings. A title may be "Horses", so a row with several headings comes first."""
    found = [roles(row) for row in rows[:DEEPEST]]
    for at, seen in enumerate(found):
        if "horse" in seen and len(seen) > 1:
            return at
    for at, seen in enumerate(found):
        if "horse" in seen and not _is_only_a_name(rows, at):
            return at
    return next((at for at, seen in enumerate(found) if len(seen) > 1), None)


def columns(row: Row) -> Columns:
    found = roles(row)
    if "horse" not in found:
        raise row.refusal('no column is headed "Horse". Put that above the names of the horses.')
    for role, places in found.items():
        for first, second in pairwise(sorted(places)):
            raise row.refusal(
                f"there are two {role.replace('number', 'race number')} columns, {letters(first)} and "
                f"{letters(second)}. Keep one, and give each horse a row of its own."
            )
    return {role: places[0] for role, places in found.items()}


def is_run_together(text: str) -> bool:
    """Several headings in one cell, as when a CSV was opened with the wrong separator and saved again."""
    cells = re.split(r"[,;\s]+", text[:200])
    found = roles(Row(0, cells))
    is_parted = re.search(r"[,;\t]|  ", text) or len(found) == len(cells) > 2  # not "Race Horse"
    return "horse" in found and len(found) > 1 and bool(is_parted)


def _is_only_a_name(rows: list[Row], at: int) -> bool:
    follows = at > 0 and rows[at - 1].number + 1 == rows[at].number
    return follows and [_key(rows[at].cells[column]) for column in rows[at].filled] in (["runner"], ["name"])


def _key(cell: str) -> str:
    if len(cell := cell.strip()) > LONGEST:
        return ""
    plain = unicodedata.normalize("NFKD", cell).casefold().replace("#", "no").replace("°", "o")
    return "".join(filter(str.isalnum, re.sub(r"(?<=.)[(\[].*[)\]]", "", plain)))
