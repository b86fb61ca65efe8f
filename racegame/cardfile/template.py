"""A workbook for a host to fill in, which reads back as a card."""

import io
from typing import NamedTuple

SHEET_NAME = "Card"
HELP_SHEET_NAME = "Instructions"
INSTRUCTIONS = (
    "Fill in the Card sheet and save it. Then choose Open in Host's set-up, or drag the file there.",
    "Give a race's name and sponsor once, on its first row.",
    "Leave a horse's name empty, and the game will name it.",
    "Leave an owner, jockey or sponsor empty, or write TBC, while it is unsold.",
    "Leave an amount empty for the night's usual fee. Write 0 for one that is free.",
    "Write Yes under Auction for a race whose horses are sold by auction on the night.",
    "For more races, copy a race's rows and change its number. For fewer, delete a race's rows.",
    "You may add columns of your own, such as Paid. The game leaves them out, and says so.",
)

_TEXT = "@"  # so that a name such as "007" or "1/2" stays as it is typed
_WHOLE = "0"
_MONEY = "0.00"
_HEADING_LOOK = {"bold": True, "font_color": "#fbf1d9", "bg_color": "#1f3d42", "valign": "vcenter"}
_HEADING_HEIGHT = 24
_RACE_COLOURS = ("#ffffff", "#fbf1d9")  # in turn
_RULE_COLOUR = "#c9c2ae"
_HELP_WIDTH = 100


class _Column(NamedTuple):
    """One column of the template. Its width is in characters."""

    heading: str
    width: int
    number_format: str


_COLUMNS = (
    _Column("Race", 6, _WHOLE),
    _Column("Race name", 30, _TEXT),
    _Column("Sponsor", 26, _TEXT),
    _Column("Sponsor amount", 16, _MONEY),
    _Column("Auction", 9, _TEXT),
    _Column("No.", 5, _WHOLE),
    _Column("Horse", 26, _TEXT),
    _Column("Owner", 24, _TEXT),
    _Column("Owner amount", 15, _MONEY),
    _Column("Jockey", 24, _TEXT),
    _Column("Jockey amount", 15, _MONEY),
)


def template_xlsx(races: int, runners: int) -> bytes:
    """Return an .xlsx file with a numbered row for each horse of each race, and a sheet of instructions."""
    from xlsxwriter import Workbook  # only the template needs it

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet(SHEET_NAME)
        sheet.freeze_panes(1, 0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
        sheet.set_row(0, _HEADING_HEIGHT)
        for at, column in enumerate(_COLUMNS):
            look = {"num_format": column.number_format, "align": _alignment(column)}
            sheet.set_column(at, at, column.width, book.add_format(look))
            sheet.write_string(0, at, column.heading, book.add_format(look | _HEADING_LOOK))
            ruled = look | {"border": 1, "border_color": _RULE_COLOUR}
            bands = [book.add_format(ruled | {"bg_color": colour}) for colour in _RACE_COLOURS]
            for row in range(races * runners):
                race, lane = divmod(row, runners)
                value = {"Race": race + 1, "No.": lane + 1}.get(column.heading)
                sheet.write(row + 1, at, value, bands[race % len(bands)])

        help_sheet = book.add_worksheet(HELP_SHEET_NAME)
        help_sheet.set_column(0, 0, _HELP_WIDTH)
        help_sheet.write_column(0, 0, INSTRUCTIONS)
    return out.getvalue()


def _alignment(column: _Column) -> str:
    return {_TEXT: "left", _WHOLE: "center", _MONEY: "right"}[column.number_format]
