"""Round codes: a round's rules version, game, seed and event dice, short enough to read aloud.

The layout is in docs/formats.md. Released codes must decode to the same round for ever.
"""

import base64
import binascii
import itertools
import math
import unicodedata

from msgspec.structs import astuple

from racegame.errors import BadInput
from racegame.games.registry import GAMES
from racegame.sim.draws import SEED_BYTES
from racegame.sim.forged import EVENTS, FORGED, GOINGS, ForgedDie, ForgedRace
from racegame.sim.horse_race import FACES, LANES, EventDie, HorseRace
from racegame.sim.rules import AnyRules

RULES_VERSION = 1
LONGEST = 200  # characters, with any spaces and dashes

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no letter looks like a digit
_RFC_4648 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_DICE_BYTES, _COUNTS_A_DIE = 13, 4
_FORGED_BYTES, _FORMS = 15, ("", *FORGED)
_CUTS = len(EVENTS) - 1
_MIXES = math.comb(FACES + _CUTS, _CUTS)  # ways to share the faces among the events


def encode(setup: AnyRules, seed: int) -> str:
    header = RULES_VERSION << 4 | GAMES[setup.name].code_number
    body = bytes([header]) + seed.to_bytes(SEED_BYTES, "big") + _packed_dice(setup)
    letters = _spelt(body + _checksum(body))
    return "-".join(letters[i : i + 4] for i in range(0, len(letters), 4))


def decode(code: str) -> tuple[AnyRules, int]:
    """The setup and seed. Case, spaces and dashes do not matter; a mistyped code raises BadInput."""
    if len(code) > LONGEST:
        raise BadInput("That is too long to be a round code.")
    letters = (
        "".join(filter(_is_spelling, unicodedata.normalize("NFKC", code))).upper().translate(_LOOK_ALIKES)
    )
    data = _unspelt(letters)
    body, checksum = data[:-2], data[-2:]
    if len(body) <= SEED_BYTES or checksum != _checksum(body) or _spelt(data) != letters:
        raise BadInput("That round code is mistyped.")
    version, code_number = divmod(body[0], 16)
    seed, dice = int.from_bytes(body[1 : 1 + SEED_BYTES], "big"), body[1 + SEED_BYTES :]
    rules = next((game.rules for game in GAMES.values() if game.code_number == code_number), None)
    if version == RULES_VERSION and rules is not None:
        if not dice:
            return rules, seed
        if isinstance(rules, HorseRace) and len(dice) == _DICE_BYTES:
            return HorseRace(_unpacked_dice(dice)), seed
        if isinstance(rules, HorseRace) and len(dice) == _FORGED_BYTES and (race := _unpacked_forged(dice)):
            return race, seed
    raise BadInput("That round code is from a newer Racegame.")


def _is_spelling(letter: str) -> bool:
    """Mail and chat programs put in dashes, spaces and invisible marks of their own."""
    return not (letter.isspace() or letter == "−" or unicodedata.category(letter) in ("Pd", "Cf"))


def _checksum(body: bytes) -> bytes:
    """CRC-16 catches every error that lies within three neighbouring characters."""
    return binascii.crc_hqx(body, 0xFFFF).to_bytes(2, "big")


def _spelt(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(str.maketrans(_RFC_4648, _ALPHABET))


def _unspelt(letters: str) -> bytes:
    """Empty if the letters spell no bytes."""
    standard = letters.translate(str.maketrans(_ALPHABET, _RFC_4648))
    try:
        return base64.b32decode(standard + "=" * (-len(standard) % 8))
    except ValueError:
        return b""


def _packed_dice(setup: AnyRules) -> bytes:
    if isinstance(setup, ForgedRace):
        return _packed_forged(setup)
    if not isinstance(setup, HorseRace) or setup == HorseRace():
        return b""
    number = 0
    for die in setup.dice:
        for count in astuple(die):
            number = number * (FACES + 1) + count
    return number.to_bytes(_DICE_BYTES, "big")


def _unpacked_dice(data: bytes) -> tuple[EventDie, ...]:
    number = int.from_bytes(data, "big")
    places = reversed(range(len(LANES) * _COUNTS_A_DIE))
    counts = [number // (FACES + 1) ** place % (FACES + 1) for place in places]
    return tuple(EventDie(*counts[i : i + _COUNTS_A_DIE]) for i in range(0, len(counts), _COUNTS_A_DIE))


def _packed_forged(race: ForgedRace) -> bytes:
    """A die's counts go by their rank among all mixes: as digits they would make the code longer."""
    number = GOINGS.index(race.going)
    for die in race.dice:
        totals = itertools.accumulate(die.counts().get(event, 0) for event in EVENTS[:-1])
        rank = sum(math.comb(total + cut, cut + 1) for cut, total in enumerate(totals))
        form = _FORMS.index(die.in_form) if isinstance(die, ForgedDie) else 0
        number = (number * _MIXES + rank) * len(_FORMS) + form
    return number.to_bytes(_FORGED_BYTES, "big")


def _unpacked_forged(data: bytes) -> ForgedRace | None:
    number, dice = int.from_bytes(data, "big"), []
    for _ in LANES:
        number, form = divmod(number, len(_FORMS))
        number, rank = divmod(number, _MIXES)
        totals = [FACES]
        for cut in reversed(range(_CUTS)):
            totals.append(max(n for n in range(FACES + 1) if math.comb(n + cut, cut + 1) <= rank))
            rank -= math.comb(totals[-1] + cut, cut + 1)
        spans = zip(EVENTS, itertools.pairwise([0, *reversed(totals)]), strict=True)
        faces = [event for event, (low, high) in spans for _ in range(low, high)]
        dice.append(ForgedDie.of(faces, _FORMS[form]))
    return ForgedRace(tuple(reversed(dice)), GOINGS[number]) if number < len(GOINGS) else None
