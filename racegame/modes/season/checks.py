"""Whether a diary that was read from a save could have been written by playing."""

from functools import lru_cache

from racegame.betting.tickets import Ticket
from racegame.errors import require
from racegame.modes.season import terms
from racegame.modes.season.diary import Day, Diary
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.unlocks import FIRST_PIECES
from racegame.modes.season.world import NAMES, World
from racegame.names import is_storable
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import LANES
from racegame.sim.orders import NO_ORDERS
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import MOST_WORN
from racegame.sim.tortoise_hare import ANIMALS

_PAYOUT_LIMIT = 10**8  # cents; far more than any bet of a season can pay


def check_diary(diary: Diary, room: TrophyRoom) -> None:
    """Raise BadInput for the first fault. Each check may rely on those before it."""
    require(_has_own_name(diary), "the horse has no name of its own")
    require(_trainer_fits_the_days(diary), "the trainer or the number of days is not a season's")
    require(_inheritance_is_possible(diary), "its open tack or its nemesis is not a season's")
    world = diary.world
    for number, day in enumerate(diary.days, 1):
        require(_is_possible_day(day, number, diary, world), f"day {number} cannot have been played")
    require(_purse_adds_up(diary), "the purse is not what the days' accounts come to")
    require(_is_at_its_step(diary), f"the season cannot be at the step {diary.step!r}")
    require(_result_is_in_the_room(diary, room), "the season has ended but is not in the trophy room")


def _has_own_name(diary: Diary) -> bool:
    return is_storable(diary.name) and diary.name not in NAMES


def _trainer_fits_the_days(diary: Diary) -> bool:
    if not diary.days:
        return diary.trainer == ""
    return diary.trainer in terms.TRAINERS and len(diary.days) <= terms.CUP_DAY


def _inheritance_is_possible(diary: Diary) -> bool:
    has_enough_tack = diary.open_pieces >= FIRST_PIECES or not diary.is_ridden
    return has_enough_tack and diary.nemesis in ("", *NAMES)


def _purse_adds_up(diary: Diary) -> bool:
    return diary.purse_cents == terms.PURSE + sum(day.net_cents for day in diary.days)


def _result_is_in_the_room(diary: Diary, room: TrophyRoom) -> bool:
    if diary.result is None:
        return True
    return bool(room.past) and room.past[-1].result == diary.result


def _is_possible_day(day: Day, number: int, diary: Diary, world: World) -> bool:
    is_today = number == len(diary.days)
    return (
        _purchases_are_possible(day)
        and _tack_is_possible(day, number, diary)
        and _orders_are_possible(day, diary)
        and _entry_is_possible(day, number)
        and _whisper_is_possible(day, marked_grade=world.marked(number))
        and _finish_is_true(day, number, diary, world)
        and _bet_is_possible(day.ticket, terms.BETS, LANES, day.return_cents)
        and _fair_is_possible(day, number)
        and day.unpaid_cents <= day.keep_cents
        and (day.place > 0 or is_today)
    )


def _purchases_are_possible(day: Day) -> bool:
    kinds_are_known = all(purchase.kind in terms.KINDS for purchase in day.bought)
    none_is_bought_twice = len({purchase.offer for purchase in day.bought}) == len(day.bought)
    return kinds_are_known and none_is_bought_twice


def _tack_is_possible(day: Day, number: int, diary: Diary) -> bool:
    if not day.tack_bought:
        return True
    horse = diary.horse(number - 1)
    on_sale = dict(enumerate(diary.world.tack_offers(number, horse.tack)))
    for purchase in day.tack_bought:
        may_replace = (None,) if len(horse.tack) < MOST_WORN else horse.tack
        if on_sale.pop(purchase.offer, None) != purchase.piece or purchase.replaced not in may_replace:
            return False
        horse = horse.wearing(purchase.piece, purchase.replaced)
    return True


