"""The other ways in which a card could be read, as options for a `Picker`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.cardfile.choices import LAYOUT_NAMES, NO_HEADINGS, ROLE_NAMES, Choices, Column
from racegame.cardfile.findings import excerpt
from racegame.cardfile.header import DEEPEST
from racegame.cardfile.reader import Reading
from racegame.cardfile.source import Source
from racegame.ui.modes.host.card_preview.columns import LEFT_OUT
from racegame.ui.modes.host.card_preview.picker import Option


class Alternatives(NamedTuple):
    """Offers changes to the choices that gave a reading. A change forgets the choices that depend on it."""

    source: Source
    choices: Choices
    reading: Reading
    choose: Callable[[Choices], None]

    def sheets(self) -> list[Option]:
        return [
            Option(
                f"sheet-{number}",
                excerpt(name),
                partial(self.choose, Choices(self.choices.runners, sheet=name)),
                is_current=self.reading.sheets == (name,),
            )
            for number, name in enumerate(self.source.sheets, 1)
        ]

    def layouts(self) -> list[Option]:
        return [
            Option(
                layout,
                name,
                partial(self.choose, self.choices._replace(layout=layout, heading_row=None, roles=None)),
                is_current=layout == self.reading.plan.layout,
            )
            for layout, name in LAYOUT_NAMES.items()
        ]

    def heading_rows(self) -> list[Option]:
        options = [self._heading_row(NO_HEADINGS, "No headings", "The first row is part of the card")]
        for row in self.source.sheets[self.reading.sheets[0]][:DEEPEST]:
            texts = excerpt(", ".join(map(row.raw, row.filled)))
            options.append(self._heading_row(row.number, f"Row {row.number}", texts))
        return options

    def roles(self, column: Column) -> list[Option]:
        plan = self.reading.plan
        return [
            Option(
                f"role-{role or 'none'}".replace("_", "-"),
                name,
                partial(self.choose, self.choices._replace(roles=plan.roles_with(column.place, role))),
                is_current=role == column.role,
            )
            for role, name in (*ROLE_NAMES[plan.layout].items(), (None, LEFT_OUT))
        ]

    def _heading_row(self, number: int, label: str, note: str) -> Option:
        plan = self.reading.plan
        # With no headings to say what the columns are, they stay as they were.
        roles = plan.roles if number == NO_HEADINGS else None
        choices = self.choices._replace(layout=plan.layout, heading_row=number, roles=roles)
        return Option(f"row-{number}", label, partial(self.choose, choices), number == plan.heading_row, note)
