"""How fast the careful bot expects its horse to be in the Cup, once it has spent all that it will earn."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from racegame.betting.money import DOLLAR
from racegame.modes.season import terms
from racegame.modes.season.bots.layout import Course, best_kinds, with_faces_to_come
from racegame.modes.season.bots.simple import days_left
from racegame.modes.season.bots.speed import RIDING_GAINS, speed
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.twists import TWISTS
from racegame.modes.season.view import SeasonView
from racegame.sim import grid
from racegame.sim.mount import BLANK, Mount
from racegame.sim.tack import MOST_WORN, Piece

DAILY_INCOME = 110 * DOLLAR  # after all costs but the forge's, for a horse of the usual speed
USUAL_SPEED = 9.0
INCOME_FOR_SPEED = 4 * DOLLAR  # more on each day to come, for each unit of speed that it has today
MOST_FACES_A_DAY = 2

# The speed that a piece bought later would add, by how many mornings are left to find it in.
PIECE_TO_COME = (0.0, 0.5, 0.7, 0.8, 0.9, 0.95, 1.0, 1.0, 1.0, 1.0)
MONEY_PIECES: frozenset[Piece] = frozenset({"sponsors_cloth", "farriers_token"})  # no use in the Cup
WORN_SHARE = 0.8  # of the days to come, for which a money piece stays on
BLANKS_KEPT = 0.75  # on average over those days


class Habits(NamedTuple):
    """What a bot is allowed to do, and so may count on."""

    rides: bool
    buys_tack: bool


class Holdings(NamedTuple):
    """What an owner has, before or after some purchases."""

    horse: OwnHorse
    purse_cents: int
    rise_cents: int


@dataclass(frozen=True)
class Outlook:
    """The rest of a season, as it looks on one morning."""

    view: SeasonView
    habits: Habits

    @cached_property
    def course(self) -> Course:
        blanked = tuple(grid.TOP_ROW) if TWISTS[self.view.twist].blanks_top_row else ()
        return Course(self.view.cup_going == "soft", blanked)

    def in_the_cup(self, horse: OwnHorse) -> Mount:
        return TWISTS[self.view.twist].own(horse.mount)

    def speed_now(self, holdings: Holdings) -> float:
        """Return the horse's speed if the Cup were run at once."""
        horse = holdings.horse.with_gold_level(terms.gold_level(holdings.purse_cents))
        return self._speed(self.in_the_cup(horse))

    def speed_to_come(self, holdings: Holdings) -> float:
        """Return the speed that the horse should have by the Cup. A Gold bit may make it pay to save."""
        budget_cents = holdings.purse_cents + self._income_cents(holdings.horse)
        savings = (0, *terms.GOLD_BIT_PURSES) if "gold_bit" in holdings.horse.tack else (0,)
        speeds = []
        for saved_cents in savings:
            if saved_cents == 0 or saved_cents <= budget_cents:
                horse = holdings.horse.with_gold_level(terms.gold_level(saved_cents))
                spending = Holdings(horse, budget_cents - saved_cents, holdings.rise_cents)
                speeds.append(self._speed_after_spending(spending))
        return max(speeds)

    @property
    def _mornings(self) -> int:
        return min(days_left(self.view), terms.CUP_DAY - 1)

    def _speed(self, mount: Mount) -> float:
        return speed(mount, self.course.is_soft, self.habits.rides)

    def _income_cents(self, horse: OwnHorse) -> int:
        daily_cents = DAILY_INCOME + INCOME_FOR_SPEED * (self._speed(horse.mount) - USUAL_SPEED)
        if "sponsors_cloth" in horse.tack:
            daily_cents += terms.SPONSOR_PAYS * horse.faces.count(BLANK) * BLANKS_KEPT * WORN_SHARE
        return round(daily_cents * self._mornings)

    def _speed_after_spending(self, holdings: Holdings) -> float:
        """Fill the hooks that do little for the Cup, as far as that pays, and spend the rest on faces."""
        horse, cents, rise_cents = holdings
        speeds = [self._speed_with_faces(holdings)]
        from_pieces = 0.0
        for given_up in self._spare_hooks(horse)[: self._mornings]:
            from_pieces += PIECE_TO_COME[self._mornings] - given_up
            cents -= terms.TACK_PRICE + rise_cents
            rise_cents += self.view.level_terms.rise_cents
            if cents >= 0:
                with_faces = self._speed_with_faces(Holdings(horse, cents, rise_cents))
                speeds.append(with_faces + from_pieces)
        return max(speeds)

    def _spare_hooks(self, horse: OwnHorse) -> list[float]:
        """Return the speed that is given up on each hook that a better piece might take, least first."""
        if not self.habits.buys_tack:
            return []
        open_hooks = MOST_WORN - len(set(horse.tack) - MONEY_PIECES)
        riding_tack = [piece for piece in horse.tack if piece in terms.RIDING_TACK]
        given_up = sorted(RIDING_GAINS[piece] if self.habits.rides else 0.0 for piece in riding_tack)
        return [0.0] * open_hooks + given_up

    def _speed_with_faces(self, holdings: Holdings) -> float:
        """Spend the purse on faces. What is left over counts as a share of one more."""
        mount = self.in_the_cup(holdings.horse)
        cost_cents = terms.FACE_PRICES[best_kinds(mount, self.course)[0]] + holdings.rise_cents
        if "farriers_token" in mount.tack:
            cost_cents -= round(terms.FARRIERS_DISCOUNT * WORN_SHARE)
        most_faces = MOST_FACES_A_DAY * self._mornings
        cents = holdings.purse_cents
        faces = 0
        while cents >= cost_cents and faces < most_faces:
            cents -= max(0, cost_cents)
            cost_cents += self.view.level_terms.rise_cents
            faces += 1
        forged = with_faces_to_come(mount, faces, self.course)
        if faces == most_faces:
            return self._speed(forged)
        one_more = with_faces_to_come(forged, 1, self.course)
        share = cents / cost_cents
        return (1 - share) * self._speed(forged) + share * self._speed(one_more)
