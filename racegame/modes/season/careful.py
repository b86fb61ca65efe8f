"""The careful computer player: it buys for the Cup, keeps something in hand, and bets only with an edge."""

import itertools
import math

from racegame.betting.money import DOLLAR, MIN_STAKE
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.bots import Greedy, affordable_faces, affordable_races
from racegame.modes.season.forge import FaceOffer, suggested_slot
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import KICK

IN_HAND = 40 * DOLLAR  # beyond the keep
SPARE_A_DAY = 50 * DOLLAR  # saved for each day to come before a face that is not good is bought
GOOD_FACE, FAIR_FACE = 0.8, 0.4  # by `_merit`
PROSPECTS = 10 * DOLLAR  # what each day to come adds to the wealth that a stake is weighed against


class Careful(Greedy):
    def face(self, view: SeasonView) -> tuple[int, int | None] | None:
        faces = affordable_faces(view)
        if view.day == terms.CUP_DAY:
            return _best_for_the_cup(view, faces)
        merits = {face: _merit(view, face) for face in faces}
        for face in sorted(faces, key=lambda face: (not face.is_prize, -merits[face])):
            left = view.purse_cents - face.price_cents - view.keep_cents - IN_HAND
            if merits[face] < GOOD_FACE:
                left -= SPARE_A_DAY * _days_left(view) * (1 if merits[face] >= FAIR_FACE else 4)
            if merits[face] > 0 and (face.is_prize or left >= 0):
                return face.number, None
        return None

    def race(self, view: SeasonView) -> str:
        return max(affordable_races(view), key=lambda race: self._worth(view, race)).grade

    def wants_whisper(self, view: SeasonView, race: SeasonRaceCard) -> bool:
        return self.may_bet and _whisper_gain(view, race, view.purse_cents) > 0

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        return _best_bet(view, race, view.purse_cents)[1]

    def animal(self, view: SeasonView) -> str | None:
        return max(view.fair, key=lambda bet: bet.chance * (1 + _strength(view, bet.prize))).animal

    def _worth(self, view: SeasonView, race: SeasonRaceCard) -> float:
        purse = view.purse_cents - race.entry_cents
        worth = race.expected_prize_cents - race.entry_cents + 0.0
        if purse < view.keep_cents:
            worth -= (1 - race.chances().show) * (30 if view.has_reprieve else 300) * DOLLAR
        if self.may_bet:
            worth += _best_bet(view, race, purse)[0]
            if self.may_whisper and race.has_whisper:
                worth += max(0, _whisper_gain(view, race, purse))
        return worth


def _days_left(view: SeasonView) -> int:
    return terms.CUP_DAY - view.day


def _strength(view: SeasonView, kind: str) -> float:
    """Roughly what a face adds to a roll in the Cup, if the horse is in form by then."""
    offsets = offsets_of(kind, view.cup_going == "soft", kind == view.trainer)
    return sum(offsets) / len(offsets) * (0.45 if kind == KICK else 1)


def _merit(view: SeasonView, face: FaceOffer) -> float:
    """Against one more face of the trainer's kind: by the Cup chance, once the horse is in form."""
    if view.horse.short_of_form:
        return 1 if face.kind == view.trainer else _strength(view, face.kind) / 10
    now = view.cup.chances().win
    usual, gain = (_cup_chance(view, [kind]) - now for kind in (view.trainer, face.kind))
    return gain / max(usual, 1e-6)


def _cup_chance(view: SeasonView, kinds: list[str]) -> float:
    horse = view.horse
    for kind in kinds:
        horse = horse.forged(suggested_slot(horse, kind, view.cup), kind)
    return view.cup.with_own(horse.die).chances().win


def _best_for_the_cup(view: SeasonView, faces: list[FaceOffer]) -> tuple[int, None] | None:
    """The first of the set that can be paid for and gives the best chance."""

    def chance(chosen: tuple[FaceOffer, ...]) -> float:
        paid = [face.price_cents for face in chosen if not face.is_prize]
        cost = sum(paid) + terms.PRICE_RISE * math.comb(len(paid), 2)
        return _cup_chance(view, [face.kind for face in chosen]) if cost <= view.purse_cents else 0

    best = max((c for n in range(len(faces) + 1) for c in itertools.combinations(faces, n)), key=chance)
    return (best[0].number, None) if best else None


def _best_bet(view: SeasonView, race: SeasonRaceCard, purse_cents: int) -> tuple[float, Ticket | None]:
    """By Kelly's rule, with the sure sum in cents that the bet is as good as."""
    most = min(race.limit_cents, purse_cents - view.keep_cents)
    wealth = purse_cents + PROSPECTS * _days_left(view)
    best: tuple[float, Ticket | None] = (0, None)
    for lane in (race.own.lane, race.tip) if race.tip else (race.own.lane,):
        for kind, chance, believed in zip(
            terms.BETS, race.chances(lane), race.book_chances(lane), strict=True
        ):
            if most < MIN_STAKE or chance <= believed or not (offer := race.offer(kind, lane)):
                continue
            odds = offer.price.wins / offer.price.per
            stake = min(most, int(wealth * (chance - (1 - chance) / odds))) // DOLLAR * DOLLAR
            if MIN_STAKE <= stake < wealth:
                worth = (wealth + stake * odds) ** chance * (wealth - stake) ** (1 - chance) - wealth
                best = max(best, (worth, Ticket(offer, stake)), key=lambda bet: bet[0])
    return best


def _whisper_gain(view: SeasonView, race: SeasonRaceCard, purse_cents: int) -> float:
    """The duel is an even chance. The rival with the middling die stands for all five."""
    rivals = sorted((runner for runner in race.runners if not runner.is_own), key=lambda runner: runner.die)
    tipped = _best_bet(view, race.with_tip(rivals[len(rivals) // 2].lane), purse_cents - terms.WHISPER_FEE)[0]
    return (tipped - _best_bet(view, race, purse_cents)[0]) / 2 - terms.WHISPER_FEE
