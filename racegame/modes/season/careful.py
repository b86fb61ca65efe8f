"""The careful computer player: it buys for the Cup, keeps something in hand, and bets only with an edge."""

import itertools
import math
from typing import NamedTuple

from racegame.betting.money import DOLLAR, MIN_STAKE
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.season import terms
from racegame.modes.season.bots import Greedy, affordable_faces, affordable_races
from racegame.modes.season.forge import FaceOffer, suggested_slot
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import KICK

IN_HAND = 40 * DOLLAR  # beyond the keep
SPARE_A_DAY = 50 * DOLLAR  # saved for each day to come before a face that is not good is bought
GOOD_FACE = 0.8  # by `_merit`
FAIR_FACE = 0.4
POOR_FACE_CAUTION = 4  # times as much is saved before a face that is not even fair is bought
KICK_AWAKE = 0.45  # the share of a race in which a Kick counts
COST_OF_USING_REPRIEVE = 30 * DOLLAR  # what it counts as losing when it first cannot pay the keep
COST_OF_GOING_BROKE = 300 * DOLLAR  # and the second time
PROSPECTS = 10 * DOLLAR  # what each day to come adds to the wealth that a stake is weighed against


class _ValuedBet(NamedTuple):
    """A ticket, or no bet at all, with the sure sum that it is as good as."""

    worth_cents: float
    ticket: Ticket | None


class Careful(Greedy):
    """A bot that weighs each face by the Gold Cup, and each race and bet by its exact chances."""

    def face(self, view: SeasonView) -> tuple[int, int | None] | None:
        faces = affordable_faces(view)
        if view.day == terms.CUP_DAY:
            return _best_for_the_cup(view, faces)
        merits = {face: _merit(view, face) for face in faces}
        prize_then_best = sorted(faces, key=lambda face: (not face.is_prize, -merits[face]))
        for face in prize_then_best:
            can_spare_it = view.purse_cents - face.price_cents >= _reserve_cents(view, merits[face])
            if merits[face] > 0 and (face.is_prize or can_spare_it):
                return face.number, None
        return None

    def race(self, view: SeasonView) -> str:
        return max(affordable_races(view), key=lambda race: self._worth(view, race)).grade

    def wants_whisper(self, view: SeasonView, race: SeasonRaceCard) -> bool:
        return self.may_bet and _whisper_gain(view, race, view.purse_cents) > 0

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        return _best_bet(view, race, view.purse_cents).ticket

    def animal(self, view: SeasonView) -> str | None:
        return max(view.fair, key=lambda bet: bet.chance * (1 + _strength(view, bet.prize))).animal

    def _worth(self, view: SeasonView, race: SeasonRaceCard) -> float:
        """Return the cents that entering a race is worth, with its risks and its bets."""
        purse = view.purse_cents - race.entry_cents
        worth: float = race.expected_prize_cents - race.entry_cents
        if purse < view.keep_cents:
            chance_of_no_prize = 1 - race.chances().show
            worth -= chance_of_no_prize * (
                COST_OF_USING_REPRIEVE if view.has_reprieve else COST_OF_GOING_BROKE
            )
        if self.may_bet:
            worth += _best_bet(view, race, purse).worth_cents
            if self.may_whisper and race.has_whisper:
                worth += max(0, _whisper_gain(view, race, purse))
        return worth


def _days_left(view: SeasonView) -> int:
    return terms.CUP_DAY - view.day


def _reserve_cents(view: SeasonView, merit: float) -> int:
    """Return what must be left in the purse after buying a face of that merit."""
    reserve = view.keep_cents + IN_HAND
    if merit >= GOOD_FACE:
        return reserve
    savings = SPARE_A_DAY * _days_left(view)
    if merit >= FAIR_FACE:
        return reserve + savings
    return reserve + POOR_FACE_CAUTION * savings


def _strength(view: SeasonView, kind: str) -> float:
    """Return roughly what a face adds to a roll in the Cup, if the horse is in form by then."""
    offsets = offsets_of(kind, is_soft=view.cup_going == "soft", is_in_form=kind == view.trainer)
    mean = sum(offsets) / len(offsets)
    return mean * KICK_AWAKE if kind == KICK else mean


