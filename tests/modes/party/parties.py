"""Parties for tests, and what their races will do."""

from racegame.betting.tickets import Ticket
from racegame.modes.party import card, line_up
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.rounds.round import Round


def party_of(home, kinds="pp", races=3, seed=1, game="full-card"):
    """`kinds` has p for a person, c for a computer, and f for a phone, whose fingerprint is its seat."""
    party = Party(party_in(home), seed)
    guests = ()
    for seat, kind in enumerate(kinds):
        if kind == "f":
            guests = line_up.joined(guests, f"Phone {seat}", str(seat), why_no_new_seat=None)
        else:
            guests = line_up.added(guests, kind == "c")
    party.invite(guests)
    party.choose_races(races)
    party.choose_game(game)
    party.begin()
    return party


def bet(party, seat, kind, lane, cents):
    party.place(seat, [Ticket(party.board.offer(kind, (lane,)), cents)])


def run(party):
    party.start()
    party.settle()


def order_of_finish(party):
    return Round(party.card.rules, card.drawn(party.save, "race")).finish()
