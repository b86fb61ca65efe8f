"""How a hosted race is billed: its name and sponsor, its horses' cards, and what the caller can say of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from racegame.modes.night.pool import Pool
from racegame.modes.night.terms import Terms
from racegame.modes.racecard.card import CardRace, Runner
from racegame.sim.horse_race import LANES
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scenes.horse.caller import Voice
from racegame.ui.scenes.show import Programme
from racegame.ui.theme import CREAM, GOLD, SAGE
from racegame.ui.widgets.wording import draw_token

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
    terms: Terms
    number: int
    race: CardRace
    programme: Programme

    @property
    def heading(self) -> str:
        return f"Race {self.number} of {self.terms.races}"

    @property
    def sponsorship(self) -> str:
        return f"Sponsored by {self.race.sponsor}" if self.race.sponsor else self.terms.title

    def voice(self, pool: Pool, random: Random) -> Voice:
        race, money = self.race, self.terms.money
        facts = []
        for lane, horse, look in zip(LANES, race.horses, self.programme.looks, strict=True):
            facts.append(f"Number {lane} is {horse.name}, the {look.coat.name.lower()}.")
            if pays := pool.payout_cents(lane):
                facts.append(f"A ticket on {horse.name} would pay {money(pays)}.")
            if horse.owner:
                facts.append(f"{horse.name} runs tonight for {horse.owner}.")
        first = [f"Our thanks to {race.sponsor}, for sponsoring this race."] * bool(race.sponsor)
        first += [f"There is {money(pool.cents)} in the pool."] * bool(pool.cents)
        rest = [*facts, *PATTER]
        return Voice(OWNERS, lambda lane: race.horses[lane - 1].owner, first + random.sample(rest, len(rest)))


def draw_title(canvas: Canvas, bill: Bill, box: Box, size: float) -> None:
    """The race's name over its sponsor."""
    upper, lower = box.rows(1.6, 1)
    canvas.name(bill.race.name, *upper.centre, Style("title", size, CREAM), box.w, CENTRE)
    canvas.name(bill.sponsorship, *lower.centre, Style("voice", size * 0.56, GOLD), box.w, CENTRE)


def draw_runner(canvas: Canvas, lane: int, horse: Runner, box: Box, note: str = "") -> None:
    canvas.panel("panel", box)
    draw_token(canvas, lane, box.x + 40, box.y + 50, 1.4)
    style, room = Style("label", 34, CREAM), box.w - 90
    if len(canvas.type.wrap(horse.name, style, room)) > 2:
        style = style._replace(size=26)
    first, *rest = canvas.type.wrap(horse.name, style, room)
    lines: Sequence[str] = [first, " ".join(rest)] if rest else [first]
    for number, line in enumerate(lines):
        canvas.name(line, box.x + 78, box.y + 50 + 35 * (number - (len(lines) - 1) / 2), style, room)
    used = canvas.text(note, box.right - 14, box.bottom - 22, Style("number", 28, GOLD), 1, 150)
    canvas.name(horse.owner, box.x + 14, box.bottom - 22, Style("label", 26, SAGE), box.w - 36 - used)
