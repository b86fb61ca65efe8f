"""How a hosted race is billed: its name and sponsor, and what the caller can say of it."""

from random import Random
from typing import NamedTuple

from racegame.cardfile.card import CardHorse, CardRace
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
# These take the place of the lines that count the distance.
WITHOUT_DISTANCES = {
    "hundred": (
        "{horse} is almost there!",
        "{horse} is within a stride of it!",
    ),
    "run_in": (
        "Into the home straight, it’s {horse}!",
        "Not far now, and it’s {horse}!",
        "{horse} leads them for home!",
    ),
}
PATTER = (
    "Let them hear you at the back!",
    "Hold on to your tickets!",
    "Give your horse a shout!",
    "Just listen to those hooves.",
    "The turf is flying tonight.",
    "Nobody knows how this ends.",
    "Who are you cheering for?",
    "A race can turn on one stride.",
    "The riders are earning their supper.",
    "What a sight they make.",
)


def board_words(terms: Terms, race: CardRace) -> str:
    """Return what the boards along the track say."""
    return next(words for words in (race.sponsor, terms.club, terms.cause, terms.title) if words)


def connections(horse: CardHorse) -> str:
    """Return who owns a horse and who rides it, or nothing if neither has been sold."""
    if horse.owner and horse.jockey:
        return f"Owned by {horse.owner}, ridden by {horse.jockey}"
    if horse.owner:
        return f"Owned by {horse.owner}"
    return f"Ridden by {horse.jockey}" if horse.jockey else ""


class Bill(NamedTuple):
    """One race of a hosted night, with all that is needed to announce it."""

    terms: Terms
    number: int
    race: CardRace
    preview: RoundPreview
    is_rerun: bool = False  # an earlier running was declared void

    @property
    def title(self) -> str:
        return f"Re-run: {self.preview.title}" if self.is_rerun else self.preview.title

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
        introductions = [
            connections(horse) or f"{look.coat.name}, ridden in {look.silks.name}"
            for horse, look in zip(self.race.horses, self.preview.looks, strict=True)
        ]
        number = ("RE-RUN" if self.is_rerun else "RACE", str(self.number))
        return Billing(self.preview, number, self.sponsorship, introductions, footers=self.preview.owners)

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
            if horse.jockey:
                facts.append(f"{horse.jockey} rides {horse.name}.")
        first = []
        if race.sponsor:
            first.append(f"Our thanks to the sponsor, {race.sponsor}.")
        if pool.cents:
            first.append(f"There is {money(pool.cents)} in the pool.")
        rest = [*facts, *PATTER]
        lines = OWNERS | WITHOUT_DISTANCES
        return Voice(lines, lambda lane: race.horses[lane - 1].owner, first + random.sample(rest, len(rest)))
