"""Changes the looks of a field, so that no two of its runners can be mistaken for each other."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from racegame.artspec.colour_distance import distance
from racegame.artspec.looks import Coat, Look, Silks
from racegame.artspec.stable_looks import COATS, DYES, EIGHT_CLASSIC_LOOKS

# Colours that are nearer than this, by `distance`, are alike. Silks are small, so they must differ more.
COATS_APART = 0.095
SILKS_APART = 0.14

_DYE_NAMES = {colour: name for name, colour in DYES.items()}


@lru_cache(16)
def told_apart(usual: tuple[Look, ...], own_lane: int | None = None) -> tuple[Look, ...]:
    """Return a field's looks by lane, with another coat or other silks for each horse that clashes.

    Of two that clash, the one in the lower lane keeps its look, unless the other is the player's own.
    No two coats are left alike, and no two silks.
    """
    own = None if own_lane is None else own_lane - 1
    coats = _coats_apart([look.coat for look in usual], own)
    silks = _silks_apart([look.silks for look in usual], own)
    skins = [look.skin for look in usual]
    return tuple(map(Look, coats, silks, skins))


def _coats_apart(usual: Sequence[Coat], own: int | None) -> list[Coat]:
    """Give each horse that clashes the coat that is least like the others. It keeps its white markings."""
    coats = list(usual)
    taken, clashing = _sorted_out([coat.body for coat in usual], own, apart=COATS_APART)
    for index in clashing:
        spare = max(COATS, key=lambda coat: _clearance(coat.body, taken))
        if _clearance(spare.body, taken) < COATS_APART:
            return _nearest_classic_coats(usual)
        coats[index] = _with_markings(spare, of=usual[index])
        taken.append(spare.body)
    return coats


def _nearest_classic_coats(usual: Sequence[Coat]) -> list[Coat]:
    """Share out the eight Classic coats, which are all unlike. Only among eight do the spare ones run out."""
    left = [look.coat for look in EIGHT_CLASSIC_LOOKS]
    coats = list(usual)
    bodies = [coat.body for coat in left]
    best_matched_first = sorted(range(len(usual)), key=lambda index: _clearance(usual[index].body, bodies))
    for index in best_matched_first:
        nearest = min(left, key=lambda coat: distance(coat.body, usual[index].body))
        left.remove(nearest)
        coats[index] = _with_markings(nearest, of=usual[index])
    return coats


def _with_markings(coat: Coat, of: Coat) -> Coat:
    return coat._replace(socks=of.socks, blaze=of.blaze)


def _silks_apart(usual: Sequence[Silks], own: int | None) -> list[Silks]:
    """Give each rider that clashes the main colour that is least like the others and its own trim."""
    silks = list(usual)
    taken, clashing = _sorted_out([each.colour for each in usual], own, apart=SILKS_APART)
    for index in clashing:
        _, _, trim, pattern = usual[index]
        spare = max(DYES.values(), key=partial(_clearance, others=[*taken, trim]))
        silks[index] = Silks(f"{_DYE_NAMES[spare]} with {_DYE_NAMES[trim]}", spare, trim, pattern)
        taken.append(spare)
    return silks


def _sorted_out(colours: Sequence[str], own: int | None, apart: float) -> tuple[list[str], list[int]]:
    """Return the colours that can be kept, and the indexes of those that clash with one of them."""
    kept: list[str] = []
    clashing = []
    own_first = sorted(range(len(colours)), key=lambda index: index != own)
    for index in own_first:
        if _clearance(colours[index], kept) >= apart:
            kept.append(colours[index])
        else:
            clashing.append(index)
    return kept, clashing


def _clearance(colour: str, others: Iterable[str]) -> float:
    """Return the distance from a colour to the nearest of some others."""
    return min((distance(colour, other) for other in others), default=1)
