"""Changes to what a night is: its terms, its card and its other money. Each returns the next record.

They may be made at any step, as far as they leave alone what the room has been told.
"""

from racegame.cardfile.card import MOST_RACES, CardRace, RaceCard, tidy
from racegame.errors import BadInput, refuse
from racegame.modes.host import running_order, steps
from racegame.modes.host.cells import Cell, read_amount
from racegame.modes.host.counts import none_sold
from racegame.modes.host.save import ENDED, MOST_OTHER_LINES, HostSave, OtherLine
from racegame.modes.host.terms import OF_TICKETS, Terms
from racegame.structs import replace


def why_not_set(save: HostSave, name: str) -> str | None:
    if name in OF_TICKETS and save.has_sold_tickets:
        return "Tickets have been sold on these terms."
    if name == "owner_prize_cents" and any(not race.card.is_auction for race in save.held):
        return "A race has been run for this prize."
    if name == "auction_percent" and any(race.card.is_auction for race in save.held):
        return "An auction has been run on these terms."
    if name == "races" and save.held and len(save.held) == save.terms.races:
        return "The last race has been run."
    return None


def with_term(save: HostSave, name: str, text: str) -> HostSave:
    """Set the field of `Terms` with that name, from what the host typed."""
    refuse(why_not_set(save, name))
    terms = save.terms.with_typed(name, text)
    if name == "races" and terms.races <= len(save.held):
        raise BadInput(f"Race {len(save.held)} has been run. To stop there, end the night in the books.")
    if running_order.lanes_used(save.card) > terms.runners:
        raise BadInput(f"The card has more than {terms.runners} horses in a race. Rub those out first.")
    return _with_terms(save, terms)


def is_a_run_bid(save: HostSave, cell: Cell) -> bool:
    """Whether a cell holds a bid in a race that has started, and so can only be corrected."""
    has_started = cell.number <= len(save.held)
    return has_started and cell.detail == "owner_cents" and save.race(cell.number).is_auction


def why_not_edit(save: HostSave, cell: Cell) -> str | None:
    """What was paid beforehand can still be mended after a race, since no payout depends on it."""
    if cell.number > len(save.held):
        return None
    if is_a_run_bid(save, cell):
        return "The prize was declared on these bids. To change one, correct it."
    if cell.detail in ("name", "owner"):
        return "That race has been run."
    return None


def with_cell(save: HostSave, cell: Cell, text: str) -> HostSave:
    refuse(why_not_edit(save, cell))
    race = cell.with_typed(save.as_given(cell.number), save.terms, text)
    held = list(save.held)
    if cell.number <= len(held):
        run = held[cell.number - 1]
        held[cell.number - 1] = replace(run, card=cell.with_typed(run.card, save.terms, text))
    return replace(save, card=running_order.with_race(save.card, cell.number, race), held=tuple(held))


def why_not_set_auction(save: HostSave, number: int) -> str | None:
    return "That race has been run." if number <= len(save.held) else None


def with_auction(save: HostSave, number: int, is_auction: bool) -> HostSave:
    refuse(why_not_set_auction(save, number))
    race = replace(save.as_given(number), is_auction=is_auction)
    return _with_races(save, running_order.with_race(save.card, number, race))


def why_not_use(save: HostSave, card: RaceCard) -> str | None:
    if save.step in ENDED or len(save.held) == save.terms.races:
        return "The last race has been run. Begin a new night first."
    if 0 < len(card.races) <= len(save.held):
        return f"The night is at race {len(save.held) + 1}. List every race, even those that have been run."
    if save.has_sold_tickets and running_order.lanes_used(card.races) > save.terms.runners:
        return f"Tickets have been sold on races of {save.terms.runners}, and this card has more in a race."
    return None


def with_card(save: HostSave, card: RaceCard) -> HostSave:
    """Replace the card, and give the night as many races and runners as it has.

    Races that have been run do not change. A card whose races are all short of six says nothing of the
    runners, and nor does any once tickets have been sold.
    """
    refuse(why_not_use(save, card))
    terms = replace(save.terms, races=len(card.races) or save.terms.races)
    if not save.has_sold_tickets:
        terms = replace(terms, runners=card.runners(terms.runners))
    run = tuple(save.as_given(number) for number in range(1, len(save.held) + 1))
    return _with_races(_with_terms(save, terms), run + card.races[len(run) :])


def why_not_add_line(save: HostSave) -> str | None:
    if len(save.other_lines) == MOST_OTHER_LINES:
        return f"There is room for {MOST_OTHER_LINES} lines. Add two of them together."
    return None


def with_new_line(save: HostSave, label: str, is_cost: bool) -> HostSave:
    refuse(why_not_add_line(save))
    return replace(save, other_lines=(*save.other_lines, OtherLine(_read_label(label), is_cost=is_cost)))


def with_line_named(save: HostSave, index: int, text: str) -> HostSave:
    return _with_lines_at(save, index, replace(save.other_lines[index], label=_read_label(text)))


def with_line_amount(save: HostSave, index: int, text: str) -> HostSave:
    line = save.other_lines[index]
    cents = read_amount(text, save.terms, line.cents) if text.strip() else 0
    return _with_lines_at(save, index, replace(line, cents=cents))


def without_line(save: HostSave, index: int) -> HostSave:
    return _with_lines_at(save, index)


def new_night(save: HostSave) -> HostSave:
    """Go back to the set-up with the same terms and card, but with no bids, tickets or other money."""
    races = min(MOST_RACES, save.terms.races + save.races_dropped)
    return HostSave(
        terms=replace(save.terms, races=races),
        card=tuple(map(_without_bids, save.card)),
        sold=none_sold(save.terms.runners),
    )


def _without_bids(race: CardRace) -> CardRace:
    if not race.is_auction:
        return race
    return replace(race, horses=tuple(replace(horse, owner="", owner_cents=None) for horse in race.horses))


def _with_terms(save: HostSave, terms: Terms) -> HostSave:
    if terms.runners == save.terms.runners:
        return replace(save, terms=terms)
    return replace(save, terms=terms, sold=none_sold(terms.runners), lot=1)


def _with_races(save: HostSave, card: tuple[CardRace, ...]) -> HostSave:
    """If the race that is being presented gains or loses its auction, it begins again."""
    changed = replace(save, card=card)
    is_presented = save.step in ("auction", "parade", "selling", "closed")
    if is_presented and changed.race(save.number).is_auction != save.race(save.number).is_auction:
        return steps.at_next_race(changed)
    return changed


def _with_lines_at(save: HostSave, index: int, *lines: OtherLine) -> HostSave:
    return replace(save, other_lines=(*save.other_lines[:index], *lines, *save.other_lines[index + 1 :]))


def _read_label(text: str) -> str:
    label = tidy(text)
    if not label:
        raise BadInput("A line needs a name, such as Raffle.")
    return label
