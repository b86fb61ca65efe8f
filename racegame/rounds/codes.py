"""Round codes: a round's rules version, game, seed and event dice, short enough to read aloud.

The layout is in docs/formats.md. Released codes must decode to the same round for ever.
"""

import base64
import binascii
import unicodedata

from racegame.errors import BadInput
from racegame.games.registry import EIGHT_HORSES_CODE_NUMBER, GAMES
from racegame.rounds import packed_fields
from racegame.sim.draws import SEED_BYTES
from racegame.sim.horse_race import HorseRace
from racegame.sim.rules import AnyRules

RULES_VERSION = 1
LONGEST = 200  # characters, with any spaces and dashes

_EIGHT_HORSES = HorseRace.classic(8)
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no letter looks like a digit
_RFC_4648 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUP = 4  # letters between dashes
_CHECKSUM_BYTES = 2


def encode(setup: AnyRules, seed: int) -> str:
    """Return the code of the round that has this setup and seed."""
    header = RULES_VERSION << 4 | _code_number(setup)
    body = bytes([header]) + seed.to_bytes(SEED_BYTES, "big") + packed_fields.packed(setup)
    letters = _spelt(body + _checksum(body))
    return "-".join(letters[start : start + _GROUP] for start in range(0, len(letters), _GROUP))


def decode(code: str) -> tuple[AnyRules, int]:
    """Return a round's setup and seed. Case, spaces and dashes do not matter.

    Raises BadInput for a code that is mistyped, or is from a newer Racegame.
    """
    body = _checked_body(code)
    version, code_number = divmod(body[0], 16)
    seed = int.from_bytes(body[1 : 1 + SEED_BYTES], "big")
    dice = body[1 + SEED_BYTES :]
    setup = _setup(code_number, dice) if version == RULES_VERSION else None
    if setup is None:
        raise BadInput("That round code is from a newer Racegame.")
    return setup, seed


def _code_number(setup: AnyRules) -> int:
    return EIGHT_HORSES_CODE_NUMBER if setup == _EIGHT_HORSES else GAMES[setup.name].code_number


def _checked_body(code: str) -> bytes:
    """Return the bytes that a code spells, without their checksum."""
    if len(code) > LONGEST:
        raise BadInput("That is too long to be a round code.")
    typed = "".join(filter(_is_spelling, unicodedata.normalize("NFKC", code)))
    letters = typed.upper().translate(_LOOK_ALIKES)
    data = _unspelt(letters)
    body = data[:-_CHECKSUM_BYTES]
    checksum = data[-_CHECKSUM_BYTES:]
    if len(body) <= SEED_BYTES or checksum != _checksum(body) or _spelt(data) != letters:
        raise BadInput("That round code is mistyped.")
    return body


def _setup(code_number: int, dice: bytes) -> AnyRules | None:
    """Return the rules of that game with those dice, or None if this release knows no such round."""
    if code_number == EIGHT_HORSES_CODE_NUMBER and not dice:
        return _EIGHT_HORSES
    rules = next((game.rules for game in GAMES.values() if game.code_number == code_number), None)
    if not dice:
        return rules
    return packed_fields.unpacked(dice) if isinstance(rules, HorseRace) else None


def _is_spelling(letter: str) -> bool:
    """Return False for the dashes, spaces and invisible marks that mail and chat programs put in."""
    return not (letter.isspace() or letter == "−" or unicodedata.category(letter) in ("Pd", "Cf"))


def _checksum(body: bytes) -> bytes:
    """Return a CRC-16, which catches every error that lies within three neighbouring characters."""
    return binascii.crc_hqx(body, 0xFFFF).to_bytes(_CHECKSUM_BYTES, "big")


def _spelt(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(str.maketrans(_RFC_4648, _ALPHABET))


def _unspelt(letters: str) -> bytes:
    """Return the bytes that the letters spell, which are empty if they spell none."""
    standard = letters.translate(str.maketrans(_ALPHABET, _RFC_4648))
    try:
        return base64.b32decode(standard + "=" * (-len(standard) % 8))
    except ValueError:
        return b""
