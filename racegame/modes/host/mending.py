"""Putting a night right: a wrong count or bid, a void race, an early end. Each returns the next record."""

from racegame.errors import BadInput, refuse
from racegame.modes.host import planning, running_order
from racegame.modes.host.books import Books
from racegame.modes.host.cells import Cell
from racegame.modes.host.counts import Sold
from racegame.modes.host.held_race import BidChange, HeldRace, VoidRace
from racegame.modes.host.pool import Account
from racegame.modes.host.save import HostSave
from racegame.structs import replace


def why_not_correct(save: HostSave, number: int, sold: Sold) -> str | None:
    accounts = Books(save).accounts
    if not 1 <= number <= len(accounts):
        return "That race has no result yet."
    return "No count has been changed." if sold == accounts[number - 1].sold else None


def corrected(save: HostSave, number: int, sold: Sold) -> HostSave:
    """Change a race's counts after somebody has been paid. The cause bears the difference."""
    refuse(why_not_correct(save, number, sold))
    return _with_held(save, number, _standing(save.held[number - 1], sold))


def why_not_declare_again(save: HostSave, number: int, sold: Sold) -> str | None:
    accounts = Books(save).accounts
    if not 1 <= number <= len(accounts):
        return "That race has no result yet."
    account = accounts[number - 1]
    if sold == account.race.sold:
        return "The payout was declared on these counts."
    has_later_race = number < len(save.held)
    if has_later_race and if_declared_again(account, sold).unwon_cents != account.unwon_cents:
        return "That would change the pool of a later race, which has been run."
    return None


def declared_again(save: HostSave, number: int, sold: Sold) -> HostSave:
    """Change a race's counts before anybody has been paid, and work its payout out afresh.

    If it is the latest race, the room is shown its result again. Any counts for the next race are kept.
    """
    refuse(why_not_declare_again(save, number, sold))
    mended = _with_held(save, number, _declared(save.held[number - 1], sold))
    return replace(mended, step="result", lot=1) if number == len(save.held) else mended


def if_corrected(account: Account, sold: Sold) -> Account:
    """Return what a race's account would be with those counts, if its payout stood."""
    return account._replace(race=_standing(account.race, sold))


def if_declared_again(account: Account, sold: Sold) -> Account:
    """Return what a race's account would be with those counts, if its payout were worked out afresh."""
    return account._replace(race=_declared(account.race, sold), pool=account.pool._replace(sold=sold))


def why_not_correct_bid(save: HostSave, cell: Cell) -> str | None:
    if cell.lane is None or not planning.is_a_run_bid(save, cell):
        return "That is not a bid in a race that has been run."
    if cell.number > len(Books(save).accounts):
        return "That race has no result yet."
    return None if save.race(cell.number).horses[cell.lane - 1].owner else "That lot was not sold."


def bid_corrected(save: HostSave, cell: Cell, text: str, was_prize_paid: bool) -> HostSave:
    """Change a bid after its race. The prize is worked out afresh, unless it has been paid."""
    refuse(why_not_correct_bid(save, cell))
    assert cell.lane is not None
    before = Books(save).accounts[cell.number - 1]
    card = cell.with_typed(before.race.card, save.terms, text)
    old_cents = before.fees.owner_cents(before.race.card.horses[cell.lane - 1])
    new_cents = card.horses[cell.lane - 1].owner_cents
    if new_cents is None:
        raise BadInput("Type the bid. If the buyer paid nothing, type 0.")
    if new_cents == old_cents:
        return save
    afresh = before._replace(race=replace(before.race, card=card, bid_changes=()))
    prize_cents = before.prize_cents if was_prize_paid else afresh.prize_cents
    change = BidChange(cell.lane, old_cents, new_cents, before.prize_cents, prize_cents)
    race = replace(afresh.race, bid_changes=(*before.race.bid_changes, change))
    return _with_held(save, cell.number, race)


def why_not_void(save: HostSave) -> str | None:
    if not save.held:
        return "No race has been run."
    if any(save.sold):
        return "Tickets have been counted on the next race."
    if save.void and save.void[-1].number > len(save.held):
        return f"Race {save.void[-1].number} is waiting to be run afresh."
    return None


def voided(save: HostSave, had_result: bool) -> HostSave:
    """Strike out the latest race. Its tickets and bids stand, and can be mended before it is run afresh."""
    refuse(why_not_void(save))
    number = len(save.held)
    race = save.held[-1]
    card = save.card
    if running_order.filled(card, number, save.terms.runners) != race.card:
        card = running_order.with_race(card, number, race.card)
    return replace(
        save,
        step="selling",
        card=card,
        held=save.held[:-1],
        void=(*save.void, VoidRace(number, race, had_result)),
        lot=1,
        sold=race.corrected or race.sold,
        confirmed=(),
        tick=0,
    )


def why_not_end(save: HostSave) -> str | None:
    if save.step == "racing" or any(save.sold):
        return "Tickets have been sold on this race. Run it first, or set their counts to 0."
    if len(save.held) == save.terms.races:
        return "The last race has been run."
    return None if save.held else "No race has been run."


def ended_early(save: HostSave, keeps_fees: bool) -> HostSave:
    """Go to the finale without the remaining races. A pool that was being carried goes to the cause."""
    refuse(why_not_end(save))
    run = len(save.held)
    return replace(
        save,
        step="finale",
        terms=replace(save.terms, races=run),
        races_dropped=save.races_dropped + save.terms.races - run,
        keeps_dropped_fees=keeps_fees,
    )


def _standing(race: HeldRace, sold: Sold) -> HeldRace:
    return replace(race, corrected=None if sold == race.sold else _checked(race, sold))


def _declared(race: HeldRace, sold: Sold) -> HeldRace:
    return replace(race, sold=_checked(race, sold), corrected=None, withdrawn=(*race.withdrawn, race.sold))


def _checked(race: HeldRace, sold: Sold) -> Sold:
    if len(sold) != len(race.sold):
        raise BadInput(f"This race needs {len(race.sold)} counts.")
    return sold


def _with_held(save: HostSave, number: int, race: HeldRace) -> HostSave:
    return replace(save, held=(*save.held[: number - 1], race, *save.held[number:]))
