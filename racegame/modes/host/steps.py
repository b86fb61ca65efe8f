"""The order of a night: which step follows which, forwards and back."""

from racegame.errors import refuse
from racegame.modes.host.counts import none_sold
from racegame.modes.host.held_race import HeldRace
from racegame.modes.host.queries import Query, queries
from racegame.modes.host.save import HostSave, Step
from racegame.sim.draws import SEEDS, draw
from racegame.structs import replace

_FORWARD: dict[Step, Step] = {
    "welcome": "how to bet",
    "parade": "selling",
    "selling": "closed",
    "finale": "accounts",
}
_BACK: dict[Step, Step] = {after: before for before, after in _FORWARD.items()} | {"welcome": "setup"}


def open_queries(save: HostSave) -> tuple[Query, ...]:
    """Return what is odd about the coming race's figures, and has not been confirmed."""
    found = queries(save.terms, save.race(len(save.held) + 1), save.sold)
    return tuple(query for query in found if query.sentence not in save.confirmed)


def why_not_go_on(save: HostSave) -> str | None:
    if save.step == "accounts":
        return "The night is over."
    if save.step == "auction":
        return why_lot_is_unfinished(save, save.lot)
    if save.step != "closed":
        return None
    for lane in save.terms.lanes:
        if reason := why_lot_is_unfinished(save, lane):
            return reason
    if doubts := open_queries(save):
        return f"{doubts[0].sentence} Change it or confirm it first."
    return None


def following(save: HostSave) -> HostSave:
    """Return the night at its next step."""
    refuse(why_not_go_on(save))
    match save.step:
        case "setup" if not save.held:
            return replace(save, step="welcome")
        case "setup" | "how to bet" | "interval":
            return at_next_race(save)
        case "auction" if save.lot < save.terms.runners:
            return replace(save, lot=save.lot + 1)
        case "auction":
            return replace(save, step="parade", lot=1)
        case "closed":
            return _started(save)
        case "racing":
            return replace(save, step="result", tick=0)
        case "result":
            return _after_a_result(save)
        case step:
            return replace(save, step=_FORWARD[step])


def why_not_go_back(save: HostSave) -> str | None:
    if save.step == "setup":
        return "The night has not begun."
    if save.step in ("racing", "result"):
        return "A race that has started cannot be taken back, but it can be declared void."
    if save.step == "finale" and save.races_dropped:
        return "The night was ended here."
    return None


def preceding(save: HostSave) -> HostSave:
    """Return the night at the step before. Whatever has been counted or bid is kept."""
    refuse(why_not_go_back(save))
    match save.step:
        case "parade" if save.race(save.number).is_auction:
            return replace(save, step="auction", lot=save.terms.runners)
        case "auction" if save.lot > 1:
            return replace(save, lot=save.lot - 1)
        case "parade" | "auction" if not save.held:
            return replace(save, step="how to bet")
        case "parade" | "auction" if _is_time_for_the_interval(save):
            return replace(save, step="interval")
        case "parade" | "auction" | "interval" | "finale":
            return replace(save, step="result")
        case step:
            return replace(save, step=_BACK[step])


def at_next_race(save: HostSave) -> HostSave:
    """Return the night at the first step of the race that is yet to start."""
    is_auction = save.race(len(save.held) + 1).is_auction
    return replace(save, step="auction" if is_auction else "parade", lot=1)


def _after_a_result(save: HostSave) -> HostSave:
    if len(save.held) == save.terms.races:
        return replace(save, step="finale")
    return replace(save, step="interval") if _is_time_for_the_interval(save) else at_next_race(save)


def _is_time_for_the_interval(save: HostSave) -> bool:
    return len(save.held) == save.terms.interval_after


def _started(save: HostSave) -> HostSave:
    """Start the coming race. One that is run afresh has a stream of its own, and so new dice."""
    number = save.number
    void_runnings = len([void for void in save.void if void.number == number])
    stream = f"host/race/afresh-{void_runnings}" if void_runnings else "host/race"
    card = save.race(number)
    queried = tuple(query.sentence for query in queries(save.terms, card, save.sold))
    race = HeldRace(card, draw(save.seed, stream, number, SEEDS), save.sold, queried=queried)
    return replace(
        save, step="racing", held=(*save.held, race), sold=none_sold(save.terms.runners), confirmed=(), tick=0
    )


def why_lot_is_unfinished(save: HostSave, lane: int) -> str | None:
    race = save.race(save.number)
    horse = race.horses[lane - 1]
    if race.is_auction and horse.owner and horse.owner_cents is None:
        return f"Lot {lane} has a buyer but no bid. Type the bid, or rub out the buyer."
    if race.is_auction and horse.owner_cents and not horse.owner:
        return f"Lot {lane} has a bid but no buyer. Type the buyer, or rub out the bid."
    return None
