"""Pick a horse: one pick a race, at a fixed stake, for a prize in whole dollars."""

import math
from fractions import Fraction
from functools import lru_cache

from racegame.betting.money import DOLLAR
from racegame.betting.prices import Price
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer, Ticket
from racegame.rounds.full_card import board_for

PICK_DOLLARS = 10  # so that a new purse outlasts the longest party
PICK_STAKE = PICK_DOLLARS * DOLLAR


@lru_cache(2)
def pick_board(field: tuple[str, ...]) -> Board:
    """Return the horses of a field, each at its fair price rounded down to a whole dollar of prize."""
    chances = {
        Offer("win", offer.selection, _price(chance)): chance
        for offer, chance in board_for(field).chances.items()
        if offer.kind == "win"
    }
    return Board(tuple(chances), one_bet=True, chances=chances)


def prize_cents(offer: Offer) -> int:
    """Return what a pick adds to its player's purse if the horse wins."""
    return offer.price.pays(PICK_STAKE) - PICK_STAKE


def is_pick(ticket: Ticket) -> bool:
    """Return whether a ticket could have been made in this game."""
    offer = ticket.offer
    return offer.kind == "win" and ticket.stake_cents == PICK_STAKE and offer.price.per == PICK_DOLLARS


def prospects(board: Board, offer: Offer) -> str:
    """Return how likely a horse is to win, in words that a child can follow."""
    chance = board.chances[offer]
    if chance == max(board.chances.values()):
        return "Most likely to win"
    if prize_cents(offer) == max(map(prize_cents, board.offers)):
        return "The long shot"
    return "A good chance" if chance >= 1 / len(board.offers) else "A small chance"


def _price(chance: float) -> Price:
    fair_return = math.floor(PICK_DOLLARS / Fraction(chance))
    return Price(wins=fair_return - PICK_DOLLARS, per=PICK_DOLLARS)
