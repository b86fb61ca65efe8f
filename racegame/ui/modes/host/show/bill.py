"""How a hosted race is billed: its name and sponsor, and what the caller can say of it."""

from random import Random
from typing import NamedTuple

from racegame.cardfile.card import CardRace
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.billing import Billing
from racegame.ui.games.horse_race.caller import Voice

# {who} is the horse's owner, who may be several people.
OWNERS = {
    "yours_leads": (
        "{horse} leads for {who}!",
        "{horse} goes on for {who}!",
        "{horse} is in front for {who}!",
        "{horse} hits the front!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt for {who}.",
        "Keep shouting for {horse}, {who}!",
        "{horse} gives chase for {who}.",
        "{horse} is well placed for {who}.",
    ),
    "yours_behind": (
        "{horse} has plenty to do for {who}.",
        "{horse} is worrying {who}.",
        "Have a word with {horse}, {who}.",
    ),
    "yours_beaten": (
        "What did you feed {horse}, {who}?",
        "{horse} is taking {who} the scenic way.",
        "{horse} is a long way back. Sorry, {who}.",
    ),
    "yours_wins": (
        "{horse} wins for {who}!",
        "It’s {horse}! Take a bow, {who}!",
    ),
}
PATTER = (
    "Let them hear you at the back!",
    "They all started with the same chance.",
    "Give your horse a shout!",
    "Just listen to those hooves.",
    "The turf is flying tonight.",
    "Nobody knows how this ends.",
    "Who are you cheering for?",
    "A race can turn on one stride.",
    "The riders are earning their supper.",
    "What a sight they make.",
)


class Bill(NamedTuple):
    """One race of a hosted night, with all that is needed to announce it."""

    terms: Terms
    number: int
    race: CardRace
    preview: RoundPreview

    @property
    def heading(self) -> str:
        return f"Race {self.number} of {self.terms.races}"

    @property
    def sponsorship(self) -> str:
        if self.race.sponsor:
            return f"Sponsored by {self.race.sponsor}"
        is_titled_as_the_night = self.preview.title == self.terms.title
        return "" if is_titled_as_the_night else self.terms.title

    @property
    def billing(self) -> Billing:
        owners = self.preview.owners
        plates = [
            f"Owned by {owner}" if owner else f"{look.coat.name}, ridden in {look.silks.name}"
            for owner, look in zip(owners, self.preview.looks, strict=True)
        ]
        return Billing(self.preview, ("RACE", str(self.number)), self.sponsorship, plates, owners)

    def voice(self, pool: Pool, random: Random) -> Voice:
        race = self.race
        money = self.terms.money
        facts = []
        for lane, horse, look in zip(self.terms.lanes, race.horses, self.preview.looks, strict=True):
            facts.append(f"Look for {look.silks.name} on {horse.name}.")
            if pays := pool.payout_cents(lane):
                facts.append(f"{horse.name} would pay {money(pays)}.")
            if horse.owner:
                facts.append(f"{horse.name} runs tonight for {horse.owner}.")
        first = []
        if race.sponsor:
            first.append(f"Our thanks to the sponsor, {race.sponsor}.")
        if pool.cents:
            first.append(f"There is {money(pool.cents)} in the pool.")
        rest = [*facts, *PATTER]
        return Voice(OWNERS, lambda lane: race.horses[lane - 1].owner, first + random.sample(rest, len(rest)))
