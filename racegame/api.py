"""The one function that programs may rely on."""

from collections.abc import Iterable
from typing import Any

from racegame.betting.tickets import Ticket
from racegame.errors import BadInput, GameError
from racegame.games.game import Game
from racegame.games.registry import game_called
from racegame.rounds.round import Round
from racegame.sim.draws import round_seeds
from racegame.sim.rules import items


def play(
    game: str,
    *,
    seed: int | None = None,
    rolls: Iterable[Any] | None = None,
    bet: tuple[int | str, int] | None = None,
    runners: int | None = None,
) -> dict[str, Any]:
    """Play one round with no window and no purse, and return what `racegame run --json` prints.

    game: "horse-race", "dice-duel" or "tortoise-hare".
    seed: the same seed gives the same round. With none, the round is random.
    rolls: one item a turn, used in place of random rolls. A horse race takes a roll a horse,
        each two dice `(3, 4)` or an event with its offset and dice `("burst", 5, (3, 4))`; the
        duel takes `(player's dice, house's dice)`; the other race `(tortoise's move, hare's move)`.
        Such a round has no code, and if the rolls end early its "order" or "result" is None.
        Only a photo finish is still drawn from the seed.
    bet: a lane or result and a stake in cents, such as `(3, 1000)`, `("win", 500)` or
        `("tie", 100)`, at the Classic price. Adds "return_cents", which includes the stake.
    runners: how many horses run, 6 (the default) or 8. A race of eight has no price, so it takes no bet.

    Raises ValueError, naming the cause, if an argument is wrong.
    """
    entry = game_called(game)
    if seed is not None and type(seed) is not int:
        raise BadInput(f"a seed is a whole number, not {seed!r}")
    if rolls is not None and not isinstance(rolls, Iterable):
        raise BadInput(f"rolls are a list with one item a turn, not {rolls!r}")
    if runners is not None and type(runners) is not int:
        raise BadInput(f"runners is a whole number, not {runners!r}")
    setup = entry.setup(runners)
    if bet is not None and setup != entry.rules:
        raise BadInput(f"a race of {runners} has no price, so it takes no bet")
    tickets = [] if bet is None else [_ticket(entry, bet)]
    played = Round(setup, next(round_seeds(game, seed)), tickets)
    if rolls is None:
        played.finish()
    else:
        for turn in rolls:
            try:
                played.advance_with(turn)
            except GameError as error:
                raise BadInput(f"turn {played.tick + 1}: {error}") from None
    report = played.report()
    if rolls is not None:
        report["code"] = None
    if bet is not None:
        report["return_cents"] = played.lines()[0].return_cents if played.is_over else None
    return report


def _ticket(game: Game[Any, Any], bet: object) -> Ticket:
    pick, stake_cents = items(bet, 2, "a bet as (selection, stake in cents)")
    if type(stake_cents) is not int:
        raise BadInput(f"a stake is a whole number of cents, not {stake_cents!r}")
    offers = game.board().offers
    for offer in offers:
        if offer.selection == (pick,):
            return Ticket(offer, stake_cents)
    picks = ", ".join(repr(offer.selection[0]) for offer in offers)
    raise BadInput(f"one can bet on {picks}, not {pick!r}")
