"""Nights to print: an ordinary one, and those that strain a page."""

from functools import cache
from itertools import count, cycle

from racegame.cardfile.card import LONGEST, MOST_RACES, CardHorse, CardRace
from racegame.modes.host.held_race import HeldRace, VoidRace, finish_of
from racegame.modes.host.save import MOST_OTHER_LINES, HostSave, OtherLine
from racegame.modes.host.terms import Terms
from racegame.printing import Night
from racegame.sim.horse_race import HorseRace
from racegame.structs import replace
from tests.modes.host.nights import EVEN
from tests.paths import CHECKOUT

CREST = (CHECKOUT / "sprites" / "icon" / "racegame.png").read_bytes()
CLUB = Terms(
    title="Spring Race Night",
    club="Oakfield Cricket Club",
    cause="the new pavilion roof",
    date="Saturday 13 March 2027",
    sign="£",
    sponsor_fee_cents=25_00,
    owner_fee_cents=5_00,
    jockey_fee_cents=2_50,
    owner_prize_cents=10_00,
)
BIDS = (40_00, 55_00, 60_00, 65_00, 70_00, 75_00, 85_00, 90_00)  # £540
# Each is repeated to the greatest length of a name.
STRAINS = ("W", "馬", "Щедрый жокей ", "حصان سريع ", "Wolverhampton ", "घोड़ा दौड़ ", "רכב מהיר ", "🐎")


def held(card, winner=1, sold=EVEN, **mended):
    """Return a race that the horse in that lane wins."""
    runners = len(card.horses)
    return HeldRace(card, _seed_for(winner, runners), sold[:runners], **mended)


@cache
def _seed_for(winner, runners):
    return next(seed for seed in count() if finish_of(HorseRace.classic(runners), seed).order[0] == winner)


def finished(terms, races, **rest):
    """Return a night that has run those races and ended."""
    terms = replace(terms, races=len(races), runners=len(races[0].sold))
    card = tuple(race.card for race in races)
    save = HostSave("accounts", terms, card, held=tuple(races), sold=(0,) * terms.runners, **rest)
    save.check()
    return Night(save, CREST)


def sold_race(number, runners=8):
    horses = tuple(
        CardHorse(
            f"Runner {number}x{lane}",
            f"The Thompson Family {number}x{lane}",
            f"Anne Whitfield {number}x{lane}",
        )
        for lane in range(1, runners + 1)
    )
    return CardRace(f"The Village Stakes {number}x", f"Corner Shop {number}x", horses)


def auction(race):
    horses = tuple(replace(horse, owner_cents=bid) for horse, bid in zip(race.horses, BIDS, strict=False))
    return replace(race, horses=horses, is_auction=True)


def club_night():
    """Return 8 races of 8, with an auction, a pool that is carried, and one note of each kind."""
    races = [held(sold_race(number), winner=number) for number in range(1, 8)]
    races[1] = replace(races[1], corrected=(20, 23, *EVEN[2:]))
    races[2] = replace(races[2], withdrawn=((255, *EVEN[1:]),))
    query = "Number 4 has 0 tickets, and the others about 24."
    races[3] = replace(races[3], sold=(20, 21, 22, 0, 24, 25, 26, 27), queried=(query,))
    races.append(held(auction(sold_race(8)), winner=8))
    lines = (OtherLine("Door", 500_00), OtherLine("Raffle", 142_50), OtherLine("Hall", 80_00, is_cost=True))
    void = VoidRace(6, held(sold_race(6)), had_result=True)
    return finished(CLUB, races, other_lines=lines, void=(void,))


def six_runners():
    terms = replace(CLUB, sellers=1, printed_tickets=12)
    return finished(terms, [held(sold_race(number, runners=6)) for number in range(1, 7)])


def empty_card():
    return Night(HostSave(terms=Terms(sellers=1, printed_tickets=1)))


def longest(strain, mark=""):
    """Return a name of the greatest length, which ends in a mark that can be found on the page."""
    return (strain * LONGEST)[: LONGEST - len(mark)] + mark


def longest_names():
    """Return a race in each script, in which every name is as long as it can be."""
    races = []
    for number, strain in enumerate(STRAINS, 1):
        horses = tuple(
            CardHorse(*(longest(strain, f" {role}{number}x{lane}") for role in "HOJ")) for lane in range(1, 9)
        )
        race = CardRace(longest(strain, f" N{number}x"), longest(strain, f" S{number}x"), horses)
        races.append(held(race))
    void = tuple(VoidRace(number, race, had_result=True) for number, race in enumerate(races, 1))
    return finished(_longest_terms(), races, other_lines=_most_lines(), void=void)


def most_races(races=MOST_RACES, cents=1_00):
    """Return the longest night, with auctions, every other line, and four notes on each race."""
    run = []
    for number in range(1, races + 1):
        card = sold_race(number) if number % 5 else auction(sold_race(number))
        sold = (0, *(9_999,) * 7) if number % 25 == 2 else (9_999,) * 8
        query = "Number 1 has 9,999 tickets, and the others about 24."
        run.append(held(card, sold=sold, corrected=(9_998,) * 8, withdrawn=(EVEN,), queried=(query,)))
    void = tuple(VoidRace(number, race, had_result=True) for number, race in enumerate(run, 1))
    prices = ("ticket_cents", "owner_fee_cents", "jockey_fee_cents", "owner_prize_cents")
    terms = replace(_longest_terms(), **dict.fromkeys(prices, cents))
    return finished(terms, run, other_lines=_most_lines(), void=void)


def _longest_terms():
    words = {"title": longest("馬"), "club": longest("W"), "cause": longest("馬"), "date": longest("W")}
    return replace(CLUB, **words, sign="CHF", sellers=1, printed_tickets=1)


def _most_lines():
    strains = zip(range(1, MOST_OTHER_LINES + 1), cycle(STRAINS))
    return tuple(OtherLine(longest(strain, f" L{number}x"), 9_999_99) for number, strain in strains)
