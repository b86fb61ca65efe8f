"""Pins the seasons that players share, and the numbers that docs/season.md gives.

Whole seasons are played with fixed moves and compared with a sample, so a change of rule shows as a diff.
`python -m tests.modes.season.test_golden` prints them as the rules now play them.
"""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from racegame.betting.money import dollars, signed
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave, season_in
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.world import daily_seed

SAMPLE = Path(__file__).with_name("playthroughs.txt")

# Each is the SHA-256 of "<the date's ordinal>/season of the day/0", modulo 2**56.
DAILY_SEEDS = {
    date(2024, 2, 29): 31056774873539191,
    date(2026, 12, 31): 46397774887327161,
    date(2027, 1, 1): 64510156941694356,
    date(2027, 1, 2): 66904970950810440,
    date(2027, 2, 1): 18564253937787059,
    date(2028, 1, 1): 46483344425737921,
}

MARKED = "marked"  # stands for whichever race has the whisper, and for paying for its duel


class Bet(NamedTuple):
    """A bet on the horse in a lane, or on the player's own if no lane is given."""

    kind: str
    stake_cents: int
    lane: int | None = None


class Moves(NamedTuple):
    """What the player does on one day. Faces are bought by their offers' numbers, from 0."""

    race: str
    buy: tuple[int, ...] = ()
    bet: Bet | None = None
    fair: str | None = None


class Script(NamedTuple):
    """One season's set-up and moves. With a date, it is the season of that day."""

    trainer: str
    days: tuple[Moves, ...]
    seed: int | None = None
    level: int = 1
    day: date | None = None


SCRIPTS = (
    Script(
        trainer="kick",
        day=date(2027, 3, 2),
        days=(
            Moves("village", buy=(0,), bet=Bet("show", 2000)),
            Moves(MARKED, buy=(0,)),
            Moves("village", buy=(0,), fair="tortoise"),
            Moves("village", buy=(3, 0), bet=Bet("win", 2000)),
            Moves("county", bet=Bet("place", 2500)),
            Moves("group", buy=(0,), bet=Bet("show", 5000)),
            Moves(MARKED, bet=Bet("win", 500, lane=1), fair="hare"),
            Moves("group"),
            Moves("group", buy=(0,)),
            Moves("cup", buy=(0,), bet=Bet("win", 2000)),
        ),
    ),
    Script(
        trainer="finds_stride",
        seed=9,
        level=2,
        days=(
            Moves("village", buy=(0,)),
            Moves("village", buy=(0,), bet=Bet("place", 1000)),
            Moves("village", buy=(0,), fair="hare"),
            Moves(MARKED, buy=(3,), bet=Bet("show", 1000)),
            Moves("county"),
            Moves(MARKED, bet=Bet("place", 750, lane=6)),
            Moves("village"),
            Moves("county", bet=Bet("win", 1000)),
            Moves("village"),
            Moves("cup"),
        ),
    ),
    Script(
        trainer="mud",
        seed=2,
        level=3,
        days=(
            Moves("village", buy=(0,)),
            Moves(MARKED, buy=(0,)),
            Moves("village", buy=(0,), fair="tortoise"),
            Moves("village", bet=Bet("show", 500)),
            Moves("village"),
            Moves("county"),
            Moves("village"),
            Moves("village"),
            Moves("village"),
            Moves("cup", bet=Bet("show", 100, lane=2)),
        ),
    ),
    Script(
        trainer="burst",
        seed=117,
        days=(
            Moves("group", buy=(0, 1), bet=Bet("win", 7000)),
            Moves("group"),
            Moves("group", fair="tortoise"),
            Moves("group"),
            Moves("group"),
        ),
    ),
)


def begin(script, folder):
    """Return the script's season on its first morning. Its player has opened every level."""
    season_in(folder).write(SeasonSave(room=TrophyRoom(seasons=2, cups=(1, 1, 0))))
    season = Season(season_in(folder), script.seed)
    season.begin("Biscuit", Colours(), level=script.level, date=script.day, rules=1)
    season.choose_trainer(script.trainer)
    return season


def line(label, words):
    return f"  {label:<10}{words}"


def die_words(die):
    counts = ", ".join(f"{count} {face}" for face, count in die.counts().items() if count)
    return f"{counts}; {die.in_form} in form" if die.in_form else counts


def race_words(race):
    prizes = " ".join(map(dollars, race.prizes_cents))
    parts = [
        race.going,
        f"entry {dollars(race.entry_cents)}",
        f"prizes {prizes}",
        f"limit {dollars(race.limit_cents)}",
        f"{race.chances().win:.1%} to win",
    ]
    if race.has_bonus:
        parts.append("bonus")
    if race.has_whisper:
        parts.append("marked")
    return ", ".join(parts)


def ticket_words(ticket, name):
    offer = ticket.offer
    return f"{dollars(ticket.stake_cents)} on {name} to {offer.kind} at {offer.price}"


def play_morning(season, moves):
    """Forge the day's faces, and describe the races as they then stand."""
    offers = [f"{offer.name} {dollars(offer.price_cents)}" for offer in season.view.offers]
    yield line("Offers", ", ".join(offers))
    for offer in moves.buy:
        season.buy(offer)
        yield line("Forges", f"{season.view.offers[offer].name}: {die_words(season.view.horse.die)}")
    for race in season.view.races:
        yield line(race.title, race_words(race))