def _orders_are_possible(day: Day, diary: Diary) -> bool:
    if day.orders == NO_ORDERS:
        return True
    has_started = day.place > 0 or diary.step == "race"
    return diary.is_ridden and has_started and not day.has_backed_a_rival


def _entry_is_possible(day: Day, number: int) -> bool:
    if not day.grade:
        return day.ticket is None and day.place == 0
    if number == terms.CUP_DAY:
        return day.grade == terms.CUP
    return day.grade in terms.GRADES


def _whisper_is_possible(day: Day, marked_grade: str | None) -> bool:
    has_duelled = day.whisper_cents > 0 or day.duel != ""
    return not has_duelled or day.grade == marked_grade


def _finish_is_true(day: Day, number: int, diary: Diary, world: World) -> bool:
    if day.place == 0:
        return not day.order
    name = diary.name
    has_its_runners = sorted(day.order) == sorted([name, *world.rivals[day.grade]])
    if not has_its_runners or day.order[day.place - 1] != name:
        return False
    return _code_gives_the_order(day, name, world.fixture(number, day.grade).lanes, diary.is_ridden)


@lru_cache(terms.CUP_DAY)
def _code_gives_the_order(day: Day, name: str, lanes: tuple[str | None, ...], is_ridden: bool) -> bool:
    """Replay the day's code, as the evening's picture will. Raises BadInput if it is not a code."""
    rules, seed = codes.decode(day.code)
    if not isinstance(rules, ForgedRace) or isinstance(rules, RiddenRace) != is_ridden:
        return False
    names = [name if rival is None else rival for rival in lanes]
    return day.order == tuple(names[int(lane) - 1] for lane in Round(rules, seed).finish())


def _fair_is_possible(day: Day, number: int) -> bool:
    has_been_to_a_fair = number in terms.FAIR_DAYS and day.place > 0
    if day.fair_ticket and not has_been_to_a_fair:
        return False
    return _bet_is_possible(day.fair_ticket, ("win",), ANIMALS, day.fair_return_cents)


def _bet_is_possible(
    ticket: Ticket | None, kinds: tuple[str, ...], picks: tuple[object, ...], return_cents: int
) -> bool:
    if ticket is None:
        return return_cents == 0
    is_offered = ticket.offer.kind in kinds and ticket.offer.selection in [(pick,) for pick in picks]
    is_the_players = ticket.seat == 0
    paid_all_or_nothing = return_cents in (0, ticket.pays_cents)
    return is_offered and is_the_players and paid_all_or_nothing and ticket.pays_cents < _PAYOUT_LIMIT


def _is_at_its_step(diary: Diary) -> bool:
    if diary.step == "over":
        return _result_fits_the_days(diary)
    if diary.result is not None:
        return False
    if not diary.days:
        return diary.step == "trainer"
    today = diary.days[-1]
    number = len(diary.days)
    is_before_race = today.grade != "" and today.place == 0
    is_after_race = today.place > 0 and number < terms.CUP_DAY
    is_in_duel = today.whisper_cents > 0 and today.duel == ""
    has_bet = today.ticket is not None
    has_fair_bet = today.fair_ticket is not None
    fits = {
        "stable": today.grade == "",
        "bet": is_before_race and not has_bet and not is_in_duel,
        "duel": is_before_race and not has_bet and is_in_duel,
        "race": is_before_race and not is_in_duel,
        "evening": is_after_race and not has_fair_bet,
        "fair": is_after_race and not has_fair_bet and number in terms.FAIR_DAYS,
        "fair race": is_after_race and has_fair_bet and today.fair_return_cents == 0,
    }
    return fits.get(diary.step, False)


def _result_fits_the_days(diary: Diary) -> bool:
    if not diary.days:
        return diary.result == "lost"  # it was given up before a trainer was chosen
    last_day = diary.days[-1]
    if len(diary.days) == terms.CUP_DAY and last_day.place == 1:
        return diary.result == "won"
    if diary.result == "broke":
        return last_day.unpaid_cents > 0
    return diary.result == "lost"
