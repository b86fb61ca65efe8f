"""What `racegame odds` prints for each game, as JSON and as plain ASCII text."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from racegame.betting.markets import CARD_KINDS, Market, market, selections
from racegame.betting.prices import Price, price_for
from racegame.betting.tickets import Selection
from racegame.cli.position import race_at, squares_at
from racegame.errors import BadInput
from racegame.games import horse_race
from racegame.games.game import Game
from racegame.games.registry import GAMES
from racegame.names import CLASSIC_NAMES
from racegame.odds import tortoise_hare
from racegame.sim.horse_race import BETS_CLOSE, LANES, HorseRace, Race
from racegame.sim.tortoise_hare import Squares, TortoiseHare

LIKELIEST = 5  # how many of each exotic bet the text shows

_SINGLES = tuple(kind for kind in CARD_KINDS if len(selections(kind)[0]) == 1)
_EXOTICS = tuple(kind for kind in CARD_KINDS if kind not in _SINGLES)


class Sheet(NamedTuple):
    """A game's chances and prices in two forms: the data that `--json` prints, and lines of text."""

    report: dict[str, Any]
    lines: list[str]


def sheet(game: str, at: Sequence[int] | None, offsets: Sequence[int] | None) -> Sheet:
    """Return a game's chances and prices. Two games can also be priced from a position.

    Raises BadInput, naming the argument, for a position that cannot occur or is over.
    """
    if game == HorseRace.name:
        return _horse_race(race_at(at, offsets))
    if offsets:
        raise BadInput(f"argument --offsets: only horses carry offsets, and {game} has none")
    if game == TortoiseHare.name:
        return _tortoise_hare(squares_at(at))
    if at:
        raise BadInput(f"argument --at: {game} has no positions")
    return _from_the_start(GAMES[game])


def _horse_race(race: Race) -> Sheet:
    card = market(HorseRace(), race)
    report = {
        "chances": _by_bet(card.chance),
        "prices": _by_bet(lambda kind, selection: _written(price_for(card.chance(kind, selection)))),
    }
    notes = [
        "Prices are the Full card's, and - is a bet that it does not offer.",
        f"Classic pays {horse_race.PRICE} on a win, and takes its bet before the off.",
    ]
    if not HorseRace().takes_bets(race):
        notes.append(f"A horse is past {BETS_CLOSE}, so the game would take no more bets.")
    tables = [*_runners(card, race), "", *_exotics(card)]
    return Sheet(report, [GAMES[HorseRace.name].title, "", *tables, "", *notes])


def _by_bet(value: Callable[[str, Selection], object]) -> dict[str, object]:
    singles = {kind: [value(kind, selection) for selection in selections(kind)] for kind in _SINGLES}
    exotics = {kind: {_name(each): value(kind, each) for each in selections(kind)} for kind in _EXOTICS}
    return {**singles, **exotics}


def _runners(card: Market, race: Race) -> list[str]:
    rows = [["Horse", "At", "Offset", *(cell for kind in _SINGLES for cell in (kind.title(), "Price"))]]
    for lane, name, horse in zip(LANES, CLASSIC_NAMES, race.horses, strict=True):
        cells = [cell for kind in _SINGLES for cell in _priced(card.chance(kind, (lane,)))]
        rows.append([f"{lane} {name}", str(horse.distance), str(horse.carry), *cells])
    return _table(rows)


def _exotics(card: Market) -> list[str]:
    rows = [[cell for kind in _EXOTICS for cell in (kind.title(), "Chance", "Price")]]
    for bets in zip(*(_likeliest(card, kind) for kind in _EXOTICS), strict=True):
        rows.append([cell for bet in bets for cell in bet])
    return _table(rows)


def _likeliest(card: Market, kind: str) -> list[list[str]]:
    # Rounded, so that equal chances stay in lane order whatever their last bits are.
    ranked = sorted(selections(kind), key=lambda selection: -round(card.chance(kind, selection), 10))
    return [[_name(selection), *_priced(card.chance(kind, selection))] for selection in ranked[:LIKELIEST]]


def _tortoise_hare(squares: Squares) -> Sheet:
    chances = tortoise_hare.chances(squares)
    title = f"{GAMES[TortoiseHare.name].title}: tortoise on {squares.tortoise}, hare on {squares.hare}"
    return _results(title, chances, {result: price_for(chance) for result, chance in chances.items()})


def _from_the_start(game: Game[Any, Any]) -> Sheet:
    chances = game.chances(game.rules, game.rules.start())
    prices = {str(offer.selection[0]): offer.price for offer in game.board().offers}
    return _results(game.title, {str(result): chance for result, chance in chances.items()}, prices)


def _results(title: str, exact: Mapping[str, float], prices: Mapping[str, Price | None]) -> Sheet:
    chances = {result: float(chance) for result, chance in exact.items()}
    report = {"chances": chances, "prices": {result: _written(prices.get(result)) for result in chances}}
    rows = [[result.title(), *_cells(chance, prices.get(result))] for result, chance in chances.items()]
    return Sheet(report, [title, "", *_table([["Result", "Chance", "Price"], *rows])])


def _name(selection: Selection) -> str:
    return "-".join(map(str, selection))


def _written(price: Price | None) -> str | None:
    return str(price) if price else None


def _priced(chance: float) -> list[str]:
    return _cells(chance, price_for(chance))


def _cells(chance: float, price: Price | None) -> list[str]:
    return [f"{chance:.2%}", str(price) if price else "-"]


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return rows as aligned text, with the first column set to the left and the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([label.ljust(first), *map(str.rjust, cells, widths)]) for label, *cells in rows]
