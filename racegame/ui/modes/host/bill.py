"""How a hosted race is billed: its name and sponsor, and what the caller can say of it."""

from random import Random
from typing import NamedTuple

from racegame.cardfile.card import CardRace
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.billing import Billing
from racegame.ui.games.horse_race.caller import Voice

# {who} is the horse's owner, who may be several people.
OWNERS = {
    "yours_leads": (
        "{horse} hits the front for {who}!",
        "Listen to {who}! {horse} leads!",
        "{horse}, owned by {who}, goes on!",
        "A proud moment for {who}: {horse} is in front!",
    ),
    "yours_chasing": (
        "{horse} is in the first three for {who}.",
        "Keep shouting, {who}: {horse} is in the hunt.",
        "{horse}, in the colours of {who}, gives chase.",
        "Hope for {who}, with {horse} well placed.",
    ),
    "yours_behind": (
        "Look away, {who}: {horse} has plenty to do.",
        "What have you been feeding {horse}, {who}?",
        "{horse} is taking {who} the scenic way.",
    ),
    "yours_wins": ("{horse} wins it for {who}!", "It’s {horse}! Take a bow, {who}!"),
}
PATTER = (
    "Let them hear you at the back!",
    "Every one of these six started with the same chance.",
    "Hold on to those tickets: it isn’t over until the line.",
    "If you have a ticket, now is the time to shout.",
    "Just listen to those hooves.",
    "The turf is flying tonight.",
    "Nobody in this room knows how this ends, and nor do I.",
    "Come on, who are you cheering for?",
    "A race can turn on one stride.",
    "The riders are earning their supper.",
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
        return f"Sponsored by {self.race.sponsor}" if self.race.sponsor else self.terms.title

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
        for lane, horse, look in zip(LANES, race.horses, self.preview.looks, strict=True):
            facts.append(f"Number {lane} is {horse.name}, the {look.coat.name.lower()}.")
            if pays := pool.payout_cents(lane):
                facts.append(f"A ticket on {horse.name} would pay {money(pays)}.")
            if horse.owner:
                facts.append(f"{horse.name} runs tonight for {horse.owner}.")
        first = []
        if race.sponsor:
            first.append(f"Our thanks to {race.sponsor}, for sponsoring this race.")
        if pool.cents:
            first.append(f"There is {money(pool.cents)} in the pool.")
        rest = [*facts, *PATTER]
        return Voice(OWNERS, lambda lane: race.horses[lane - 1].owner, first + random.sample(rest, len(rest)))
