"""A finished round as plain ASCII text, which any terminal can show."""

from collections.abc import Callable, Iterator, Sequence

from racegame.modes.games import GAMES
from racegame.modes.names import CLASSIC_NAMES
from racegame.modes.round import AnyRound, Round
from racegame.sim.dice_duel import DiceDuel, Throw
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import LANES, LENGTH, HorseRace, Race, Stride
from racegame.sim.tortoise_hare import ANIMALS, FINISH, Squares, TortoiseHare, Turn

UNITS_A_COLUMN = 2  # of the horses' track


def transcript(played: AnyRound, names: Sequence[str] = CLASSIC_NAMES) -> str:
    name = played.rules.name
    return "\n".join([f"{GAMES[name].title}, round code {played.code}", *_WRITERS[name](played, names)])


def _lane(column: int, finish: int, mark: str) -> str:
    """Dots up to a finish line, with the mark on its column or just past the line."""
    cells = [*"." * finish, "|", " "]
    cells[column if column < finish else -1] = mark
    return "".join(cells)


def _horse_race(played: Round[Race, tuple[Stride, ...]], names: Sequence[str]) -> Iterator[str]:
    wide = max(map(len, names))
    if isinstance(played.rules, ForgedRace):
        yield f"The going is {played.rules.going}."
    for number, (race, strides) in enumerate(zip(played.states[1:], played.turns, strict=True), 1):
        leaders = [names[lane - 1] for lane in (race.order[:1] if race.order else race.leaders)]
        yield f"Turn {number}: {' and '.join(leaders)} {'leads' if len(leaders) == 1 else 'lead'}"
        for lane, name, stride in zip(LANES, names, strides, strict=True):
            column = -(-stride.distance // UNITS_A_COLUMN)  # rounded up, so that 101 is past the line
            track = _lane(column, LENGTH // UNITS_A_COLUMN + 1, str(lane))
            event = "carried" if stride.event == "none" else stride.event.replace("_", " ")
            offset = f" {stride.offset:+} {event}" if stride.offset else ""
            first, second = stride.dice
            yield f"  {name:<{wide}} {track} {stride.distance:>3}  {first}+{second}{offset}"
    order = played.finish()
    winner = names[int(order[0]) - 1]
    photo = " in a photo finish" if played.state.photo_finish else ""
    yield f"{winner} wins{photo}. Finishing order: {', '.join(map(str, order))}"


def _dice_duel(played: Round[Throw | None, Throw], names: Sequence[str]) -> Iterator[str]:
    throw = played.turns[0]
    for who, hand in zip(("You", "House"), throw, strict=True):
        yield f"  {who:<5}  [{hand.first}] [{hand.second}]"
    yield f"{throw.reason}: {'a push' if throw.result == 'push' else f'you {throw.result}'}."


def _tortoise_hare(played: Round[Squares, Turn], names: Sequence[str]) -> Iterator[str]:
    for number, (moves, squares) in enumerate(played.turns, 1):
        leader = "tortoise" if squares.tortoise > squares.hare else "hare"
        yield f"Turn {number}: {'level' if squares.tortoise == squares.hare else f'the {leader} leads'}"
        for animal, move, square in zip(ANIMALS, moves, squares, strict=True):
            track = _lane(square - 1, FINISH - 1, animal[0].upper())
            yield f"  {track} {square:>2}  {move.name.replace('_', ' ')}"
    yield "It is a tie." if played.state.result == "tie" else f"The {played.state.result} wins."


_WRITERS: dict[str, Callable[[AnyRound, Sequence[str]], Iterator[str]]] = {
    HorseRace.name: _horse_race,
    DiceDuel.name: _dice_duel,
    TortoiseHare.name: _tortoise_hare,
}
