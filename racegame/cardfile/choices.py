"""What a host may decide about how a file is read, and what the reader took each part of it for."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from racegame.sim.horse_race import FIELD_SIZES

Layout: TypeAlias = Literal["table", "grid", "list"]
Role: TypeAlias = Literal[
    "race",
    "race_number",
    "sponsor",
    "sponsor_cents",
    "auction",
    "lane",
    "horse",
    "owner",
    "owner_cents",
    "jockey",
    "jockey_cents",
    "whole_race",
    "labels",
]
Roles: TypeAlias = Mapping[int, Role]  # by column, counted from 0; any other column is left out

NO_HEADINGS = 0  # in place of the number of their row

LAYOUT_NAMES: dict[Layout, str] = {
    "table": "A horse to a row",
    "grid": "A race to a column",
    "list": "A list of names",
}
# The roles that a column can have in each layout, and what the host knows them as.
ROLE_NAMES: dict[Layout, dict[Role, str]] = {
    "table": {
        "horse": "Horse",
        "lane": "Horse no.",
        "owner": "Owner",
        "owner_cents": "Owner amount",
        "jockey": "Jockey",
        "jockey_cents": "Jockey amount",
        "race": "Race",
        "race_number": "Race no.",
        "sponsor": "Sponsor",
        "sponsor_cents": "Sponsor amount",
        "auction": "Auction",
    },
    "grid": {"whole_race": "A race", "labels": "Row labels"},
    "list": {},
}


class Choices(NamedTuple):
    """How to read a file. The reader works out whatever is None."""

    runners: int = min(FIELD_SIZES)  # to a race, if nothing in the file parts the races
    sheet: str | None = None
    layout: Layout | None = None
    heading_row: int | None = None
    roles: Roles | None = None


class Column(NamedTuple):
    """A column that has something in it, and what it was taken for. With no role, it was left out."""

    place: int  # counted from 0
    heading: str
    example: str
    role: Role | None


class Plan(NamedTuple):
    """How a sheet was read, whether by the host's choice or by the reader's."""

    layout: Layout
    heading_row: int = NO_HEADINGS
    columns: tuple[Column, ...] = ()

    @property
    def roles(self) -> Roles:
        return {column.place: column.role for column in self.columns if column.role is not None}

    def roles_with(self, place: int, role: Role | None) -> Roles:
        """Return the roles with one column's changed. It takes the role from any column that had it."""
        can_share = role == "whole_race"
        others = {at: held for at, held in self.roles.items() if at != place and (can_share or held != role)}
        return others if role is None else {**others, place: role}
