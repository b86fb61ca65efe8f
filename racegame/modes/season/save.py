"""What Season keeps between visits. The format is described in docs/season.md."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from racegame.betting.tickets import Ticket
from racegame.errors import BadInput
from racegame.modes.season import terms
from racegame.modes.season.diary import Day, Diary, EntryForm
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.world import NAMES, World, world_of
from racegame.names import is_storable
from racegame.rounds import codes
from racegame.rounds.round import Count, Round, SavedRound, checked
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import LANES
from racegame.sim.tortoise_hare import ANIMALS, TortoiseHare
from racegame.storage.store import Store


class SeasonSave(Struct, frozen=True):
    """A season and the trophy room share one file, so a result is never in one and not the other."""

    season: Diary | None = None
    room: TrophyRoom = TrophyRoom()
    tick: Count = 0  # how much of an open round had been shown when the player left
    entry: EntryForm | None = None  # as far as it has been filled in for the next season

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        if self.season and (fault := next(_faults(self.season, self.room), None)):
            raise BadInput(fault)
        if self.entry and not is_storable(self.entry.name):
            raise BadInput("the next horse has no proper name")
        saved = self.open_round()
        if saved:
            checked(saved)

    def open_round(self) -> SavedRound | None:
        """Return the round that the season is committed to. It is drawn from the seed, and is not stored."""
        diary = self.season
        if diary is None or diary.step not in ("duel", "race", "fair race"):
            return None
        return _round_of(diary).at(self.tick)


def season_in(folder: Path) -> Store[SeasonSave]:
    return Store(
        folder / "season.json", SeasonSave, "your season", needs=("season", "room"), check=SeasonSave.check
    )


@lru_cache(1)
def _round_of(diary: Diary) -> SavedRound:
    world = world_of(diary.seed, diary.level, diary.trainer)
    day, today = len(diary.days), diary.days[-1]
    if diary.step == "duel":
        return SavedRound(DiceDuel(), world.round_seed(f"duel/{today.pushes}", day))
    if diary.step == "race":
        rules = world.race(day, today.grade, diary.horse().die)
        return SavedRound(rules, world.round_seed(today.grade, day), (today.ticket,) if today.ticket else ())
    assert today.fair_ticket
    return SavedRound(TortoiseHare(), world.round_seed("fair", day), (today.fair_ticket,))


def _faults(diary: Diary, room: TrophyRoom) -> Iterator[str]:
    """Only the first is asked for, so each check may rely on those before it."""
    days = diary.days
    if not is_storable(diary.name) or diary.name in NAMES:
        yield "the horse has no name of its own"
    if diary.trainer not in (terms.TRAINERS if days else ("",)) or len(days) > terms.CUP_DAY:
        yield "the trainer or the number of days is not a season's"
    world = world_of(diary.seed, diary.level, diary.trainer)
    for number, day in enumerate(days, 1):
        if not _is_whole(day, number, diary.name, world) or (number < len(days) and not day.place):
            yield f"day {number} cannot have been played"
    if diary.purse_cents != terms.PURSE + sum(day.net_cents for day in days):
        yield "the purse is not what the days' accounts come to"
    if not _is_at_its_step(diary) or (diary.step == "over") != bool(diary.result):
        yield f"the season cannot be at the step {diary.step!r}"
    if diary.result and not (room.past and room.past[-1].result == diary.result):
        yield "the season has ended but is not in the trophy room"


def _is_whole(day: Day, number: int, name: str, world: World) -> bool:
    if day.grade not in ("", *((terms.CUP,) if number == terms.CUP_DAY else terms.GRADES)):
        return False
    field = [name, *world.rivals.get(day.grade, ())] if day.place else []
    return (
        all(purchase.kind in terms.KINDS for purchase in day.bought)
        and len({purchase.offer for purchase in day.bought}) == len(day.bought)
        and bool(day.grade or not (day.ticket or day.place))
        and (day.grade == world.marked(number) or not (day.whisper_cents or day.duel))
        and sorted(day.order) == sorted(field)
        and (not day.place or day.order[day.place - 1] == name)
        and (not day.place or _is_its_race(day, name, world.fixture(number, day.grade)[1]))
        and _is_a_bet(day.ticket, terms.BETS, LANES, day.return_cents)
        and _is_a_bet(day.fair_ticket, ("win",), ANIMALS, day.fair_return_cents)
        and (not day.fair_ticket or (number in terms.FAIR_DAYS and day.place > 0))
        and day.unpaid_cents <= day.keep_cents
    )


@lru_cache(terms.CUP_DAY)
def _is_its_race(day: Day, name: str, lanes: tuple[str, ...]) -> bool:
    """The evening's picture is played from the code. Raises BadInput if it is none."""
    rules, seed = codes.decode(day.code)
    if not isinstance(rules, ForgedRace):
        return False
    return day.order == tuple(lanes[int(lane) - 1] or name for lane in Round(rules, seed).finish())


def _is_a_bet(ticket: Ticket | None, kinds: tuple[str, ...], picks: tuple[object, ...], cents: int) -> bool:
    if ticket is None:
        return cents == 0
    is_known = ticket.offer.kind in kinds and ticket.offer.selection in [(pick,) for pick in picks]
    return is_known and not ticket.seat and cents in (0, ticket.pays_cents) and ticket.pays_cents < 10**8


def _is_at_its_step(diary: Diary) -> bool:
    if not diary.days:
        return diary.step == "trainer" or diary.result == "lost"
    day, number = diary.days[-1], len(diary.days)
    is_entered, is_in_duel = bool(day.grade) and not day.place, day.whisper_cents > 0 and not day.duel
    has_run = day.place > 0 and number < terms.CUP_DAY
    return {
        "stable": not day.grade,
        "bet": is_entered and not day.ticket and not is_in_duel,
        "duel": is_entered and not day.ticket and is_in_duel,
        "race": is_entered and not is_in_duel,
        "evening": has_run and not day.fair_ticket,
        "fair": has_run and not day.fair_ticket and number in terms.FAIR_DAYS,
        "fair race": has_run and bool(day.fair_ticket) and not day.fair_return_cents,
        "over": (diary.result == "won") == (number == terms.CUP_DAY and day.place == 1)
        and (diary.result != "broke" or day.unpaid_cents > 0),
    }.get(diary.step, False)
