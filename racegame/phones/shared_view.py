"""What every phone is shown alike: the race, its runners and prices, and the players."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast

from msgspec import Struct

from racegame.artspec.looks import CLOTHS
from racegame.artspec.theme import SEAT_COLOURS
from racegame.betting.exotics import EXOTICS, MEANINGS
from racegame.betting.formats import OddsFormat, written
from racegame.betting.money import dollars
from racegame.betting.tickets import Ticket
from racegame.modes.party import card, picks
from racegame.modes.party.commands import race_id
from racegame.modes.party.guests import Game, Guest
from racegame.modes.party.rulebook import PICK_RULE
from racegame.modes.party.save import PartySave
from racegame.modes.party.standings import finished
from racegame.phones.seen import OnScreen, Seen
from racegame.rounds.full_card import SINGLES, board_for
from racegame.rounds.roster import STABLE, character, field_with
from racegame.sim.horse_race import LANES, LENGTH, HorseRace, Race
from racegame.words import PLACES

Stage: TypeAlias = Literal["setup", "betting", "racing", "result", "podium"]


class Player(Struct, frozen=True):
    """A seat's name and its chip."""

    name: str
    colour: str
    ink: str
    symbol: str


class TableRow(Struct, frozen=True):
    """One line of the standings."""

    seat: int
    place: str
    purse: str


class Runner(Struct, kw_only=True):
    """One horse. Only its lane, name and colours are given in every stage."""

    lane: int
    name: str
    cloth: str
    ink: str
    portrait: str = ""  # its address
    note: str = ""
    prize: str = ""  # in Pick a horse
    prices: dict[str, str] = {}  # by kind, on the Full card
    backers: list[int] = []  # their seats
    place: int = 0  # once it has one
    progress: float = 0  # from 0 at the gate to 1 at the post


class SharedView(Struct, kw_only=True):
    """The part of a view that is the same on every phone."""

    stage: Stage
    game: Game
    heading: str
    players: list[Player]  # by seat
    race: str = ""  # which a command must quote
    rule: str = ""
    meanings: dict[str, str] = {}  # of each kind of bet
    runners: list[Runner] = []
    exotics: dict[str, dict[str, str]] = {}  # the prices of each kind, by lanes such as "3-1"
    tick: int = 0  # of the prices, which a bet in running must quote
    is_open: bool = False  # for bets in running
    is_about_to_close: bool = False
    is_moving: bool = False
    is_paused: bool = False
    table: list[TableRow] = []


class Showing(NamedTuple):
    """All that a view is made from."""

    seen: Seen
    screen: OnScreen
    odds: OddsFormat


def shared_view(showing: Showing) -> SharedView:
    party = showing.seen.party
    players = [_player(guest) for guest in party.guests]
    if party.step == "setup":
        return SharedView(stage="setup", game=party.game, heading="Party", players=players)
    if party.step == "standings":
        return _after_a_race(party, showing.screen, players)
    view = SharedView(
        stage=party.step, game=party.game, heading=party.heading, players=players, race=race_id(party)
    )
    view.runners = _runners(party.field)
    for runner in view.runners:
        runner.portrait = f"/portraits/{view.race}-{runner.lane}.png"
    if party.game == "pick":
        _add_prizes(view, party)
    if showing.seen.race:
        _add_running(view, showing)
    else:
        _add_board(view, party, showing.odds)
    return view


def _player(guest: Guest) -> Player:
    colour, ink = SEAT_COLOURS[guest.colour]
    return Player(guest.name, colour, ink, guest.symbol)


def _runners(field: Sequence[str]) -> list[Runner]:
    return [
        Runner(lane=lane, name=name, cloth=cloth, ink=ink, note=character(STABLE[name]))
        for lane, name, (cloth, ink) in zip(LANES, field, CLOTHS, strict=False)
    ]


def _add_prizes(view: SharedView, party: PartySave) -> None:
    board = card.board(party)
    view.rule = PICK_RULE
    for runner, offer in zip(view.runners, board.offers, strict=True):
        runner.prize = dollars(picks.prize_cents(offer))
        runner.note = picks.prospects(board, offer)


def _add_board(view: SharedView, party: PartySave, odds: OddsFormat) -> None:
    _add_backers(view, card.tickets_on_board(party))
    if party.game == "full-card":
        prices = _opening_prices(party.field, odds)
        view.meanings = MEANINGS
        view.exotics = {kind: prices[kind] for kind in EXOTICS}
        for runner in view.runners:
            lane = str(runner.lane)
            runner.prices = {kind: prices[kind][lane] for kind in SINGLES if lane in prices[kind]}


def _add_running(view: SharedView, showing: Showing) -> None:
    _, race, prices = showing.seen
    assert race and prices
    state: Race = race.state
    view.tick = race.tick
    view.is_moving = showing.screen.is_moving
    view.is_paused = showing.screen.is_paused
    _add_backers(view, race.riding)
    for runner in view.runners:
        distance = state.distance(runner.lane)
        runner.progress = distance / (LENGTH + 1)
        if race.tick:
            runner.place = 1 + sum(1 for lane in LANES if state.distance(lane) > distance)
    if view.game == "full-card" and prices.is_open:
        view.is_open = True
        view.is_about_to_close = prices.is_about_to_close
        view.meanings = MEANINGS
        for runner in view.runners:
            offers = (prices.offer(kind, runner.lane) for kind in SINGLES)
            runner.prices = {offer.kind: written(offer.price, showing.odds) for offer in offers if offer}


def _add_backers(view: SharedView, tickets: Sequence[Ticket]) -> None:
    for runner in view.runners:
        runner.backers = sorted({each.seat for each in tickets if each.offer.selection == (runner.lane,)})


def _after_a_race(party: PartySave, screen: OnScreen, players: list[Player]) -> SharedView:
    """The final standings are kept back until the podium has shown them."""
    race = finished(party.past[-1])
    runners = _runners(field_with(cast(HorseRace, race.rules).dice))
    for runner in runners:
        runner.place = race.state.place(runner.lane)
    ranked = sorted(party.standings, key=lambda standing: standing.place)
    table = [TableRow(each.seat, PLACES[each.place - 1], dollars(each.cents)) for each in ranked]
    return SharedView(
        stage="podium" if screen.has_podium else "result",
        game=party.game,
        heading=f"After race {len(party.past)} of {party.races}",
        players=players,
        runners=runners,
        table=table if screen.has_podium or not party.is_over else [],
    )


@lru_cache(1)
def _opening_prices(field: tuple[str, ...], odds: OddsFormat) -> dict[str, dict[str, str]]:
    prices: dict[str, dict[str, str]] = {kind: {} for kind in MEANINGS}
    for offer in board_for(field).offers:
        prices[offer.kind]["-".join(map(str, offer.selection))] = written(offer.price, odds)
    return prices