def _merit(view: SeasonView, face: FaceOffer) -> float:
    """Return how good a face is, where one more of the trainer's kind counts as 1.

    Once the horse is in form, the measure is what each adds to its chance in the Cup.
    """
    if view.horse.short_of_form:
        return 1 if face.kind == view.trainer else _strength(view, face.kind) / 10
    now = view.cup.chances().win
    usual_gain = _cup_chance(view, [view.trainer]) - now
    gain = _cup_chance(view, [face.kind]) - now
    return gain / max(usual_gain, 1e-6)


def _cup_chance(view: SeasonView, kinds: list[str]) -> float:
    horse = view.horse
    for kind in kinds:
        horse = horse.forged(suggested_slot(horse, kind, view.cup), kind)
    return view.cup.with_own(horse).chances().win


def _best_for_the_cup(view: SeasonView, faces: list[FaceOffer]) -> tuple[int, None] | None:
    """Find the set of faces that can be paid for and gives the best chance, and return its first."""

    def chance(chosen: tuple[FaceOffer, ...]) -> float:
        paid = [face.price_cents for face in chosen if not face.is_prize]
        cost = sum(paid) + terms.PRICE_RISE * math.comb(len(paid), 2)
        return _cup_chance(view, [face.kind for face in chosen]) if cost <= view.purse_cents else 0

    sets = (chosen for size in range(len(faces) + 1) for chosen in itertools.combinations(faces, size))
    best = max(sets, key=chance)
    return (best[0].number, None) if best else None


def _best_bet(view: SeasonView, race: SeasonRaceCard, purse_cents: int) -> _ValuedBet:
    """Return the best bet on its own horse or the whispered one, where it knows more than the bookmaker."""
    best = _ValuedBet(worth_cents=0, ticket=None)
    most_cents = min(race.limit_cents, purse_cents - view.keep_cents)
    if most_cents < MIN_STAKE:
        return best
    wealth = purse_cents + PROSPECTS * _days_left(view)
    lanes = (race.own.lane, race.tip) if race.tip else (race.own.lane,)
    for lane in lanes:
        bets = zip(terms.BETS, race.chances(lane), race.book_chances(lane), strict=True)
        for kind, chance, believed in bets:
            offer = race.offer(kind, lane) if chance > believed else None
            if offer is None:
                continue
            bet = _kelly_bet(offer, chance, wealth, most_cents)
            if bet.worth_cents > best.worth_cents:
                best = bet
    return best


def _kelly_bet(offer: Offer, chance: float, wealth: int, most_cents: int) -> _ValuedBet:
    """Stake whole dollars by Kelly's rule, which makes wealth grow fastest in the long run."""
    odds = offer.price.wins / offer.price.per
    share_of_wealth = chance - (1 - chance) / odds
    stake = min(most_cents, int(wealth * share_of_wealth)) // DOLLAR * DOLLAR
    if not MIN_STAKE <= stake < wealth:
        return _ValuedBet(worth_cents=0, ticket=None)
    sure_wealth = (wealth + stake * odds) ** chance * (wealth - stake) ** (1 - chance)
    return _ValuedBet(sure_wealth - wealth, Ticket(offer, stake))


def _whisper_gain(view: SeasonView, race: SeasonRaceCard, purse_cents: int) -> float:
    """Return the cents that a duel for the whisper is worth, after its fee.

    The duel is an even chance. The rival with the middling die stands for all five.
    """
    rivals = sorted((runner for runner in race.runners if not runner.is_own), key=lambda runner: runner.die)
    middling = rivals[len(rivals) // 2]
    with_tip = _best_bet(view, race.with_tip(middling.lane), purse_cents - terms.WHISPER_FEE)
    without_tip = _best_bet(view, race, purse_cents)
    return (with_tip.worth_cents - without_tip.worth_cents) / 2 - terms.WHISPER_FEE