def play_duel(season):
    """Pay for the whisper, and throw until the duel is decided."""
    season.start_duel()
    while season.step == "duel":
        season.settle()
    today = season.view.today
    race = season.view.race
    heard = f"it is {race.names[race.tip - 1]}" if race.tip else "no name"
    yield line("Whisper", f"{today.duel}, pushes {today.pushes}, {heard}")


def play_race(season, moves):
    """Enter the day's race, bet on it and run it."""
    if moves.race == MARKED:
        season.enter(next(race.grade for race in season.view.races if race.has_whisper))
    else:
        season.enter(moves.race)
    race = season.view.race
    prices = [f"{runner.name} {race.offer('win', runner.lane).price}" for runner in race.runners]
    yield line("Enters", f"{race.title}: {', '.join(prices)}")
    if moves.race == MARKED:
        yield from play_duel(season)
    tickets = []
    if moves.bet:
        lane = moves.bet.lane or race.own.lane
        ticket = Ticket(race.offer(moves.bet.kind, lane), moves.bet.stake_cents)
        tickets.append(ticket)
        yield line("Bets", ticket_words(ticket, race.names[lane - 1]))
    season.start_race(tickets)
    season.settle()
    yield line("Finish", ", ".join(season.view.today.order))


def play_evening(season, moves):
    """Go on to the next morning, by way of the fair if there is one."""
    season.go_on()
    if season.step != "fair":
        return
    bets = [f"{bet.animal} at {bet.offer.price} with a free {bet.prize}" for bet in season.view.fair]
    yield line("Fair", ", ".join(bets))
    if moves.fair:
        season.start_fair(moves.fair)
        (result,) = season.settle().lines
        yield line("Bets", f"{ticket_words(result.ticket, moves.fair)}: {result.verdict}")
    else:
        season.go_on()


def play_day(season, moves):
    """Play one day, and end with its account."""
    number = season.view.day
    yield f"Day {number}"
    yield from play_morning(season, moves)
    yield from play_race(season, moves)
    if season.step != "over":
        yield from play_evening(season, moves)
    sums = [f"{item.label} {signed(item.cents)}" for item in season.view.days[number - 1].items]
    yield line("Account", ", ".join(sums) if sums else "nothing")
    yield line("Purse", dollars(season.view.purse_cents))


def play_season(script, folder):
    """Play a script. A move that is refused ends it, so that the diff still shows what led there."""
    season = begin(script, folder)
    view = season.view
    which = f"Season of {script.day}" if script.day else f"Seed {script.seed}"
    yield f"== {which}, level {view.level}, {view.trainer} trainer, purse {dollars(view.purse_cents)}"
    yield f"The Cup's going is {view.cup_going}. On the day, its rivals will have these faces:"
    for runner in view.cup.runners:
        if not runner.is_own:
            yield f"  {runner.name:<18}{die_words(runner.die)}"
    try:
        for moves in script.days:
            yield from play_day(season, moves)
    except NotAllowed as refusal:
        yield f"Refused: {refusal}"
    yield season.trophy.line if season.trophy else "The season is not over."


def playthroughs():
    """Return the text of every script's season."""
    seasons = []
    for script in SCRIPTS:
        with TemporaryDirectory() as folder:
            seasons.append("\n".join(play_season(script, Path(folder))))
    return "\n\n".join(seasons) + "\n"


def test_whole_seasons_play_as_in_the_sample():
    assert playthroughs() == SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize(("day", "seed"), DAILY_SEEDS.items(), ids=str)
def test_a_date_has_the_same_seed_in_every_release(day, seed):
    assert daily_seed(day) == seed


@pytest.mark.parametrize(("day", "seed"), DAILY_SEEDS.items(), ids=str)
def test_every_try_at_a_date_begins_from_its_seed_at_level_one(home, day, seed):
    season = Season(season_in(home), seed=5)
    for is_practice in (False, True):
        season.begin("Biscuit", Colours(), level=3, date=day)
        saved = season_in(home).open().season
        assert (saved.seed, saved.level, saved.is_practice) == (seed, 1, is_practice)
        season.give_up()


@pytest.mark.parametrize(
    ("trainer", "keep_cents"),
    [
        ("burst", [300, 600, 900, 1200, 1500, 1800, 2100, 2400, 2700, 0]),
        ("finds_stride", [150, 300, 450, 600, 750, 900, 1050, 1200, 1350, 0]),
    ],
)
def test_keep_is_three_dollars_times_the_day_and_ada_steady_halves_it(home, trainer, keep_cents):
    season = begin(Script(trainer, days=(), seed=1), home)
    assert [day.keep_cents for day in season.view.calendar] == keep_cents


@pytest.mark.parametrize(
    ("kind", "price_cents"), [("finds_stride", 3000), ("burst", 7000), ("kick", 1000), ("mud", 1500)]
)
def test_a_face_has_its_price_and_adds_fifteen_dollars_to_the_others(home, kind, price_cents):
    season = begin(Script(trainer=kind, days=(), seed=1), home)
    own, *others = season.view.offers
    assert (own.kind, own.price_cents) == (kind, price_cents)
    season.buy(own.number)
    assert season.view.purse_cents == 20_000 - price_cents
    for before in others:
        assert season.view.offers[before.number].price_cents == before.price_cents + 1500


if __name__ == "__main__":
    print(playthroughs(), end="")
