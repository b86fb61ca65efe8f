"""Finds the row of headings, and what each heading means."""

import re
import unicodedata

from racegame.cardfile.card import LONGEST
from racegame.cardfile.rows import Row, letters

Columns = dict[str, int]  # the column of each role: horse, owner, sponsor, race, and the race's number

DEEPEST = 60  # filled rows searched for the headings
_LONGEST_RUN_TOGETHER = 200  # characters of a cell searched for several headings

# What a heading may say, once `_key` has simplified it.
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
_BRACKETED_NOTE = re.compile(r"(?<=.)[(\[].*[)\]]")


def roles(row: Row) -> dict[str, list[int]]:
    """The columns that this row would give each role, were it the headings."""
    found = _matches(row)
    # "Name" means the horse's, if it stands alone or beside other known headings.
    names = found.pop("name", None)
    if names and "horse" not in found and (found or len(row.filled) == 1):
        found["horse"] = names
    # "Race" means the race's number beside "Race name"; and "Race no." names the race if nothing else does.
    if "title" in found:
        if "race" in found and "number" not in found:
            found["number"] = found.pop("race")
        found["race"] = found.get("race", []) + found.pop("title")
    elif "number" in found and "race" not in found:
        found["race"] = found.pop("number")
    return found


def find(rows: list[Row]) -> int | None:
    """The index of the headings. A title may be "Horses", so a row with several headings comes first."""
    roles_by_row = [roles(row) for row in rows[:DEEPEST]]
    for at, found in enumerate(roles_by_row):
        if "horse" in found and len(found) > 1:
            return at
    for at, found in enumerate(roles_by_row):
        if "horse" in found and not _is_a_horses_name(rows, at):
            return at
    return next((at for at, found in enumerate(roles_by_row) if len(found) > 1), None)


def columns(row: Row) -> Columns:
    """Raises BadInput if no column is for horses, or if two have the same role."""
    found = roles(row)
    if "horse" not in found:
        raise row.refusal('no column is headed "Horse". Put that above the names of the horses.')
    for role, places in found.items():
        if len(places) > 1:
            first, second, *_ = sorted(places)
            raise row.refusal(
                f"there are two {role.replace('number', 'race number')} columns, {letters(first)} and "
                f"{letters(second)}. Keep one, and give each horse a row of its own."
            )
    return {role: places[0] for role, places in found.items()}


def is_repeat(row: Row, headings: Row) -> bool:
    """Whether the row has the same headings again, in any order, as it may above another race."""
    return _sorted_texts(row) == _sorted_texts(headings)


def is_run_together(text: str) -> bool:
    """Whether one cell has several headings, as when a CSV was opened with the wrong separator and saved."""
    words = re.split(r"[,;\s]+", text[:_LONGEST_RUN_TOGETHER])
    found = roles(Row(number=0, cells=words))
    has_separators = re.search(r"[,;\t]|  ", text) is not None
    is_all_headings = len(found) == len(words) > 2  # two could be a name: "Race Horse"
    return "horse" in found and len(found) > 1 and (has_separators or is_all_headings)


def _matches(row: Row) -> dict[str, list[int]]:
    """The columns whose text fits each pattern in `_ROLES`."""
    found: dict[str, list[int]] = {}
    keys = {column: _key(row.cells[column]) for column in row.filled}
    stems = [key.rstrip("0123456789") for key in keys.values()]
    for (column, key), stem in zip(keys.items(), stems, strict=True):
        role = next((role for role, pattern in _ROLES.items() if pattern.fullmatch(stem)), None)
        # "Horse 2" is a heading only beside "Horse" or "Horse 1".
        if role and (stem == key or stems.count(stem) > 1):
            found.setdefault(role, []).append(column)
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
    return "".join(filter(str.isalnum, _BRACKETED_NOTE.sub("", plain)))
