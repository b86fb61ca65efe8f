"""A hosted night on paper. Each paper is a function that takes a `Night` and returns the bytes of a file.

An HTML paper needs no other file, and prints alike on A4 and on Letter. Two papers can be refused:
`why_no_tickets` and `why_no_results` give the reason beforehand, or None.
"""

from racegame.printing.night import Night
from racegame.printing.programme import programme_html
from racegame.printing.results import results_csv, why_no_results
from racegame.printing.sales_form import sales_form_html
from racegame.printing.statement import statement_html
from racegame.printing.tally_sheets import tally_sheets_html
from racegame.printing.tickets import tickets_html, why_no_tickets
from racegame.printing.workbook import books_xlsx

__all__ = [
    "Night",
    "books_xlsx",
    "programme_html",
    "results_csv",
    "sales_form_html",
    "statement_html",
    "tally_sheets_html",
    "tickets_html",
    "why_no_results",
    "why_no_tickets",
]
