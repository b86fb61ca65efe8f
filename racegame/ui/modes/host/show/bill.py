"""How a hosted race is billed: its name and sponsor, and what the caller can say of it."""

from random import Random
from typing import NamedTuple

from racegame.cardfile.card import CardHorse, CardRace
from racegame.commentary.host import FACTS, OWNERS, PATTER, WITHOUT_DISTANCES
from racegame.commentary.remark import Remark
from racegame.modes.host.pool import Pool
from racegame.modes.host.terms import Terms
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.billing import Billing
from racegame.ui.games.horse_race.caller import Voice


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
            facts.append(Remark(FACTS["silks"], lane, detail=look.silks.name))
            if pays := pool.payout_cents(lane):
                facts.append(Remark(FACTS["pays"], lane, detail=money(pays)))
            if horse.owner:
                facts.append(Remark(FACTS["owner"], lane, detail=horse.owner))
            if horse.jockey:
                facts.append(Remark(FACTS["jockey"], lane, detail=horse.jockey))
        first = []
        if race.sponsor:
            first.append(Remark(FACTS["sponsor"], detail=race.sponsor))
        if pool.cents:
            first.append(Remark(FACTS["pool"], detail=money(pool.cents)))
        rest = [*facts, *map(Remark, PATTER)]
        lines = OWNERS | WITHOUT_DISTANCES
        asides = first + random.sample(rest, len(rest))
        return Voice(lines, who=lambda lane: race.horses[lane - 1].owner, asides=asides)
